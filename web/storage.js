// The saved state in localStorage. Any use of it may throw, and the core hears of that as no answer.

export const STATE_KEY = "vzorce";

/** @param {() => string} use */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const storage = {
  load: () => attempt(() => localStorage.getItem(STATE_KEY) ?? ""),

  /** @param {string} text */
  save: (text) =>
    attempt(() => {
      localStorage.setItem(STATE_KEY, text);
      return STATE_KEY;
    }),

  /** Under the first free one of vzorce.kept.1, vzorce.kept.2 and so on, unless one of them has it already. */
  backUp: () =>
    attempt(() => {
      const text = localStorage.getItem(STATE_KEY) ?? "";
      for (let number = 1; ; ++number) {
        const key = `${STATE_KEY}.kept.${number}`;
        if (localStorage.getItem(key) === null) localStorage.setItem(key, text);
        if (localStorage.getItem(key) === text) return key;
      }
    }),
};
