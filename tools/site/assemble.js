// Usage: node tools/site/assemble.js BUILD_FOLDER
// Makes the static site, BUILD_FOLDER/site, and the page as one file, BUILD_FOLDER/vzorce.html.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

import { buildSync } from "esbuild";

import { singleFile } from "./single_file.js";

const root = path.resolve(import.meta.dirname, "../..");
const buildFolder = path.resolve(process.argv[2]);

/** @param {string} file */
const read = (file) => fs.readFileSync(path.join(root, file));

/**
 * A file of web/ and all that it imports, minified.
 * @param {string} entry
 * @param {Record<string, string>} define constants, as JavaScript
 */
function bundle(entry, define = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [path.join(root, "web", entry)],
    alias: { "vzorce-core": path.join(buildFolder, "vzorce-core.js") },
    define,
    bundle: true,
    minify: true,
    format: "iife",
    target: ["es2022", "safari16.4"],
    write: false,
  });
  return Buffer.from(outputFiles[0].contents);
}

/** @type {Record<string, Buffer>} */
const site = {
  "index.html": read("index.html"),
  "app.js": bundle("main.js"),
  "style.css": bundle("style.css"),
  "vzorce.wasm": fs.readFileSync(path.join(buildFolder, "vzorce-core.wasm")),
  "manifest.webmanifest": read("web/manifest.webmanifest"),
  "icon.svg": read("web/icon.svg"),
  "icon-192.png": read("web/icon-192.png"),
  "icon-512.png": read("web/icon-512.png"),
  "licences.txt": Buffer.from(`${read("LICENSE")}\n${read("THIRD_PARTY_NOTICES.md")}`),
};

/**
 * Hosts rewrite pages and pictures, so only the files that must match each other get a hash.
 * @param {[string, Buffer]} file
 */
const integrityOf = ([name, contents]) => [
  name,
  /\.(js|css|wasm)$/.test(name) ? `sha256-${createHash("sha256").update(contents).digest("base64")}` : "",
];

const release = createHash("sha256").update(read("web/service_worker.js"));
for (const contents of Object.values(site)) release.update(contents);
site["service_worker.js"] = bundle("service_worker.js", {
  RELEASE: JSON.stringify(release.digest("hex").slice(0, 16)),
  FILES: JSON.stringify(Object.fromEntries(Object.entries(site).map(integrityOf))),
});

const siteFolder = path.join(buildFolder, "site");
fs.rmSync(siteFolder, { recursive: true, force: true });
fs.mkdirSync(siteFolder);
for (const [name, contents] of Object.entries(site)) fs.writeFileSync(path.join(siteFolder, name), contents);
fs.writeFileSync(path.join(buildFolder, "vzorce.html"), singleFile(site));
