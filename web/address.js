// Keeps the open scenario in the address, and follows back, forward and links.

/** As NavigationType in src/app/host.h. */
const LINK = 0;
const RELOAD = 1;
const HISTORY = 2;

/** Safari refuses more than 100 changes of the address in 30 seconds. */
const INTERVAL_MS = 320;

/**
 * A browser may refuse an address as too long, or as one too many. The page is right without it.
 * @param {"pushState" | "replaceState"} change
 * @param {{fragment: string, own: boolean}} entry
 */
function record(change, { fragment, own }) {
  try {
    history[change]({ own }, "", fragment);
  } catch (error) {
    console.warn(error);
  }
}

export class Address {
  /** @type {{fragment: string, own: boolean} | undefined} */
  #waiting;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {(link: string, navigation: number) => void} open */
  follow(open) {
    /** @param {number} typeIfOwn */
    const arrive = (typeIfOwn) => {
      this.#waiting = undefined;
      if (location.hash.length > 1) open(location.hash, history.state?.own ? typeIfOwn : LINK);
    };
    addEventListener("popstate", () => arrive(HISTORY));
    arrive(RELOAD);
  }

  /**
   * @param {string} fragment
   * @param {boolean} own whether it is the player's own page, and not a visited link
   * @param {boolean} newPage
   */
  show(fragment, own, newPage) {
    if (newPage) {
      this.#flush();
      record("pushState", { fragment, own });
      return;
    }
    this.#waiting = { fragment, own };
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
