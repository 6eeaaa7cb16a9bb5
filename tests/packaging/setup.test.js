// Set-up on a machine that lacks things. Package managers are stand-ins here, so nothing is downloaded.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { root, scratchFolder } from "../harness/places.js";

const BASIC_PROGRAMS = "bash cp cut dirname env find grep ln mkdir rm sed sha256sum sort touch".split(" ");
const notDebian = !fs.existsSync("/usr/share/keyrings/debian-archive-keyring.gpg");

const MOVED_APT = `
  case "$*" in
  indextargets*) echo file:/debian/ ;;
  *source*imgui) echo newer >imgui_1.92.8+ds.orig.tar.xz ;;
  *download*fonts-inter) touch fonts-inter_4.10+ds-1_all.deb ;;
  esac`;
const GIT = `
  folder=\${!#}
  [[ $* == *"--branch v"* ]] && mkdir -p "$folder" && echo "#define IMGUI_VERSION \\"\${5#v}\\"" >"$folder/imgui.h"`;

/** An empty cache, and a PATH with only the basic programs and the given scripts. */
function bareMachine(t, scripts = {}) {
  const [PATH, VZORCE_CACHE] = [scratchFolder(t), scratchFolder(t)];
  const places = execFileSync("bash", ["-c", 'type -P "$@"', "-", ...BASIC_PROGRAMS], { encoding: "utf8" });
  for (const file of places.trim().split("\n")) fs.symlinkSync(file, path.join(PATH, path.basename(file)));
  for (const [name, script] of Object.entries(scripts)) {
    fs.writeFileSync(path.join(PATH, name), `#!/usr/bin/env bash\n${script}\n`, { mode: 0o755 });
  }
  const options = { env: { PATH, VZORCE_CACHE }, encoding: "utf8" };
  return { options, provide: (name) => spawnSync(path.join(root, "tools/provide"), [name], options) };
}

test("each need is named when no route works", (t) => {
  const { provide } = bareMachine(t, { python3: "echo Python 3.9.2" });
  for (const [name, advice] of Object.entries({
    fmt: /Install micromamba, or git, and/,
    inter: /Install curl and unzip, and/,
    fonttools: /Install micromamba, or Python 3\.11 or newer with venv/,
    emscripten: /Install micromamba, or git and xz, and/,
    shellcheck: /Install shellcheck 0\.9 or newer, or micromamba, and/,
  })) {
    const { status, stdout, stderr } = provide(name);
    assert.deepEqual({ status, stdout }, { status: 1, stdout: "" });
    assert.match(stderr, advice);
  }
});

test("a version that Debian has moved to is not taken for the pinned one", { skip: notDebian }, (t) => {
  const { provide } = bareMachine(t, { "apt-get": MOVED_APT });
  for (const name of ["imgui", "imgui", "inter"]) {
    const { status, stderr } = provide(name);
    assert.equal(status, 1);
    assert.match(stderr, /now has .*(1\.92\.8|4\.10).*not the pinned version[^]*could not get/);
  }
});

test("the pinned tag comes from upstream instead, and replaces another version in the cache", (t) => {
  const { provide } = bareMachine(t, { "apt-get": MOVED_APT, git: GIT });
  const folder = provide("imgui").stdout.trim();
  const header = path.join(folder, "imgui.h");
  const pinned = `#define IMGUI_VERSION "${path.basename(folder).replace("imgui-", "")}"\n`;
  assert.equal(fs.readFileSync(header, "utf8"), pinned);

  fs.writeFileSync(header, '#define IMGUI_VERSION "1.92.8"\n');
  assert.equal(provide("imgui").status, 0);
  assert.equal(fs.readFileSync(header, "utf8"), pinned);
});

test("without SDL2, packaging still makes the site, and says what it left out", (t) => {
  const cwd = scratchFolder(t);
  const script = `
    set -euo pipefail
    source "$1/tools/shell/common.sh"
    source "$1/tools/shell/build.sh"
    build() { [[ $1 == web ]] && mkdir -p build/web/site && touch build/web/{site/index,vzorce}.html; }
    build_dist`;
  const options = { ...bareMachine(t, { getconf: "echo 1" }).options, cwd };
  const { status, stderr } = spawnSync("bash", ["-c", script, "-", root], options);
  assert.equal(status, 0, stderr);
  assert.match(stderr, /desktop packages are left out, as they need SDL2/);
  const made = fs.readdirSync(path.join(cwd, "dist"), { recursive: true });
  assert.deepEqual(made.sort(), ["vzorce.html", "web", "web/index.html"]);
});
