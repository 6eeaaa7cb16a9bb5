// Where the things under test are.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

export const root = path.resolve(import.meta.dirname, "../..");
export const webBuild = path.join(root, "build/web");
export const nativeBuild = path.join(root, "build/native");
export const site = path.join(webBuild, "site");
export const dist = path.join(root, "dist");

/** The path of a file of the site, by its name without the hash. */
export const siteFile = (name) =>
  path.join(
    site,
    fs.readdirSync(site).find((file) => file.replace(/\.\w{8}\./, ".") === name),
  );

export const readTestFile = (name) => fs.readFileSync(path.join(root, "tests", name), "utf8");

/** An empty folder outside the checkout, with a space in its path, that lasts as long as the test. */
export function scratchFolder(t) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "vzorce test "));
  t.after(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}
