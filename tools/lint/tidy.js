// Usage: node tools/lint/tidy.js CLANG_TIDY BUILD_FOLDER FILE... [-- COMPILER_FLAG...]
// Runs clang-tidy on the units of the build that hold the given sources and headers. A pass is remembered by
// content, for every checkout.
//
// Some checks look only at the main file, so a unit's sources are joined into one file rather than included.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { promisify } from "node:util";

const root = path.resolve(import.meta.dirname, "../..");
const passes = path.join(process.env.VZORCE_CACHE ?? os.tmpdir(), "tidy-passes");
const [clangTidy, buildFolder, ...rest] = process.argv.slice(2);
const split = rest.includes("--") ? rest.indexOf("--") : rest.length;
// The commands may be those for g++, whose shadow warning is narrower than the one that the page is built with.
// libstdc++ 12 uses a deprecated function in its own std::stable_sort.
const flags = [
  "-Wno-unknown-warning-option",
  "-Wshadow",
  "-Wno-deprecated-declarations",
  ...rest.slice(split + 1),
];

/** @typedef {{file: string, command: string, directory: string}} Compilation */
/** @typedef {{compilation: Compilation, sources: string[], joined: string}} Unit */

/** Another compiler made it. */
const PRECOMPILED_HEADER = / (-Xclang )?-include(-pch)? (-Xclang )?("[^"]*cmake_pch[^"]*"|\S*cmake_pch\S*)/g;

const joinedFolder = path.resolve(buildFolder, "tidy");
const isOurs = (/** @type {string} */ file) => /^(src|tests)\//.test(path.relative(root, file));

/** @type {Map<string, string[]>} */
const included = new Map();

/**
 * The project's headers that a file includes itself.
 * @param {string} file
 */
function headersOf(file) {
  const folders = [path.dirname(file), path.join(root, "src"), path.join(root, "tests")];
  const headers =
    included.get(file) ??
    [...fs.readFileSync(file, "utf8").matchAll(/^\s*#\s*include "(.+)"/gm)].flatMap(
      ([, name]) => folders.map((folder) => path.join(folder, name)).find(fs.existsSync) ?? [],
    );
  included.set(file, headers);
  return headers;
}

/**
 * A file and all the project's headers that it includes, at any depth.
 * @param {string} file
 * @param {Set<string>} found
 */
function withHeaders(file, found = new Set()) {
  found.add(file);
  for (const header of headersOf(file)) if (!found.has(header)) withHeaders(header, found);
  return found;
}

/** @returns {Unit[]} */
function readUnits() {
  /** @type {Compilation[]} */
  const database = JSON.parse(fs.readFileSync(path.join(buildFolder, "compile_commands.json"), "utf8"));
  const units = database.map((compilation) => {
    const { file } = compilation;
    const isUnity = /\/generated\/.+\/(src|tests)\b.*\.cpp$/.test(file);
    const sources = isUnity ? headersOf(file) : [file].filter(isOurs);
    const name = path.relative(root, sources[0] ?? file).replaceAll("/", "-");
    return { compilation, sources, joined: path.join(joinedFolder, name) };
  });
  // A source that two programs share is checked once.
  return [
    ...new Map(units.filter(({ sources }) => sources.length > 0).map((unit) => [unit.joined, unit])).values(),
  ];
}

/** @param {Unit} unit */
const filesOf = ({ sources }) => new Set(sources.flatMap((source) => [...withHeaders(source)]));

/**
 * The units that have the given sources, and for each other header one unit that includes it.
 * @param {string[]} files
 */
function unitsFor(files) {
  const all = readUnits();
  const units = all.filter(({ sources }) => sources.some((source) => files.includes(source)));
  for (const header of files.filter((file) => file.endsWith(".h"))) {
    const user = [...units, ...all].find((unit) => filesOf(unit).has(header));
    if (user && !units.includes(user)) units.push(user);
  }
  return units;
}

/**
 * Writes the joined file, and returns the original place of each of its lines.
 * @param {Unit} unit
 */
function join({ sources, joined }) {
  /** @type {Set<string>} */
  let includes = new Set();
  const lines = sources.flatMap((source) => {
    const own = fs.readFileSync(source, "utf8").split("\n");
    const placed = own.map((text, index) => ({
      text: includes.has(text) ? "" : text,
      place: `${source}:${index + 1}`,
    }));
    includes = new Set([...includes, ...own.filter((text) => text.startsWith("#include"))]);
    return placed;
  });
  fs.writeFileSync(joined, lines.map(({ text }) => text).join("\n"));
  return lines.map(({ place }) => place);
}

/**
 * The file whose existence says that this unit, as it is now, has passed.
 * @param {Unit} unit
 */
function passMark(unit) {
  const hash = createHash("sha256");
  hash.update([clangTidy, unit.compilation.command, ...flags].join(" ").replaceAll(root, ""));
  for (const file of [path.join(root, ".clang-tidy"), ...filesOf(unit)]) hash.update(fs.readFileSync(file));
  return path.join(passes, hash.digest("hex"));
}

/** @param {Unit} unit */
async function check(unit) {
  const mark = passMark(unit);
  if (fs.existsSync(mark)) return;
  console.error(
    `clang-tidy ${path.relative(root, unit.sources.length > 1 ? path.dirname(unit.sources[0]) : unit.sources[0])}`,
  );
  const places = join(unit);
  try {
    const options = ["--quiet", `--config-file=${root}/.clang-tidy`, "-p", joinedFolder];
    const extra = flags.map((flag) => `--extra-arg=${flag}`);
    await promisify(execFile)(clangTidy, [...options, ...extra, unit.joined], { maxBuffer: Infinity });
    fs.writeFileSync(mark, "");
  } catch (error) {
    const { stdout, message } = /** @type {Error & {stdout?: string}} */ (error);
    const [before, ...after] = (stdout || message).split(`${unit.joined}:`);
    console.log(
      before + after.map((text) => text.replace(/^\d+/, (line) => places[Number(line) - 1])).join(""),
    );
    process.exitCode = 1;
  }
}

const units = unitsFor(rest.slice(0, split).map((file) => path.resolve(file)));
const joinedDatabase = units.map(({ compilation: { file, command, directory }, joined }) => ({
  file: joined,
  command: command.replace(file, () => joined).replace(PRECOMPILED_HEADER, ""),
  directory,
}));
for (const folder of [passes, joinedFolder]) fs.mkdirSync(folder, { recursive: true });
fs.writeFileSync(path.join(joinedFolder, "compile_commands.json"), JSON.stringify(joinedDatabase));

const queue = units.values();
await Promise.all(
  Array.from({ length: Number(process.env.VZORCE_JOBS ?? os.availableParallelism()) }, async () => {
    for (const unit of queue) await check(unit);
  }),
);
