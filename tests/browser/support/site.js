// Where the things under test are.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

export const root = path.resolve(import.meta.dirname, "../../..");
export const webBuild = process.env.VZORCE_WEB_BUILD ?? path.join(root, "build/web");
export const nativeBuild = process.env.VZORCE_NATIVE_BUILD ?? path.join(root, "build/native");
export const site = path.join(webBuild, "site");

export const readTestFile = (name) => fs.readFileSync(path.join(root, "tests", name), "utf8");

export function scratchFolder(t) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "vzorce-"));
  t.after(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}
