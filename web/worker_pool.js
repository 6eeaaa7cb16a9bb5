// Web Workers that each load the core on their own, so that the page needs no special headers.
import { createRunner } from "./worker.js";

/** @typedef {import("./worker.js").Assignment} Assignment */
/** @typedef {import("./worker.js").Result} Result */
/**
 * @typedef {object} Slot
 * @property {Worker} [worker]
 * @property {import("./worker.js").Greeting} [greeting] its worker's, once that has started
 * @property {number} partsSent
 * @property {Assignment} [assignment]
 * @property {number} deaths how many workers have died of that assignment
 * @property {ReturnType<typeof setTimeout>} [recallTimer]
 * @property {ReturnType<typeof setTimeout>} [silenceTimer]
 */

/** How long a worker may go on with a slice that nobody needs. Starting a new one takes about as long. */
const GRACE_MS = 250;
/** A worker without a lock is taken for dead after such a silence. Each one that follows it gets more time. */
const SILENCE_MS = [15_000, 120_000, 1_200_000];
/** A heap never shrinks, so a worker with a larger one is ended once it has nothing to do. */
const MAX_IDLE_BYTES = 64 * 2 ** 20;

const NO_RESULT = { outcome: new Float64Array(), memory: 0 };

/** A quarter of the device's memory, in bytes. Only Chromium tells how much that is. */
function memoryBudget() {
  const likely = navigator.maxTouchPoints > 0 ? 4 : 8;
  const gibibytes = /** @type {{deviceMemory?: number}} */ (navigator).deviceMemory ?? likely;
  return (gibibytes * 2 ** 30) / 4;
}

export class WorkerPool {
  size = Math.max(1, navigator.hardwareConcurrency || 2);
  memoryBudget = memoryBudget();
  /** @type {Slot[]} */
  #slots = Array.from({ length: this.size }, () => ({ partsSent: 0, deaths: 0 }));
  #module;
  #parts;
  #script;
  #send;
  /** Cleared where a browser or a host's policy allows no workers. */
  #hasWorkers = true;
  #anyHasStarted = false;
  /** @type {{run: ReturnType<typeof createRunner>, partsSent: number} | undefined} */
  #onPage;

  /**
   * @param {WebAssembly.Module} module
   * @param {import("./parts.js").Parts} parts
   * @param {() => Promise<string>} script gives the address of this release's own script
   * @param {import("./core.js").Call} send calls the page's core
   */
  constructor(module, parts, script, send) {
    this.#module = module;
    this.#parts = parts;
    this.#script = script;
    this.#send = send;
  }

  /** @type {import("./core.js").Host} */
  host = {
    assign: (index, task, kind, scenario, slice, stageInput) => {
      this.#slots[index].assignment = { task, kind, scenario, slice, stageInput };
      this.#run(index);
    },
    recall: (index) => this.#recall(index),
  };

  /** @param {number} index */
  async #run(index) {
    const slot = this.#slots[index];
    const { assignment } = slot;
    if (!this.#hasWorkers) return this.#runOnPage(index);
    try {
      const script = await this.#script();
      if (!assignment || slot.assignment !== assignment) return;
      slot.worker ??= this.#spawn(index, script);
      slot.worker.postMessage(this.#requestFor(slot, assignment));
      if (!slot.greeting?.lock)
        slot.silenceTimer = setTimeout(() => this.#replace(index), SILENCE_MS[slot.deaths]);
    } catch {
      this.#runOnPage(index);
    }
  }

  /**
   * @param {{partsSent: number}} receiver
   * @param {Assignment} assignment
   * @returns {import("./worker.js").Request}
   */
  #requestFor(receiver, assignment) {
    const newParts = [...this.#parts.installed.values()].slice(receiver.partsSent);
    receiver.partsSent += newParts.length;
    return { assignment, newParts };
  }

  /**
   * @param {number} index
   * @param {string} script
   */
  #spawn(index, script) {
    const slot = this.#slots[index];
    const worker = new Worker(script);
    const onDeath = () => worker === slot.worker && this.#replace(index);
    worker.onerror = worker.onmessageerror = onDeath;
    worker.onmessage = ({ data }) => {
      if (worker !== slot.worker) return;
      if (slot.greeting) return this.#finish(index, data);
      slot.greeting = data;
      this.#anyHasStarted = true;
      if (data.lock) {
        // No event tells that the system has ended a worker, but its lock comes free.
        clearTimeout(slot.silenceTimer);
        navigator.locks.request(data.lock, onDeath);
      }
    };
    worker.postMessage(this.#module);
    return worker;
  }

  /** @param {Slot} slot */
  #endWorker(slot) {
    slot.worker?.terminate();
    clearTimeout(slot.silenceTimer);
    Object.assign(slot, { worker: undefined, greeting: undefined, partsSent: 0 });
  }

  /**
   * Gives a dead worker's slice to a new one, or gives it up if it has ended several.
   * @param {number} index
   */
  #replace(index) {
    const slot = this.#slots[index];
    this.#endWorker(slot);
    if (!slot.assignment) return;
    if (!this.#anyHasStarted) this.#runOnPage(index);
    else if (++slot.deaths < SILENCE_MS.length) this.#run(index);
    else this.#finish(index);
  }

  /** @param {number} index */
  #recall(index) {
    const slot = this.#slots[index];
    slot.recallTimer ??= setTimeout(() => {
      this.#endWorker(slot);
      this.#finish(index, NO_RESULT);
    }, GRACE_MS);
  }

  /**
   * Runs the slice in a second core on the page's own thread, between its events.
   * @param {number} index
   */
  async #runOnPage(index) {
    this.#hasWorkers = false;
    const slot = this.#slots[index];
    const { assignment } = slot;
    await new Promise((resume) => setTimeout(resume));
    if (!assignment || assignment !== slot.assignment) return;
    const runner = (this.#onPage ??= { run: createRunner(this.#module), partsSent: 0 });
    const result = await runner.run(this.#requestFor(runner, assignment)).catch((error) => {
      console.warn(error);
      this.#onPage = undefined;
      return undefined;
    });
    if (assignment === slot.assignment) this.#finish(index, result);
  }

  /**
   * @param {number} index
   * @param {Result} [result] none if the slice cannot be computed
   */
  #finish(index, result) {
    const slot = this.#slots[index];
    clearTimeout(slot.recallTimer);
    clearTimeout(slot.silenceTimer);
    Object.assign(slot, { assignment: undefined, recallTimer: undefined, deaths: 0 });
    if (result) this.#send("deliver", index, result.memory, result.outcome);
    else this.#send("abandon", index);
    if (!slot.assignment && result && result.memory > MAX_IDLE_BYTES) this.#endWorker(slot);
  }
}
