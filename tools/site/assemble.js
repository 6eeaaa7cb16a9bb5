// Usage: node tools/site/assemble.js BUILD_FOLDER [LOCALES_FOLDER]
// Makes the static site, BUILD_FOLDER/site, and the page as one file, BUILD_FOLDER/vzorce.html.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

import { buildSync } from "esbuild";

import { singleFile } from "./single_file.js";
import { fillInTexts, readLanguages, textFiles } from "./texts.js";

const root = path.resolve(import.meta.dirname, "../..");
const buildFolder = path.resolve(process.argv[2]);
const languages = readLanguages(process.argv[3] ?? path.join(root, "locales"));

/** @param {string} file */
const read = (file) => fs.readFileSync(path.join(root, file));
/** @param {string} file */
const readBuilt = (file) => fs.readFileSync(path.join(buildFolder, file));

// Emscripten's glue names each C++ symbol that the modules share, but its loader links them without these lines.
const glue = path.join(buildFolder, "generated/glue.js");
const CPP_SYMBOLS = [
  /var __Z\w+=wasmExports\["\w+"\];/, // A variable for an export
  /function __Z\w+\(\.\.\.args\)\{return wasmImports[^}]+\}__Z\w+\.stub=true;/, // A stub for an import
  /(?<=[{,])_Z\w+vzorce\w+:__Z\w+,/, // The stub's entry in the table of imports
];
const unneeded = new RegExp(CPP_SYMBOLS.map(({ source }) => source).join("|"), "g");
fs.writeFileSync(glue, readBuilt("vzorce-core.js").toString().replace(unneeded, ""));

/**
 * A file of web/ and all that it imports, minified.
 * @param {string} entry
 * @param {Record<string, string>} define constants, as JavaScript
 */
function bundle(entry, define = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [path.join(root, "web", entry)],
    alias: { "vzorce-core": glue },
    define,
    bundle: true,
    minify: true,
    format: "iife",
    target: ["es2022", "safari16.4"],
    write: false,
  });
  return Buffer.from(outputFiles[0].contents);
}

/**
 * Code points as the inside of a regular expression's class.
 * @param {number[]} codes ascending
 */
function characterClass(codes) {
  const escaped = (/** @type {number} */ code) => `\\u{${code.toString(16)}}`;
  const starts = codes.filter((code, i) => codes[i - 1] !== code - 1);
  const ends = codes.filter((code, i) => codes[i + 1] !== code + 1);
  return starts.map((start, i) => `${escaped(start)}-${escaped(ends[i])}`).join("");
}

const modules = Object.fromEntries(
  fs
    .readdirSync(path.join(buildFolder, "modules"))
    .map((file) => [path.parse(file).name, readBuilt(`modules/${file}`)]),
);
const coverage = JSON.parse(readBuilt("generated/font_regular.json").toString());

/** What the page loads on demand, by name. @type {Record<string, Buffer>} */
const parts = {
  ...Object.fromEntries(Object.entries(modules).map(([name, contents]) => [`${name}.wasm`, contents])),
  ...textFiles(languages, modules),
  "regular.otf": readBuilt("generated/font_regular_wide.otf"),
  "bold.otf": readBuilt("generated/font_bold_wide.otf"),
};

/**
 * Puts a hash of the contents into a file's name, so that no cache can give a page a file of another release.
 * @param {string} file
 * @param {Buffer} contents
 */
function hashedName(file, contents) {
  const hash = createHash("sha256").update(contents).digest("hex").slice(0, 8);
  return file.replace(/\.\w+$/, `.${hash}$&`);
}

/** @param {string} part */
const fileOf = (part) => hashedName(`parts/${part}`, parts[part]);

const core = readBuilt("vzorce-core.wasm");

/** The files that index.html names, by their names there. @type {Record<string, Buffer>} */
const linked = {
  "app.js": bundle("main.js", {
    CORE: JSON.stringify(hashedName("vzorce.wasm", core)),
    LOCALES: JSON.stringify(JSON.stringify(languages.locales)),
    PARTS: JSON.stringify(Object.fromEntries(Object.keys(parts).map((part) => [part, fileOf(part)]))),
    FONT_COVERAGE: JSON.stringify({
      basic: characterClass(coverage.basic),
      wide: characterClass(coverage.wide),
    }),
  }),
  "style.css": bundle("style.css"),
  "vzorce.wasm": core,
};

/** @param {string} file */
const linkTo = (file) => (Object.hasOwn(linked, file) ? hashedName(file, linked[file]) : file);

const html = fillInTexts(read("index.html").toString(), languages);

/** @type {Record<string, Buffer>} */
const site = {
  "index.html": Buffer.from(html.replace(/(?<= (?:href|src)=")[^"]+/g, linkTo)),
  ...Object.fromEntries(Object.entries(linked).map(([file, contents]) => [linkTo(file), contents])),
  ...Object.fromEntries(Object.entries(parts).map(([part, contents]) => [fileOf(part), contents])),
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
  /\.(js|css|wasm|json|otf)$/.test(name)
    ? `sha256-${createHash("sha256").update(contents).digest("base64")}`
    : "",
];

const release = createHash("sha256").update(read("web/service_worker.js"));
for (const contents of Object.values(site)) release.update(contents);
site["service_worker.js"] = bundle("service_worker.js", {
  RELEASE: JSON.stringify(release.digest("hex").slice(0, 16)),
  LINKED: JSON.stringify(Object.keys(linked).map(linkTo)),
  FILES: JSON.stringify(Object.fromEntries(Object.entries(site).map(integrityOf))),
});

const siteFolder = path.join(buildFolder, "site");
fs.rmSync(siteFolder, { recursive: true, force: true });
fs.mkdirSync(path.join(siteFolder, "parts"), { recursive: true });
for (const [name, contents] of Object.entries(site)) fs.writeFileSync(path.join(siteFolder, name), contents);
fs.writeFileSync(path.join(buildFolder, "vzorce.html"), singleFile(html, { ...site, ...linked }));
