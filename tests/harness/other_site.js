import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

import { root, scratchFolder, webBuild } from "./places.js";

/**
 * Assembles another site from the built core, without compiling anything, and returns its folder.
 * `appended` has text to add to the end of built files, and `locales` is a folder to take the languages from.
 */
export function assembleSite(t, { appended = {}, locales = path.join(root, "locales") }) {
  const folder = scratchFolder(t);
  fs.symlinkSync(path.join(webBuild, "generated"), path.join(folder, "generated"));
  for (const name of ["vzorce-core.js", "vzorce-core.wasm", "modules"]) {
    fs.cpSync(path.join(webBuild, name), path.join(folder, name), { recursive: true });
  }
  for (const [name, text] of Object.entries(appended)) fs.appendFileSync(path.join(folder, name), text);
  execFileSync(process.execPath, [path.join(root, "tools/site/assemble.js"), folder, locales]);
  return path.join(folder, "site");
}
