// What assemble.js gives the scripts of web/.

/** Emscripten's glue for vzorce.wasm. */
declare module "vzorce-core" {
  export interface Core {
    /** The functions marked EMSCRIPTEN_KEEPALIVE, with _malloc and _free. */
    [name: `_${string}`]: (...args: number[]) => number;
    HEAPU8: Uint8Array<ArrayBuffer>;
    HEAPF64: Float64Array<ArrayBuffer>;
    stringToNewUTF8(text: string): number;
  }

  export interface CoreOptions {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance, module?: WebAssembly.Module) => void,
    ): unknown;
    [name: string]: unknown;
  }

  export default function createCore(options: CoreOptions): Promise<Core>;
}

/** In the service worker: a hash of the whole site. */
declare const RELEASE: string;

/** In the service worker: the relative names of the site's other files, each with its integrity, or none. */
declare const FILES: Record<string, string>;
