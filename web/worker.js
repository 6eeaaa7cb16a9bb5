// Computes slices in a core of its own: in a Web Worker, or on the page where there can be none.
import { runConversion } from "./conversion.js";
import { startCore } from "./core.js";

/** @typedef {{task: number, kind: number, scenario: string, slice: number, stageInput: Float64Array}} Assignment */
/** @typedef {{assignment: Assignment, newParts: import("./core.js").Part[]}} Request */
/** @typedef {{outcome: Float64Array, memory: number}} Result `memory` is the size of the core's heap in bytes */
/** @typedef {{lock?: string}} Greeting a worker's first message, with the Web Lock that it holds while it lives */

/**
 * Returns a function that computes one slice. Calls run in their order.
 * @param {WebAssembly.Module} module
 */
export function createRunner(module) {
  /** @type {Float64Array} */
  let outcome = new Float64Array();
  const starting = startCore(module, { done: (numbers) => (outcome = numbers) });
  /** @type {Promise<unknown>} */
  let last = starting;
  /**
   * @param {Request} request
   * @returns {Promise<Result>}
   */
  async function run({ assignment: { task, kind, scenario, slice, stageInput }, newParts }) {
    const core = await starting;
    for (const part of newParts) await core.install(part);
    core.call("work", task, kind, scenario, slice, stageInput);
    return { outcome, memory: core.memory() };
  }
  return (/** @type {Request} */ request) => {
    const result = last.then(() => run(request));
    last = result;
    return result;
  };
}

/** @returns {Promise<string | undefined>} its name, or nothing where there are no locks, as over plain HTTP */
const holdLock = () =>
  new Promise((resolve, reject) => {
    const name = `vzorce.worker.${crypto.randomUUID()}`;
    navigator.locks.request(name, () => new Promise(() => resolve(name))).catch(reject);
  }).catch(() => undefined);

/** What a worker runs. Its first message is the compiled core, or the one conversion that it was started for. */
export function serveAsWorker() {
  self.onmessage = ({ data: module }) => {
    if (!(module instanceof WebAssembly.Module)) return void runConversion(module).catch(reportError);
    const run = createRunner(module);
    // The lock is granted by an event, which would otherwise wait behind the first slice.
    const greeted = holdLock().then((lock) => self.postMessage({ lock }));
    // An unreported rejection would leave the page waiting.
    self.onmessage = ({ data }) =>
      greeted.then(() => run(data)).then((result) => self.postMessage(result), reportError);
  };
}
