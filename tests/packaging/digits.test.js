import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";

import { evalPrograms } from "../harness/eval.js";
import { root } from "../harness/places.js";

const perCalculator = 20 * Number(process.env.VZORCE_EFFORT ?? 1);
const options = { encoding: "utf8", maxBuffer: 1e9 };

function answers([program, ...args], threads, input) {
  const { stdout } = spawnSync(program, [...args, "--threads", threads], { ...options, input });
  return stdout.trimEnd().split("\n");
}

function firstDifference(a, b) {
  const at = [...Array(a.length).keys()].find((index) => a[index] !== b[index]) ?? a.length;
  return [a, b].map((text) => text.slice(Math.max(0, at - 100), at + 60)).join("\n");
}

test("every calculator gives the same bytes natively, on two threads and as WebAssembly", () => {
  const describe = path.join(root, "build/native/describe");
  const input = execFileSync(describe, ["scenarios", String(perCalculator)], options);
  const scenarios = input.trimEnd().split("\n");
  const expected = answers(evalPrograms.native, "1", input);
  assert.equal(expected.length, scenarios.length);

  const calculatorOf = (scenario) => JSON.parse(scenario).calculator;
  const answered = scenarios.filter((_, index) => expected[index].startsWith('{"results"'));
  assert.deepEqual(new Set(answered.map(calculatorOf)), new Set(scenarios.map(calculatorOf)));
  assert.ok(answered.length > scenarios.length / 2, "most scenarios were refused");

  for (const [name, program] of Object.entries(evalPrograms)) {
    const given = answers(program, "2", input);
    const differences = scenarios.flatMap((scenario, index) =>
      given[index] === expected[index]
        ? []
        : [`${scenario}\n${firstDifference(expected[index], given[index] ?? "")}`],
    );
    assert.equal(differences.length, 0, `${name} differs:\n${differences.slice(0, 3).join("\n\n")}`);
  }
});
