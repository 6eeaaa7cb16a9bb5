// Splits the catalogues into the files that the page fetches: in each language one for the page itself, one for its help,
// and one for each of its modules.
import fs from "node:fs";
import path from "node:path";

/** @typedef {Record<string, string>} Texts patterns by their keys */
/** @typedef {{names?: Texts, texts?: Texts}} Catalogue */

/** @typedef {Record<string, Buffer>} Modules the shared libraries, by their names */

const FALLBACK = "en";

/** @param {string} folder with locales.json and a catalogue for each of its languages */
export function readLanguages(folder) {
  /** @param {string} name */
  const read = (name) => JSON.parse(fs.readFileSync(path.join(folder, `${name}.json`), "utf8"));
  /** @type {Record<string, {input_only?: boolean}>} */
  const locales = read("locales");
  /** @type {Record<string, Catalogue>} */
  const catalogues = Object.fromEntries(Object.keys(locales).map((code) => [code, read(code)]));
  return { locales, catalogues, shown: Object.keys(locales).filter((code) => !locales[code].input_only) };
}

/**
 * The titles of all games and calculators, and the line about each game, belong to the page, which lists them before
 * their games are loaded.
 * @param {string} key
 * @param {Modules} modules
 */
function gameOf(key, modules) {
  const [first] = key.split(".");
  return modules[first] && !/^\w+((\.\w+)?\.title|\.about)$/.test(key) ? first : "page";
}

/** The late part of each calculator that has one, by its id. */
function readLateParts() {
  const header = fs.readFileSync(new URL("../../src/games/game_ids.h", import.meta.url), "utf8");
  const parts = [...header.matchAll(/\{"(\w+)",\s*"([\w. ]+\.\w+)"\}/g)];
  return new Map(parts.flatMap(([, part, ids]) => ids.split(" ").map((id) => [id, part])));
}

const LATE_PARTS = readLateParts();

/**
 * A text that only one of its game's modules uses is loaded with that. A module uses the keys that it holds, and the
 * labels of its calculators, which are found by name.
 * @param {string} key
 * @param {Modules} modules
 */
function ownerOf(key, modules) {
  if (key.startsWith("help.")) return "help";
  const game = gameOf(key, modules);
  const written = key.replace(/\.note$/, "");
  const users = new Set(
    Object.keys(modules).filter((name) => name.startsWith(game) && modules[name].includes(written)),
  );
  const label = key.match(/^(.+?)\.(in|out|about)\b/);
  if (label) users.add((label[2] !== "about" && LATE_PARTS.get(label[1])) || game);
  return users.size === 1 ? [...users][0] : game;
}

/**
 * @param {Texts | undefined} texts
 * @param {(key: string) => boolean} wanted
 */
const only = (texts = {}, wanted) => Object.fromEntries(Object.entries(texts).filter(([key]) => wanted(key)));

/**
 * The files OWNER.LANGUAGE.json, as add_catalogues takes them. Each has the names in every language, as a player
 * may type any, and the English texts that its own language lacks.
 * @param {ReturnType<typeof readLanguages>} languages
 * @param {Modules} modules
 */
export function textFiles({ catalogues, shown }, modules) {
  const owners = new Map(
    Object.keys(catalogues[FALLBACK].texts ?? {}).map((key) => [key, ownerOf(key, modules)]),
  );

  /** @type {Record<string, Buffer>} */
  const files = {};
  for (const owner of ["page", "help", ...Object.keys(modules)]) {
    const isOwn = (/** @type {string} */ key) => owners.get(key) === owner;
    const isOwnName = (/** @type {string} */ key) => gameOf(key, modules) === owner;
    for (const language of shown) {
      /** @type {Record<string, Catalogue>} */
      const file = {};
      for (const [code, { names }] of Object.entries(catalogues))
        file[code] = { names: only(names, isOwnName) };
      const translated = catalogues[language].texts ?? {};
      file[FALLBACK].texts = only(catalogues[FALLBACK].texts, (key) => isOwn(key) && !translated[key]);
      file[language].texts = only(translated, isOwn);
      files[`${owner}.${language}.json`] = Buffer.from(JSON.stringify(file));
    }
  }
  return files;
}

/** @param {string} text */
const escapeHtml = (text) => text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

/**
 * Fills each {page.KEY} with its text in every language, as it is shown when nothing else has loaded.
 * @param {string} html
 * @param {ReturnType<typeof readLanguages>} languages
 */
export function fillInTexts(html, { catalogues, shown }) {
  return html.replace(/\{(page\.\w+)\}/g, (_, key) =>
    shown
      .map((code) => [code, catalogues[code].texts?.[key]])
      .map(([code, text]) => (text ? `<p lang="${code}">${escapeHtml(text)}</p>` : ""))
      .join(""),
  );
}
