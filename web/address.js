// Keeps the open page in the address, and follows back, forward and links.

/** Safari refuses more than 100 changes of the address in 30 seconds. */
const INTERVAL_MS = 320;

/**
 * A browser may refuse an address as too long, or as one too many. The page is right without it.
 * @param {"pushState" | "replaceState"} change
 * @param {string} fragment
 */
function record(change, fragment) {
  try {
    history[change](null, "", fragment);
  } catch (error) {
    console.warn(error);
  }
}

export class Address {
  /** @type {string | undefined} */
  #waiting;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {(link: string) => void} open */
  follow(open) {
    const arrive = () => {
      this.#waiting = undefined;
      // Release 1 showed the player's own page as a whole scenario, and marked it in the history.
      const link = history.state?.own ? `#/${location.hash.slice(1).split("?")[0]}` : location.hash;
      if (location.hash.length > 1) open(link);
    };
    addEventListener("popstate", arrive);
    arrive();
  }

  /**
   * @param {string} fragment
   * @param {boolean} newPage
   */
  show(fragment, newPage) {
    if (newPage) {
      this.#flush();
      record("pushState", fragment);
      return;
    }
    this.#waiting = fragment;
    if (this.#timer === undefined) this.#flush();
  }

  #flush() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#waiting) {
      record("replaceState", this.#waiting);
      this.#waiting = undefined;
      this.#timer = setTimeout(() => this.#flush(), INTERVAL_MS);
    }
  }
}
