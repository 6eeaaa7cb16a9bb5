// Loads games, their late parts, converters and languages when the core asks for them. Every loaded module has its texts in every loaded language.
import { fetchPart } from "./files.js";

/** @typedef {import("./core.js").Part} Part */
/** @typedef {{games: string[], converters: string[], help: boolean, language: string}} Wanted as Parts in src/app/host.h */

/**
 * @param {string} name
 * @returns {Promise<Part>}
 */
async function readPart(name) {
  const bytes = await fetchPart(name);
  return name.endsWith(".wasm")
    ? { module: await WebAssembly.compile(bytes) }
    : { texts: new TextDecoder().decode(bytes) };
}

export class Parts {
  /** In the order of installing, which a worker repeats. @type {Map<string, Part>} */
  installed = new Map();
  /** @type {Set<string>} */
  #modules = new Set();
  /** @type {Set<string>} */
  #languages = new Set();
  #hasHelp = false;
  /** @type {Promise<unknown>} */
  #lastLoad = Promise.resolve();
  #install;

  /** @param {(part: Part) => Promise<void>} install */
  constructor(install) {
    this.#install = install;
  }

  /** @param {Wanted} wanted */
  has({ games, converters, help, language }) {
    return (
      this.#languages.has(language) &&
      (this.#hasHelp || !help) &&
      [...games, ...converters].every((name) => this.#modules.has(name))
    );
  }

  /**
   * Loads run one after another, as each must know what the earlier ones brought.
   * @param {Wanted} wanted
   */
  load(wanted) {
    const load = this.#lastLoad.then(() => this.#load(wanted));
    this.#lastLoad = load.catch(() => {});
    return load;
  }

  /** @param {Wanted} wanted */
  async #load(wanted) {
    const modules = [...new Set([...this.#modules, ...wanted.games, ...wanted.converters])];
    const languages = [...new Set([...this.#languages, wanted.language])];
    const help = this.#hasHelp || wanted.help;
    // Texts go first, as a game looks up its items' names when it is installed.
    const names = [
      ...["page", ...(help ? ["help"] : []), ...modules].flatMap((owner) =>
        languages.map((language) => `${owner}.${language}.json`),
      ),
      ...modules.map((name) => `${name}.wasm`),
    ].filter((name) => !this.installed.has(name));

    for (const [index, part] of (await Promise.all(names.map(readPart))).entries()) {
      await this.#install(part);
      this.installed.set(names[index], part);
    }
    this.#modules = new Set(modules);
    this.#languages = new Set(languages);
    this.#hasHelp = help;
  }
}
