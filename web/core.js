// Loads the WebAssembly core, and carries text and numbers in and out of it.
import createCore from "vzorce-core";

import { fetchFile } from "./files.js";

/**
 * What the core calls by call_host, with numbers, strings and typed arrays. Only a string counts as an answer.
 * @typedef {Record<string, (...values: any[]) => unknown>} Host
 */

/**
 * Calls an exported function of src/platform/browser/. An array becomes a pointer and a count.
 * @typedef {(name: string, ...values: (string | number | boolean | Float64Array | Uint8Array)[]) => number} Call
 */

/** @typedef {{texts: string} | {module: WebAssembly.Module}} Part catalogues as JSON, or a shared library */

export async function compileCore() {
  const response = await fetchFile(CORE);
  // Streaming needs a header that not every host sends.
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * @param {WebAssembly.Module} module
 * @param {Host} host
 * @param {HTMLCanvasElement} [canvas]
 */
export async function startCore(module, host, canvas) {
  /** @type {import("vzorce-core").Core} */
  const core = await new Promise((resolve, reject) => {
    createCore({
      host: { ...host, locales: () => LOCALES },
      passed: [], // For bridge.cpp
      canvas,
      // Emscripten has no way to hear of a failure here, and would wait for ever.
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(module, imports)
          .then((instance) => receive(instance, module))
          .catch(reject);
        return {};
      },
    }).then(resolve, reject);
  });

  /** @type {Call} */
  function call(name, ...values) {
    /** @type {number[]} */
    const allocated = [];
    const numbers = values.flatMap((value) => {
      if (typeof value === "number" || typeof value === "boolean") return [Number(value)];
      const isText = typeof value === "string";
      // A zero byte would end the text.
      const pointer = isText
        ? core.stringToNewUTF8(value.replaceAll("\0", "\ufffd"))
        : core._malloc(value.byteLength);
      allocated.push(pointer);
      if (isText) return [pointer];
      core.HEAPU8.set(new Uint8Array(value.buffer, value.byteOffset, value.byteLength), pointer);
      return [pointer, value.length];
    });
    const result = core[`_${name}`](...numbers);
    for (const pointer of allocated) core._free(pointer);
    return result;
  }

  /** @param {Part} part */
  async function install(part) {
    if ("texts" in part) {
      call("install_texts", part.texts);
      return;
    }
    const exports = await core.loadWebAssemblyModule(part.module, { loadAsync: true });
    // A late part calls its game's functions directly only if they are global. Otherwise each call goes through a script.
    core.mergeLibSymbols(exports);
    exports.install();
  }

  const font = () => core.HEAPU8.slice(call("font_data"), call("font_data") + call("font_size"));
  return { call, install, font, memory: () => core.HEAPU8.length };
}
