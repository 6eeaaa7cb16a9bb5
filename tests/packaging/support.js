import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

import { launchChromium } from "../../tools/site/browsers.js";

export const root = path.resolve(import.meta.dirname, "../..");
export const dist = path.join(root, "dist");

/** Both builds of vzorce-eval, each as a command with its arguments. */
export const evalPrograms = {
  native: [path.join(root, "build/native/vzorce-eval")],
  wasm: [process.execPath, path.join(root, "build/web/vzorce-eval.js")],
};

// The morale guide's example, and a battle that has only one possible end.
const questions = [
  {
    scenario: {
      calculator: "grepolis.morale",
      inputs: { attacker_points: 300000, defender_points: 30000, city_floor: false },
    },
    expected: { morale_percent: 60 },
  },
  {
    scenario: {
      calculator: "ogame.battle",
      inputs: {
        attackers: [{ ships: { 214: 1 } }],
        defenders: [{ defence: { 401: 1 } }],
        runs: 1000,
        seed: 1,
      },
    },
    expected: { attacker_wins_percent: 100 },
  },
];

function checkAnswers(answers) {
  assert.equal(answers.length, questions.length);
  questions.forEach(({ expected }, index) => {
    for (const [name, value] of Object.entries(expected)) {
      assert.equal(answers[index].results?.[name], value, JSON.stringify(answers[index]));
    }
  });
}

/** An empty folder outside the checkout, with a space in its path, that lasts as long as the test. */
export function scratchFolder(t) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "vzorce test "));
  t.after(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Checks that a command answers on standard output, and prints nothing else there. Returns what it printed. */
export function checkEval(command, args, options) {
  const input = questions.map(({ scenario }) => `${JSON.stringify(scenario)}\n`).join("");
  const output = execFileSync(command, args, { input, encoding: "utf8", stdio: "pipe", ...options });
  checkAnswers(output.trimEnd().split("\n").map(JSON.parse));
  return output;
}

/** Checks that the page answers without an error, and asks for nothing that lies outside its address. */
export async function checkPage(url) {
  const browser = await launchChromium();
  try {
    const context = await browser.newContext();
    const complaints = [];
    context.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    context.on("weberror", (error) => complaints.push(error.error().message));
    context.on("request", (request) => {
      const allowed = [url, "blob:", "data:"].some((start) => request.url().startsWith(start));
      if (!allowed) complaints.push(`asked for ${request.url()}`);
    });
    const page = await context.newPage();
    await page.goto(url);
    await page.waitForFunction(() => globalThis.vzorce?.evaluate);
    const scenarios = questions.map(({ scenario }) => scenario);
    checkAnswers(
      await page.evaluate((all) => Promise.all(all.map((one) => vzorce.evaluate(one))), scenarios),
    );
    assert.deepEqual(complaints, []);
  } finally {
    await browser.close();
  }
}

/** Starts a checkout's ./run, and checks the page at the address that it prints. */
export async function checkRun(checkout, options) {
  const server = spawn(path.join(checkout, "run"), ["--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
    ...options,
  });
  const exited = once(server, "exit");
  try {
    const printed = String(await Promise.race([once(server.stdout, "data"), exited]));
    const url = printed.match(/http:\/\/127\.0\.0\.1:\d+\//)?.[0];
    assert.ok(url, "./run printed no loopback address");
    await checkPage(url);
  } finally {
    server.kill();
    await exited;
  }
}
