// The saved documents in localStorage. Any use of it may throw, and the core hears of that as no answer.

/** Format 1 kept everything under this key, and a tab of that release knows no other. */
const FORMAT_1_KEY = "vzorce";
const PREFIX = "vzorce/";

/** @param {string | null} key of a storage event; null when all were cleared */
export const isDocumentKey = (key) => key === null || key.startsWith(PREFIX);

/** @param {() => string} use */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** What a player would miss: an account of their own, or a named scenario. */
const OWN_DATA = /^account\/.+\/\d+$|^scenario\//;

let askedToPersist = false;

/** Asks the browser not to clear the storage when the disk runs short. Firefox passes the question on. */
function askToPersist() {
  if (!askedToPersist) navigator.storage?.persist?.().catch(console.warn);
  askedToPersist = true;
}

export const storage = {
  /** Retention in src/app/host.h. Every browser on an iPhone has Safari's rules, whoever its vendor. */
  retention() {
    if (!/^Apple|iPhone|iPad/.test(`${navigator.vendor} ${navigator.userAgent}`)) return "lasting";
    return matchMedia("(display-mode: standalone)").matches ? "separate" : "expiring";
  },

  keys: () =>
    attempt(() =>
      JSON.stringify(
        Object.keys(localStorage)
          .filter(isDocumentKey)
          .map((key) => key.slice(PREFIX.length)),
      ),
    ),

  /** @param {string} key */
  load: (key) => attempt(() => localStorage.getItem(PREFIX + key) ?? ""),

  loadFormat1: () => attempt(() => localStorage.getItem(FORMAT_1_KEY) ?? ""),

  /**
   * @param {string} key
   * @param {string} text
   */
  save: (key, text) =>
    attempt(() => {
      if (text) localStorage.setItem(PREFIX + key, text);
      else localStorage.removeItem(PREFIX + key);
      if (OWN_DATA.test(key)) askToPersist();
      return key;
    }),

  /**
   * Under the first free one of vzorce.kept.1, vzorce.kept.2 and so on, unless one of them has it already.
   * @param {string} key
   */
  backUp: (key) =>
    attempt(() => {
      const text = localStorage.getItem(PREFIX + key) ?? "";
      for (let number = 1; ; ++number) {
        const backup = `vzorce.kept.${number}`;
        if (localStorage.getItem(backup) === null) localStorage.setItem(backup, text);
        if (localStorage.getItem(backup) === text) return backup;
      }
    }),
};
