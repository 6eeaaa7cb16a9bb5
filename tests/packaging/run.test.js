import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { serve, serveAtUsualPort } from "../../tools/site/server.js";
import { root, scratchFolder } from "../harness/places.js";
import { checkEval, checkRun } from "./checks.js";

const run = path.join(root, "run");

test("./run serves the page", (t) => checkRun(root, { cwd: scratchFolder(t) }));

test("./run eval answers alike natively and as WebAssembly, from any folder", (t) => {
  const options = { cwd: scratchFolder(t), env: { ...process.env, DISPLAY: "" } };
  assert.equal(
    checkEval(run, ["eval", "--wasm"], options),
    checkEval(run, ["eval", "--threads", "2"], options),
  );
});

test("./run refuses what it does not know, by name", () => {
  for (const args of [
    ["unheard-of"],
    ["test", "unheard-of"],
    ["lint", "unheard-of"],
    ["bench", "unheard-of"],
  ]) {
    const { status, stdout, stderr } = spawnSync(run, args, { encoding: "utf8" });
    assert.deepEqual({ status, stdout }, { status: 1, stdout: "" });
    assert.match(stderr, /^error: .*unheard-of/m);
  }
});

test("checks side by side each run once, keep their output whole, and fail the run if one fails", () => {
  const script = `
    set -euo pipefail
    source tools/shell/common.sh
    source tools/shell/steps.sh
    check_bad() { echo one; false; echo unreached; }
    check_good() { echo two; echo three >&2; }
    check_more() { echo four; }
    jobs=2
    start_steps
    side_by_side bad good more
    summarise bad good more`;
  const { status, stdout } = spawnSync("bash", ["-c", script], { cwd: root, encoding: "utf8" });
  assert.equal(status, 1);
  assert.match(stdout, /^==> good\ntwo\nthree\n==> more\nfour\n==> bad\none\n\nFAILED bad /);
  assert.match(stdout, /\n2 passed, 1 failed\n$/);
});

test("the server gives out its own folder only", async (t) => {
  const folder = scratchFolder(t);
  fs.mkdirSync(path.join(folder, "site"));
  fs.writeFileSync(path.join(folder, "site/index.html"), "inside");
  fs.writeFileSync(path.join(folder, "site.txt"), "outside");
  const server = await serve(path.join(folder, "site"), { subPath: "/a/" });
  t.after(server.stop);
  assert.equal(await (await fetch(server.url)).text(), "inside");
  for (const name of ["..%2Fsite.txt", "../b/index.html", "missing", "%"]) {
    assert.equal((await fetch(server.url + name)).status, 404, name);
  }
});

test("the server keeps to its usual port, and says so if that is taken", async (t) => {
  const folder = scratchFolder(t);
  const other = await serve(folder);
  const warnings = [];
  const start = () => serveAtUsualPort(folder, other.port, (words) => warnings.push(words));
  const moved = await start();
  await Promise.all([moved.stop(), other.stop()]);
  assert.match(warnings.pop(), new RegExp(`^Port ${other.port} is taken.*at port ${moved.port}`));

  const usual = await start();
  t.after(usual.stop);
  assert.deepEqual([usual.port, warnings], [other.port, []]);
});

test("the build refuses an include that points up the layers", (t) => {
  const folder = scratchFolder(t);
  const file = path.join(folder, "games/ogame/rules/rule.cpp");
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const order = "core/base;games/ogame;games/ogame/rules;games/ogame/calculators";
  const accepts = (header) => {
    fs.writeFileSync(file, `#include ${header}\n`);
    const variables = [
      `-DROOT=${folder}`,
      `-DFILES=${file}`,
      `-DORDER=${order}`,
      "-DDRAWS=OFF",
      "-DOUTPUT=checked",
    ];
    const script = path.join(root, "tools/cmake/check_includes.cmake");
    return spawnSync("cmake", [...variables, "-P", script], { cwd: folder }).status === 0;
  };
  const good = ['"core/base/error.h"', '"games/ogame/game.h"', "<vector>"];
  const bad = [
    '"app/x.h"',
    "<app/x.h>",
    '"games/grepolis/game.h"',
    '"core/../ui/x.h"',
    '"games/ogame/calculators/x.h"',
    "<imgui.h>",
    "<SDL2/SDL.h>",
  ];
  assert.deepEqual([...good, ...bad].filter(accepts), good);
});
