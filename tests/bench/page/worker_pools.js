// The page's own core, worker pool and worker script under Node, with worker_threads for Web Workers.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import threads from "node:worker_threads";

import { buildSync } from "esbuild";

import { readTestFile, root, site, siteFile, webBuild } from "../../harness/places.js";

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

const spawned = [];

globalThis.Worker = class extends threads.Worker {
  constructor(script) {
    super(SCOPE + script, { eval: true });
    this.on("message", (data) => this.onmessage({ data }));
    spawned.push(this);
  }
};

const partFiles = Object.fromEntries(
  fs.readdirSync(path.join(site, "parts")).map((file) => [file.replace(/\.\w{8}\./, "."), `parts/${file}`]),
);
globalThis.document = { getElementById: () => null };
globalThis.fetch = async (name) => new Response(fs.readFileSync(path.join(site, name)));

async function importPage() {
  const [{ text }] = buildSync({
    stdin: {
      contents: ["core", "parts", "worker_pool"].map((name) => `export * from "./${name}.js";`).join(""),
      resolveDir: path.join(root, "web"),
    },
    alias: { "vzorce-core": path.join(webBuild, "vzorce-core.js") },
    define: {
      LOCALES: JSON.stringify(fs.readFileSync(path.join(root, "locales/locales.json"), "utf8")),
      PARTS: JSON.stringify(partFiles),
    },
    bundle: true,
    format: "esm",
    write: false,
  }).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(text)}`);
}

/** Returns a function like vzorce.evaluate, on that many workers. */
async function startEvaluator(workers) {
  const { Parts, startCore, WorkerPool } = await importPage();
  const module = new WebAssembly.Module(fs.readFileSync(siteFile("vzorce.wasm")));
  const script = fs.readFileSync(siteFile("app.js"), "utf8");
  const parts = new Parts((part) => install(part));
  const pool = new WorkerPool(
    module,
    parts,
    () => script,
    (...values) => call(...values),
  );
  let answered;
  const { call, install } = await startCore(module, {
    ...pool.host,
    hasParts: () => "true",
    started() {},
    keys: () => "[]",
    load: () => "",
    loadFormat1: () => "",
    now: () => new Date().toISOString(),
    languages: () => "en",
    answer: (_request, text) => answered(text),
  });
  await parts.load({ games: ["ogame", "ogame_combat"], language: "en", converters: [] });
  call("start", workers, pool.memoryBudget, "");
  return (scenario) =>
    new Promise((resolve) => {
      answered = resolve;
      call("evaluate", 0, JSON.stringify(scenario));
    });
}

/** The least time of a few, in milliseconds, for some of the benchmark's battles. */
export async function* compareWorkerPools() {
  const pools = [await startEvaluator(1), await startEvaluator(2)];
  const battles = readTestFile("cases/battles_bench.jsonl").trim().split("\n").map(JSON.parse);
  for (const { name, calculator, inputs } of battles.filter((battle) => battle.name in RUNS)) {
    const best = [Infinity, Infinity];
    const answers = new Set();
    for (let turn = 0; turn < 2 * REPEATS; ++turn) {
      const start = performance.now();
      answers.add(await pools[turn % 2]({ calculator, inputs: { ...inputs, runs: RUNS[name] } }));
      best[turn % 2] = Math.min(best[turn % 2], performance.now() - start);
    }
    assert.deepEqual(
      [...answers].map((text) => JSON.parse(text).results.runs),
      [RUNS[name]],
      "the answers differ",
    );
    yield { name: `${name}, ${RUNS[name]} runs`, one: best[0], two: best[1] };
  }
  await Promise.all(spawned.map((worker) => worker.terminate()));
}
