// The same questions, put to a command, to a page, or to the page that ./run serves.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";

import { launchLeanChromium } from "../../tools/site/browsers.js";
import { Tab } from "../browser/support/tab.js";
import { worldFiles } from "../browser/support/world.js";
import { collectComplaints } from "../harness/complaints.js";
import { readTestFile } from "../harness/places.js";

// The morale guide's example, a price from a saved game page, and questions that have only one possible answer.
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
  {
    scenario: {
      calculator: "grepolis.building",
      inputs: { building: "main", level: 26, discount_percent: 10 },
    },
    expected: { wood: 5950 },
  },
  {
    scenario: {
      calculator: "ogame.build_order",
      inputs: { goal: { 1: 1 }, stock_metal: 60, stock_crystal: 15 },
    },
    expected: { order: [1] },
  },
  {
    scenario: { calculator: "ogame.defence_plan", inputs: { ships: { 202: 1 }, metal: 8000 } },
    expected: { profit_now: 4000 },
  },
  {
    scenario: { calculator: "ogame.paste", inputs: { text: readTestFile("pages/supplies.html") } },
    expected: { recognised: 1 },
  },
];

function checkAnswers(answers) {
  assert.equal(answers.length, questions.length);
  questions.forEach(({ expected }, index) => {
    for (const [name, value] of Object.entries(expected)) {
      assert.deepEqual(answers[index].results?.[name], value, JSON.stringify(answers[index]));
    }
  });
}

/** Checks that a command answers on standard output, and prints nothing else there. Returns what it printed. */
export function checkEval(command, args, options) {
  const input = questions.map(({ scenario }) => `${JSON.stringify(scenario)}\n`).join("");
  const output = execFileSync(command, args, { input, encoding: "utf8", stdio: "pipe", ...options });
  checkAnswers(output.trimEnd().split("\n").map(JSON.parse));
  return output;
}

/** Checks that the page answers and keeps a dropped world without an error, and asks for nothing that lies outside its address. */
export async function checkPage(url) {
  const browser = await launchLeanChromium();
  try {
    const context = await browser.newContext();
    const complaints = collectComplaints(context, url);
    const page = await context.newPage();
    await page.goto(url);
    await page.waitForFunction(() => globalThis.vzorce?.evaluate);
    const scenarios = questions.map(({ scenario }) => scenario);
    checkAnswers(
      await page.evaluate((all) => Promise.all(all.map((one) => vzorce.evaluate(one))), scenarios),
    );
    const tab = await new Tab(page, url).load("#/grepolis.world");
    await tab.drop(worldFiles(20_000));
    await tab.shows({ toast: /kept on this device/ });
    await (await tab.reload()).shows({ "out.world_towns": "20,004" });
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
