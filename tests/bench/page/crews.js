// The page's own core, crew and worker script under Node, with worker_threads for Web Workers.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import threads from "node:worker_threads";

import { buildSync } from "esbuild";

import { readTestFile, root, site, webBuild } from "../../harness/places.js";

const RUNS = { S: 20_000, M: 400, L: 100 };
const REPEATS = 3;

/** Gives a thread the little of a Web Worker's scope that the script uses. */
const SCOPE = `
  const { parentPort } = require("node:worker_threads");
  globalThis.self = globalThis;
  self.postMessage = (data) => parentPort.postMessage(data);
  self.reportError = (error) => { throw error; };
  parentPort.on("message", (data) => self.onmessage({ data }));
`;

globalThis.navigator ??= { hardwareConcurrency: 2 }; // Node has it from version 21

const hired = [];

globalThis.Worker = class extends threads.Worker {
  constructor(script) {
    super(SCOPE + script, { eval: true });
    this.on("message", (data) => this.onmessage({ data }));
    hired.push(this);
  }
};

async function importPage() {
  const [{ text }] = buildSync({
    stdin: {
      contents: 'export * from "./core.js"; export * from "./crew.js";',
      resolveDir: path.join(root, "web"),
    },
    alias: { "vzorce-core": path.join(webBuild, "vzorce-core.js") },
    bundle: true,
    format: "esm",
    write: false,
  }).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(text)}`);
}

/** Returns a function like vzorce.evaluate, on that many workers. */
async function startEvaluator(workers) {
  const { Crew, startCore } = await importPage();
  const module = new WebAssembly.Module(fs.readFileSync(path.join(site, "vzorce.wasm")));
  const script = fs.readFileSync(path.join(site, "app.js"), "utf8");
  const crew = new Crew(module, script, (worker, outcome) => call("deliver", worker, outcome));
  let answered;
  const { call } = await startCore(module, {
    ...crew.host,
    load: () => "",
    languages: () => "en",
    answer: (_request, text) => answered(text),
  });
  call("start", workers);
  return (scenario) =>
    new Promise((resolve) => {
      answered = resolve;
      call("evaluate", 0, JSON.stringify(scenario));
    });
}

/** The least time of a few, in milliseconds, for some of the benchmark's battles. */
export async function* compareCrews() {
  const crews = [await startEvaluator(1), await startEvaluator(2)];
  const battles = readTestFile("cases/battles_bench.jsonl").trim().split("\n").map(JSON.parse);
  for (const { name, calculator, inputs } of battles.filter((battle) => battle.name in RUNS)) {
    const least = [Infinity, Infinity];
    const answers = new Set();
    for (let turn = 0; turn < 2 * REPEATS; ++turn) {
      const start = performance.now();
      answers.add(await crews[turn % 2]({ calculator, inputs: { ...inputs, runs: RUNS[name] } }));
      least[turn % 2] = Math.min(least[turn % 2], performance.now() - start);
    }
    assert.deepEqual(
      [...answers].map((text) => JSON.parse(text).results.runs),
      [RUNS[name]],
      "the answers differ",
    );
    yield { name: `${name}, ${RUNS[name]} runs`, one: least[0], two: least[1] };
  }
  await Promise.all(hired.map((worker) => worker.terminate()));
}
