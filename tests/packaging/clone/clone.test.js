import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { root, scratchFolder } from "../../harness/places.js";
import { checkEval, checkRun } from "../checks.js";

test("a new clone of the last commit works with an empty cache folder", async (t) => {
  const checkout = path.join(scratchFolder(t), "my vzorce");
  const cache = scratchFolder(t);
  const env = { ...process.env, VZORCE_CACHE: cache, CCACHE_DIR: path.join(cache, "ccache") };
  execFileSync("git", ["clone", "--quiet", pathToFileURL(root).href, checkout]);

  checkEval("./run", ["eval"], { cwd: checkout, env, stdio: ["pipe", "pipe", "inherit"] });
  assert.ok(!fs.readdirSync(cache).some((name) => name.startsWith("emscripten")), "eval fetched Emscripten");

  await checkRun(checkout, { env });
  assert.equal(execFileSync("git", ["status", "--porcelain"], { cwd: checkout, encoding: "utf8" }), "");
});
