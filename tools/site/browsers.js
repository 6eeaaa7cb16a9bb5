// Finds and starts the machine's own browsers, for tests and benchmarks.
import fs from "node:fs";
import path from "node:path";

import { chromium } from "playwright-core";

/**
 * The browser that an environment variable names, or else the first of the programs that is on the PATH.
 * @param {string} variable
 * @param {string[]} programs
 */
function findBrowser(variable, programs) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = programs.flatMap((program) => folders.map((folder) => path.join(folder, program)));
  const found = process.env[variable] ?? candidates.find((file) => fs.existsSync(file));
  if (!found) throw new Error(`please install ${programs[0]}, or set ${variable} to its path`);
  return found;
}

export const firefoxPath = () => findBrowser("FIREFOX", ["firefox", "firefox-esr"]);

export const chromiumPath = () => findBrowser("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);

/**
 * Headless Chromium, with WebGL 2 drawn in software.
 * @param {string[]} args more command-line switches
 */
export function launchChromium(args = []) {
  return chromium.launch({
    executablePath: chromiumPath(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", ...args],
  });
}
