// Loads the WebAssembly core, and carries text and numbers in and out of it.
import createCore from "vzorce-core";

/**
 * What the core calls by call_host, with numbers, strings and Float64Arrays. Only a string counts as an answer.
 * @typedef {Record<string, (...values: any[]) => unknown>} Host
 */

/**
 * Calls a function of page.cpp or worker.cpp. An array of numbers becomes a pointer and a count.
 * @typedef {(name: string, ...values: (string | number | boolean | Float64Array)[]) => number} Call
 */

/** From the network, or from the page itself where that is one file. */
export async function compileCore() {
  const inline = document.getElementById("core")?.textContent;
  if (inline) return WebAssembly.compile(Uint8Array.from(atob(inline), (letter) => letter.charCodeAt(0)));
  const response = await fetch("vzorce.wasm");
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
  const core = await createCore({
    host,
    passed: [], // For bridge.cpp
    canvas,
    instantiateWasm(imports, receive) {
      WebAssembly.instantiate(module, imports).then((instance) => receive(instance, module));
      return {};
    },
  });

  /** @type {Call} */
  function call(name, ...values) {
    /** @type {number[]} */
    const borrowed = [];
    const numbers = values.flatMap((value) => {
      if (typeof value === "number" || typeof value === "boolean") return [Number(value)];
      const isText = typeof value === "string";
      // A zero byte would end the text.
      const pointer = isText
        ? core.stringToNewUTF8(value.replaceAll("\0", "\ufffd"))
        : core._malloc(value.byteLength);
      borrowed.push(pointer);
      if (isText) return [pointer];
      core.HEAPF64.set(value, pointer / Float64Array.BYTES_PER_ELEMENT);
      return [pointer, value.length];
    });
    const result = core[`_${name}`](...numbers);
    for (const pointer of borrowed) core._free(pointer);
    return result;
  }

  const font = () => core.HEAPU8.slice(call("font_data"), call("font_data") + call("font_size"));
  return { call, font };
}
