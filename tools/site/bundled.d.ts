// What assemble.js gives the scripts of web/.

/** Emscripten's glue for vzorce.wasm. */
declare module "vzorce-core" {
  export interface Core {
    /** The functions marked EMSCRIPTEN_KEEPALIVE, with _malloc and _free. */
    [name: `_${string}`]: (...args: number[]) => number;
    HEAPU8: Uint8Array<ArrayBuffer>;
    stringToNewUTF8(text: string): number;
    loadWebAssemblyModule(
      module: WebAssembly.Module,
      flags: { loadAsync: true },
    ): Promise<{ install(): void }>;
    mergeLibSymbols(exports: object): void;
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

/** The file of the main WebAssembly module. */
declare const CORE: string;
/** The contents of locales/locales.json. */
declare const LOCALES: string;
/** The file of each part that loads on demand, by the part's name. */
declare const PARTS: Record<string, string>;
/** The characters of each font, as the inside of a regular expression's class. */
declare const FONT_COVERAGE: { basic: string; wide: string };

/** In the service worker: a hash of the whole site. */
declare const RELEASE: string;

/** In the service worker: the relative names of the site's other files, each with its integrity, or none. */
declare const FILES: Record<string, string>;

/** In the service worker: the files with a hash that index.html names. */
declare const LINKED: string[];
