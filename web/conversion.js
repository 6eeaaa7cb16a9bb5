// Converts a long paste in a worker of its own, which keeps the page alive and gives its memory back afterwards.
import { startCore } from "./core.js";

/** @typedef {{module: WebAssembly.Module, parts: import("./core.js").Part[], converter: string, text: string}} Conversion */
/** @typedef {{succeeded: boolean, outcome: string}} Converted `outcome` is the text, or the key of an error's text if there is one */

/** Many times what the largest paste takes on a phone. The system may end a worker without a word. */
const LONGEST_MS = 120_000;

/**
 * @param {Promise<string>} script the worker's address
 * @param {Conversion} conversion
 * @returns {Promise<Converted>}
 */
export async function convertInWorker(script, conversion) {
  /** @type {Worker | undefined} */
  let started;
  try {
    const worker = (started = new Worker(await script));
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = worker.onmessageerror = reject;
      setTimeout(reject, LONGEST_MS);
      worker.postMessage(conversion);
    });
  } catch {
    return { succeeded: false, outcome: "" };
  } finally {
    started?.terminate();
  }
}

/**
 * The worker's side.
 * @param {Conversion} conversion
 */
export async function runConversion({ module, parts, converter, text }) {
  const core = await startCore(module, {
    converted: (succeeded, outcome) => self.postMessage({ succeeded: Boolean(succeeded), outcome }),
  });
  for (const part of parts) await core.install(part);
  core.call("convert", converter, text);
}
