// Usage: node tools/site/size.js FOLDER
// Prints what a first visit downloads, which is the whole site, and fails if that is over the budget.
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

const BUDGET_BYTES = 700_000;

const folder = process.argv[2];

/**
 * @param {string} name
 * @param {number} bytes
 */
const print = (name, bytes) =>
  console.log(`${name.padEnd(24)}${(bytes / 1000).toFixed(1).padStart(8)} KB gzipped`);

let total = 0;
for (const name of fs.readdirSync(folder)) {
  const bytes = gzipSync(fs.readFileSync(path.join(folder, name)), { level: 9 }).length;
  print(name, bytes);
  total += bytes;
}
print("in all", total);
print("budget", BUDGET_BYTES);
if (total > BUDGET_BYTES) process.exitCode = 1;
