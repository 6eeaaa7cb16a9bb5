// Usage: node tools/lint/tidy.js CLANG_TIDY BUILD_FOLDER FILE... [-- COMPILER_FLAG...]
// Runs clang-tidy on the given sources and headers. A pass is remembered by content, for every checkout.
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
const flags = ["-Wno-unknown-warning-option", "-Wshadow", ...rest.slice(split + 1)];

/** @type {{file: string, command: string}[]} */
const database = JSON.parse(fs.readFileSync(path.join(buildFolder, "compile_commands.json"), "utf8"));
const commands = new Map(database.map(({ file, command }) => [file, command]));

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

/**
 * The sources to check for the given files: a header is checked through one source that includes it.
 * @param {string[]} files
 */
function sourcesFor(files) {
  const sources = files.filter((file) => file.endsWith(".cpp"));
  const covered = new Set(sources.flatMap((source) => [...withHeaders(source)]));
  const ours = [...commands.keys()].filter((file) => /^(src|tests)\//.test(path.relative(root, file)));
  for (const header of files.filter((file) => !covered.has(file))) {
    const user = [header.replace(/\.h$/, ".cpp"), ...ours].find(
      (source) => commands.has(source) && withHeaders(source).has(header),
    );
    if (user && !sources.includes(user)) sources.push(user);
  }
  return sources;
}

/**
 * The file whose existence says that this source, as it is now, has passed.
 * @param {string} source
 */
function passMark(source) {
  const hash = createHash("sha256");
  hash.update([clangTidy, commands.get(source), ...flags].join(" ").replaceAll(root, ""));
  for (const file of [path.join(root, ".clang-tidy"), ...withHeaders(source)])
    hash.update(fs.readFileSync(file));
  return path.join(passes, hash.digest("hex"));
}

/** @param {string} source */
async function check(source) {
  const mark = passMark(source);
  if (fs.existsSync(mark)) return;
  console.error(`clang-tidy ${path.relative(root, source)}`);
  try {
    const options = ["--quiet", "-p", buildFolder, ...flags.map((flag) => `--extra-arg=${flag}`)];
    await promisify(execFile)(clangTidy, [...options, source], { maxBuffer: Infinity });
    fs.writeFileSync(mark, "");
  } catch (error) {
    const { stdout, message } = /** @type {Error & {stdout?: string}} */ (error);
    console.log(stdout || message);
    process.exitCode = 1;
  }
}

fs.mkdirSync(passes, { recursive: true });
const queue = sourcesFor(rest.slice(0, split).map((file) => path.resolve(file))).values();
await Promise.all(
  Array.from({ length: Number(process.env.VZORCE_JOBS ?? os.availableParallelism()) }, async () => {
    for (const source of queue) await check(source);
  }),
);
