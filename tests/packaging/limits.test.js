// Each limit of docs/scenarios.md, from both sides, in a process with little memory and processor time.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

import { evalPrograms } from "../harness/eval.js";

const mebibytes = 256;
const seconds = 20;

// Node reserves gigabytes of addresses, so there the cap is on the module's memory instead.
const capped = {
  native: [`ulimit -t ${seconds} -v ${mebibytes * 1024}`, ...evalPrograms.native],
  wasm: [
    `ulimit -t ${seconds}`,
    ...evalPrograms.wasm.toSpliced(1, 0, `--wasm-max-mem-pages=${mebibytes * 16}`),
  ],
};

function answer([caps, ...command], line) {
  const shell = ["-c", `${caps} && exec "$@" --threads 1`, "bash", ...command];
  const { stdout, stderr, signal } = spawnSync("bash", shell, {
    input: line,
    encoding: "utf8",
    maxBuffer: 1e8,
  });
  assert.ok(stdout, `no answer: ${signal} ${stderr}`);
  return JSON.parse(stdout);
}

const ask = (calculator, inputs, rest) => JSON.stringify({ calculator, inputs, ...rest });
const hit = (inputs, rest) => ask("hexstats.hit", { attack_damage: 10, ...inputs }, rest);
const sweep = (points, against) => hit({}, { sweep: { input: "armor", result: "damage", points, against } });
const nested = (depth) => (depth === 0 ? 1 : [nested(depth - 1)]);
const keyed = (count) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`k${index}`, 1]));
const fleets = (each) => [
  { ships: { 202: each, 204: each, 206: each, 207: each, 211: each, 213: each, 215: each } },
];
const battle = (each, runs) =>
  ask("ogame.battle", { attackers: fleets(each), defenders: fleets(each), runs });
const report = "Resources on Home [1:2:3] at 04-09 21:15:07\nMetal: 900 Crystal: 80 Deuterium: 7\n";
const filled = (piece, bytes) => piece.repeat(Math.floor(bytes / piece.length)).padEnd(bytes);

// What is limited, a scenario of a given size, the largest size allowed, and whom the refusal names.
const limits = [
  [
    "a whole number",
    (n) => ask("grepolis.morale", { attacker_points: n, defender_points: 1 }),
    2 ** 53 - 1,
    "attacker_points",
  ],
  ["a typed number", (n) => hit({ armor: "5".padStart(n, "0") }), 200, "armor"],
  ["a typed name", (n) => ask("ogame.cost", { item: "Metal Mine".padEnd(n, "."), level: 1 }), 200, "item"],
  [
    "a typed list",
    (n) => hit({ armor_penetration_percent: "5".padEnd(n) }),
    30_000,
    "armor_penetration_percent",
  ],
  ["a list", (n) => hit({ armor_penetration_percent: Array(n).fill(1) }), 1_000, "armor_penetration_percent"],
  ["a map", (n) => hit({}, { note: keyed(n) }), 1_000, ""],
  ["nesting", (n) => hit({}, { note: nested(n - 1) }), 16, ""],
  ["a scenario", (n) => hit().padEnd(n), 4_000_000, ""],
  [
    "a paste",
    (n) => ask("ogame.raids", { from: "1:1:1", text: filled(report, 3_800_000) }).padEnd(n),
    4_000_000,
    "",
  ],
  [
    "a list of targets",
    (n) => ask("grepolis.targets", { attacker_points: 1e5, targets: "Kirke; 3150; 1\n".repeat(n) }),
    60_000,
    "targets",
  ],
  ["planets", (n) => ask("ogame.next", { planets: Array(n).fill({}) }), 40, "planets"],
  [
    "fleets",
    (n) => ask("ogame.battle", { attackers: Array(n).fill({ ships: { 204: 1 } }), runs: 1 }),
    16,
    "attackers",
  ],
  ["a sweep's axis", (n) => sweep(n), 100_000, "sweep.points"],
];

const refusals = [
  ["deep nesting", "[".repeat(3e6), /16 levels/],
  ["a long list", hit({ armor_penetration_percent: Array(1e6).fill(1) }), /1,000/],
  ["a long name", ask("ogame.cost", { item: "x".repeat(3e6) }), /200 bytes/],
  [
    "many unread lines",
    ask("grepolis.targets", { attacker_points: 1, targets: "x\n".repeat(2e5) }),
    /60,000/,
  ],
  [
    "a link of too many values",
    ask("ogame.paste", {
      text: `#a.b?${Object.keys(keyed(60))
        .map((key) => `${key}~999=1`)
        .join("&")}`,
    }),
    /too many values/,
  ],
  ["too many answers", sweep(100_000, { input: "attack_damage", points: 100_000 }), /1,048,576/],
  ["too large a battle", battle(1e12, 1), /at most/],
  ["too many runs of a large battle", battle(1e6, 1e6), /at most .* times/],
];

for (const [platform, command] of Object.entries(capped)) {
  for (const [what, scenario, most, input] of limits) {
    test(`${platform}: ${what} is answered at its limit and refused past it`, () => {
      assert.deepEqual(answer(command, scenario(most)).error, undefined);
      const { error } = answer(command, scenario(most + 1));
      assert.equal(error.input, input);
      assert.ok(error.message.includes(most.toLocaleString("en")), error.message);
    });
  }

  for (const [what, scenario, message] of refusals) {
    test(`${platform}: ${what} is refused`, () =>
      assert.match(answer(command, scenario).error.message, message));
  }

  test(`${platform}: a paste is read up to its thousandth link, and says so`, () => {
    const { results, warnings } = answer(
      command,
      ask("ogame.paste", { text: filled("#a.b?c~999=1 ", 500_000) }),
    );
    assert.equal(results.recognised, 1_000);
    assert.match(warnings[0], /1,000/);
  });

  test(`${platform}: the longest plan is made for planets whose energy nothing can cover`, () => {
    const planets = Array(40).fill({ buildings: { 1: 20, 2: 16, 3: 16, 12: 5 }, other_energy_use: 1e9 });
    const inputs = {
      planets,
      class: "collector",
      research: { 113: 12, 124: 30 },
      use_satellites: false,
      length: 500,
    };
    assert.ok(answer(command, ask("ogame.next", inputs)).results);
  });
}
