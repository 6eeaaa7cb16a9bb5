// Converts a long paste in a worker of its own, which keeps the page alive and gives its memory back afterwards.
import { startCore } from "./core.js";

/** @typedef {{module: WebAssembly.Module, parts: import("./core.js").Part[], converter: string, bytes: Uint8Array}} Conversion */
/** @typedef {{succeeded: boolean, outcome: Uint8Array}} Converted as src/platform/browser/worker.cpp writes it */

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
    return { succeeded: false, outcome: new Uint8Array() };
  } finally {
    started?.terminate();
  }
}

/**
 * The worker's side.
 * @param {Conversion} conversion
 */
export async function runConversion({ module, parts, converter, bytes }) {
  const core = await startCore(module, {
    converted: (succeeded, outcome) => self.postMessage({ succeeded: Boolean(succeeded), outcome }),
  });
  for (const part of parts) await core.install(part);
  core.call("convert", converter, bytes);
}
