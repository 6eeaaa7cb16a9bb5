import assert from "node:assert/strict";
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";

import { PATIENCE_MS } from "../harness/eventually.js";
import { dist, nativeBuild, scratchFolder } from "../harness/places.js";
import { startVirtualDisplay } from "../harness/virtual_display.js";
import { checkEval } from "./checks.js";

const packageEndingIn = (ending) => fs.readdirSync(dist).find((name) => name.endsWith(ending));

async function checkWindowOpens(program, home) {
  const display = await startVirtualDisplay();
  const env = { PATH: process.env.PATH, HOME: home, DISPLAY: display.name };
  const app = spawn(program, { cwd: home, env, stdio: "inherit" });
  const exited = once(app, "exit");
  try {
    const search = ["search", "--sync", "--onlyvisible", "--name", "Vzorce"];
    await promisify(execFile)("xdotool", search, { env, timeout: PATIENCE_MS });
    assert.equal(app.exitCode ?? app.signalCode, null, "the app ended");
  } finally {
    app.kill();
    await exited;
    await display.stop();
  }
}

/** Follows the menu entry to its icon and its program, as a desktop would. */
async function checkInstalled(t, prefix) {
  const entry = fs.readFileSync(path.join(prefix, "share/applications/vzorce.desktop"), "utf8");
  const field = (name) => entry.match(new RegExp(`^${name}=(\\S+)`, "m"))[1];
  for (const file of [
    `share/icons/hicolor/scalable/apps/${field("Icon")}.svg`,
    `share/icons/hicolor/192x192/apps/${field("Icon")}.png`,
    "share/doc/vzorce/LICENSE",
    "share/doc/vzorce/THIRD_PARTY_NOTICES.md",
  ]) {
    assert.ok(fs.existsSync(path.join(prefix, file)), `${file} is missing`);
  }
  const home = scratchFolder(t);
  checkEval(path.join(prefix, "bin/vzorce-eval"), [], { cwd: home, env: {} });
  await checkWindowOpens(path.join(prefix, "bin", field("Exec")), home);
}

test("cmake --install", async (t) => {
  const prefix = scratchFolder(t);
  execFileSync("cmake", ["--install", nativeBuild, "--prefix", prefix]);
  await checkInstalled(t, prefix);
});

test("the archive", async (t) => {
  const prefix = scratchFolder(t);
  execFileSync("tar", ["-xf", packageEndingIn(".tar.gz"), "--strip-components=1", "-C", prefix], {
    cwd: dist,
  });
  await checkInstalled(t, prefix);
});

const debian = ["/usr/bin/dpkg-shlibdeps", "/usr/bin/file"].every(fs.existsSync);
test("the Debian package", { skip: !debian && "needs dpkg-dev and file" }, async (t) => {
  const folder = scratchFolder(t);
  const dpkg = (action, argument) =>
    execFileSync("dpkg-deb", [action, packageEndingIn(".deb"), argument], { cwd: dist, encoding: "utf8" });
  assert.match(dpkg("--field", "Depends"), /libsdl2/);
  dpkg("--extract", folder);
  await checkInstalled(t, path.join(folder, "usr"));
});
