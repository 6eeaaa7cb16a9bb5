// The checks that the build makes of the sources, and the source that is generated.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { root, scratchFolder } from "../harness/places.js";

test("the build refuses an include that points to a later folder, another layer or a window library", (t) => {
  const folder = scratchFolder(t);
  const file = path.join(folder, "games/chess/rules/moves.h");
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const accepts = (header) => {
    fs.writeFileSync(file, `#include ${header}\n`);
    const order = "core/base;games/chess/data;games/chess/rules;games/chess/calculators";
    const options = [`-DROOT=${folder}`, `-DFILES=${file}`, `-DORDER=${order}`, `-DOUTPUT=${folder}/checked`];
    return (
      spawnSync("cmake", [...options, "-P", path.join(root, "tools/cmake/check_includes.cmake")]).status === 0
    );
  };
  assert.ok(['"core/base/text.h"', '"games/chess/data/pieces.h"', "<vector>"].every(accepts));
  for (const header of [
    '"games/chess/calculators/mate.h"',
    '"../calculators/mate.h"',
    "<app/host.h>",
    "<imgui.h>",
  ]) {
    assert.ok(!accepts(header), header);
  }
});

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
