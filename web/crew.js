// Web Workers that each load the core on their own, so that the page needs no special headers.
import { startCore } from "./core.js";

/** @typedef {{task: number, part: number, scenario: string, slice: number, brief: Float64Array}} Order */

/** How long a worker may go on with a slice that nobody needs. Starting a new one takes about as long. */
const GRACE_MS = 250;

/**
 * Returns a function that computes one slice.
 * @param {WebAssembly.Module} module
 * @param {(outcome: Float64Array) => void} done
 */
async function startWorking(module, done) {
  const { call } = await startCore(module, { done });
  return (/** @type {Order} */ order) =>
    call("work", order.task, order.part, order.scenario, order.slice, order.brief);
}

/** What a worker runs. Its first message is the compiled core. */
export function serveAsWorker() {
  self.onmessage = ({ data: module }) => {
    const working = startWorking(module, (outcome) => self.postMessage(outcome));
    // A rejection alone would never reach the page, which would wait for ever.
    self.onmessage = ({ data: order }) => working.then((work) => work(order)).catch(reportError);
  };
}

export class Crew {
  size = Math.max(1, navigator.hardwareConcurrency || 2);

  /** @type {{worker?: Worker, order?: Order, timer?: ReturnType<typeof setTimeout>}[]} */
  #hands = Array.from({ length: this.size }, () => ({}));
  #module;
  #script;
  #deliver;
  #refused = false;
  /** @type {Promise<(order: Order) => number> | undefined} */
  #ownCore;
  /** @type {Float64Array} */
  #ownOutcome = new Float64Array();

  /**
   * @param {WebAssembly.Module} module
   * @param {Promise<string>} script the address of this release's own script
   * @param {(hand: number, outcome: Float64Array) => void} deliver
   */
  constructor(module, script, deliver) {
    this.#module = module;
    this.#script = script;
    this.#deliver = deliver;
  }

  /** @type {import("./core.js").Host} */
  host = {
    assign: (index, task, part, scenario, slice, brief) =>
      this.#assign(index, { task, part, scenario, slice, brief }),
    recall: (index) => this.#recall(index),
  };

  /**
   * @param {number} index
   * @param {Order} order
   */
  async #assign(index, order) {
    const hand = this.#hands[index];
    hand.order = order;
    try {
      const script = await this.#script;
      if (hand.order !== order) return;
      if (this.#refused) return await this.#workHere(index);
      hand.worker ??= this.#hire(index, script);
      hand.worker.postMessage(order);
    } catch {
      this.#doWithoutWorkers(index);
    }
  }

  /** @param {number} index */
  #recall(index) {
    const hand = this.#hands[index];
    hand.timer ??= setTimeout(() => {
      hand.worker?.terminate();
      hand.worker = undefined;
      this.#finish(index, new Float64Array());
    }, GRACE_MS);
  }

  /**
   * @param {number} index
   * @param {string} script
   */
  #hire(index, script) {
    const worker = new Worker(script);
    worker.onmessage = ({ data }) => worker === this.#hands[index].worker && this.#finish(index, data);
    worker.onerror = () => this.#doWithoutWorkers(index);
    worker.postMessage(this.#module);
    return worker;
  }

  /**
   * Where a browser or a host's policy allows no workers, slices run on the page, between its events.
   * @param {number} index
   */
  #doWithoutWorkers(index) {
    this.#refused = true;
    this.#workHere(index);
  }

  /** @param {number} index */
  async #workHere(index) {
    const { order } = this.#hands[index];
    const work = await (this.#ownCore ??= startWorking(
      this.#module,
      (outcome) => (this.#ownOutcome = outcome),
    ));
    await new Promise((resume) => setTimeout(resume));
    if (order && order === this.#hands[index].order) {
      work(order);
      this.#finish(index, this.#ownOutcome);
    }
  }

  /**
   * @param {number} index
   * @param {Float64Array} outcome
   */
  #finish(index, outcome) {
    const hand = this.#hands[index];
    clearTimeout(hand.timer);
    hand.timer = hand.order = undefined;
    this.#deliver(index, outcome);
  }
}
