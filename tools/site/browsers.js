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

export const webKitDriverPath = () => findBrowser("WEBKIT_DRIVER", ["WebKitWebDriver"]);

/** @param {string[]} preferred programs to look for first */
export const chromiumPath = (preferred = []) =>
  findBrowser("CHROMIUM", [...preferred, "chromium", "chromium-browser", "google-chrome"]);

const SWITCHES = ["--enable-unsafe-swiftshader", "--disable-quic"];

/** Chromium as a player has it, but headless, and with its GPU in software. */
export const launchChromium = () =>
  chromium.launch({ executablePath: chromiumPath(), args: [...SWITCHES, "--use-angle=swiftshader"] });

/**
 * The same engine at a fraction of the cost for each page. The headless shell opens no window with a toolbar, only
 * WebGL goes through the software GPU, and no page lives long enough to repay an optimising compiler.
 * @param {string[]} more command-line switches
 */
export const launchLeanChromium = (more = []) =>
  chromium.launch({
    executablePath: chromiumPath(["chromium-headless-shell"]),
    args: [...SWITCHES, "--use-angle=swiftshader-webgl", "--js-flags=--liftoff-only", ...more],
  });
