import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import readline from "node:readline";
import { test } from "node:test";

import { root } from "../harness/places.js";

const run = path.join(root, "run");
const hit = (extra) =>
  JSON.stringify({ calculator: "hexstats.hit", inputs: { attack_damage: 10 }, ...extra });

function evaluate(options, input) {
  const { status, stdout } = spawnSync(run, ["eval", ...options], {
    input,
    encoding: "utf8",
    maxBuffer: 1e8,
  });
  return { status, stdout, answers: stdout.split("\n").slice(0, -1).map(JSON.parse) };
}

for (const options of [[], ["--wasm"]]) {
  const name = ["eval", ...options].join(" ");

  test(`${name} passes over a byte order mark, CRLF and blank lines, and needs no last line end`, () => {
    const { status, answers } = evaluate(options, `\ufeff${hit()}\r\n\r\n \t\n${hit({ language: "sk" })}`);
    assert.deepEqual([status, ...answers.map(({ results }) => results.damage)], [0, 10, 10]);
  });

  test(`${name} answers a bad line with an error, goes on, and exits with 1`, () => {
    const overlong = hit({ note: "x".repeat(5e6) });
    const lines = ["{", "\0\xff", overlong, hit({ calculator: "hexstats.hti" }), hit()];
    const { status, answers } = evaluate(options, Buffer.from(lines.join("\n"), "latin1"));
    assert.deepEqual(
      [status, ...answers.map((answer) => "error" in answer)],
      [1, true, true, true, true, false],
    );
    assert.match(answers[2].error.message, /4,000,000/);
    assert.match(answers[3].error.message, /hexstats\.hit/);
  });

  test(`${name} answers each line before it reads the next`, { timeout: 600_000 }, async () => {
    const program = spawn(run, ["eval", ...options], { stdio: ["pipe", "pipe", "ignore"] });
    const lines = readline.createInterface(program.stdout);
    for (const armor of [0, 100]) {
      program.stdin.write(`${hit({ inputs: { attack_damage: 10, armor } })}\n`);
      const [line] = await once(lines, "line");
      assert.equal(JSON.parse(line).results.damage, 1000 / (100 + armor));
    }
    program.stdin.end();
    assert.deepEqual(await once(program, "exit"), [0, null]);
  });
}

test("eval gives the same sweep and solve on any number of threads, and as WebAssembly", () => {
  const input = hit({
    sweep: { input: "armor", result: "damage", against: { input: "attack_damage", log: true } },
    solve: { input: "armor", result: "damage", at_most: 5 },
  });
  const { stdout, answers } = evaluate(["--threads", "1"], input);
  assert.equal(answers[0].solve.value, 100);
  assert.equal(evaluate(["--threads", "8"], input).stdout, stdout);
  assert.equal(evaluate(["--wasm"], input).stdout, stdout);
});

test("eval refuses a bad option without an answer", () => {
  const { status, stdout } = evaluate(["--threads", "0"], "");
  assert.deepEqual({ status, stdout }, { status: 2, stdout: "" });
});
