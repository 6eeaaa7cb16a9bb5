import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { root } from "../harness/places.js";

test("the folding table is what its generator writes", () => {
  const python = path.join(
    execFileSync(path.join(root, "tools/provide"), ["fonttools"], { encoding: "utf8" }).trim(),
    "bin/python",
  );
  assert.equal(
    execFileSync(python, [path.join(root, "tools/generate_folding.py")], {
      encoding: "utf8",
      env: { PYTHONUTF8: "1" },
    }),
    fs.readFileSync(path.join(root, "src/core/base/folding_table.inc"), "utf8"),
  );
});
