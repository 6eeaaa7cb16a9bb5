// Web Workers that each load the core on their own, so that the page needs no special headers.
import { startCore } from "./core.js";

/** @typedef {import("./core.js").Part} Part */
/** @typedef {{task: number, kind: number, scenario: string, slice: number, stageInput: Float64Array}} Assignment */
/** @typedef {{assignment: Assignment, newParts: Part[]}} Message */
/**
 * @typedef {object} Slot
 * @property {Worker} [worker]
 * @property {number} partsSent
 * @property {Assignment} [assignment]
 * @property {ReturnType<typeof setTimeout>} [recallTimer]
 */

/** How long a worker may go on with a slice that nobody needs. Starting a new one takes about as long. */
const GRACE_MS = 250;

/**
 * Returns a function that computes one slice. Calls run in their order.
 * @param {WebAssembly.Module} module
 */
function createRunner(module) {
  /** @type {Float64Array} */
  let outcome = new Float64Array();
  const starting = startCore(module, { done: (numbers) => (outcome = numbers) });
  /** @type {Promise<unknown>} */
  let last = starting;
  /** @param {Message} message */
  async function run({ assignment: { task, kind, scenario, slice, stageInput }, newParts }) {
    const core = await starting;
    for (const part of newParts) await core.install(part);
    core.call("work", task, kind, scenario, slice, stageInput);
    return outcome;
  }
  return (/** @type {Message} */ message) => {
    const result = last.then(() => run(message));
    last = result;
    return result;
  };
}

/** What a worker runs. Its first message is the compiled core. */
export function serveAsWorker() {
  self.onmessage = ({ data: module }) => {
    const run = createRunner(module);
    // An unreported rejection would leave the page waiting for ever.
    self.onmessage = ({ data }) => run(data).then((outcome) => self.postMessage(outcome), reportError);
  };
}

export class WorkerPool {
  size = Math.max(1, navigator.hardwareConcurrency || 2);
  /** @type {Slot[]} */
  #slots = Array.from({ length: this.size }, () => ({ partsSent: 0 }));
  #module;
  #parts;
  #script;
  #deliver;
  /** Set where a browser or a host's policy allows no workers. @type {{run: ReturnType<typeof createRunner>, partsSent: number} | undefined} */
  #onPage;

  /**
   * @param {WebAssembly.Module} module
   * @param {import("./parts.js").Parts} parts
   * @param {() => Promise<string>} script gives the address of this release's own script
   * @param {(worker: number, outcome: Float64Array) => void} deliver
   */
  constructor(module, parts, script, deliver) {
    this.#module = module;
    this.#parts = parts;
    this.#script = script;
    this.#deliver = deliver;
  }

  /** @type {import("./core.js").Host} */
  host = {
    assign: (index, task, kind, scenario, slice, stageInput) =>
      this.#assign(index, { task, kind, scenario, slice, stageInput }),
    recall: (index) => this.#recall(index),
  };

  /**
   * @param {number} index
   * @param {Assignment} assignment
   */
  async #assign(index, assignment) {
    const slot = this.#slots[index];
    slot.assignment = assignment;
    if (this.#onPage) return this.#runOnPage(index);
    try {
      const script = await this.#script();
      if (slot.assignment !== assignment) return;
      slot.worker ??= this.#spawn(index, script);
      slot.worker.postMessage(this.#messageFor(slot, assignment));
    } catch {
      this.#runOnPage(index);
    }
  }

  /**
   * @param {{partsSent: number}} receiver
   * @param {Assignment} assignment
   * @returns {Message}
   */
  #messageFor(receiver, assignment) {
    const newParts = [...this.#parts.installed.values()].slice(receiver.partsSent);
    receiver.partsSent += newParts.length;
    return { assignment, newParts };
  }

  /** @param {number} index */
  #recall(index) {
    const slot = this.#slots[index];
    slot.recallTimer ??= setTimeout(() => {
      slot.worker?.terminate();
      Object.assign(slot, { worker: undefined, partsSent: 0 });
      this.#finish(index, new Float64Array());
    }, GRACE_MS);
  }

  /**
   * @param {number} index
   * @param {string} script
   */
  #spawn(index, script) {
    const worker = new Worker(script);
    worker.onmessage = ({ data }) => worker === this.#slots[index].worker && this.#finish(index, data);
    worker.onerror = () => this.#runOnPage(index);
    worker.postMessage(this.#module);
    return worker;
  }

  /**
   * Runs the slice in a second core on the page's own thread, between its events.
   * @param {number} index
   */
  async #runOnPage(index) {
    const runner = (this.#onPage ??= { run: createRunner(this.#module), partsSent: 0 });
    const slot = this.#slots[index];
    const { assignment } = slot;
    await new Promise((resume) => setTimeout(resume));
    if (!assignment || assignment !== slot.assignment) return;
    const outcome = await runner.run(this.#messageFor(runner, assignment));
    if (assignment === slot.assignment) this.#finish(index, outcome);
  }

  /**
   * @param {number} index
   * @param {Float64Array} outcome
   */
  #finish(index, outcome) {
    const slot = this.#slots[index];
    clearTimeout(slot.recallTimer);
    slot.recallTimer = slot.assignment = undefined;
    this.#deliver(index, outcome);
  }
}
