// Keeps the open page in the address, and follows back, forward and links.

/**
 * What an entry of the tab's history remembers.
 * @typedef {object} State
 * @property {string} [link] the open page, which the address may not show yet
 * @property {number} [id] given once a dialog has opened over it
 * @property {number} [over] in a dialog's entry, the id of the page's
 * @property {boolean} [own] release 1 showed the player's own page as a whole scenario, and marked it so
 */

/** Safari refuses more than 100 changes of the history in 30 seconds. */
const INTERVAL_MS = 400;
/** The browser lists every address as a visited page, so an edited scenario gets its own only after a pause. */
const PAUSE_MS = 2000;
/** Where a dialog fills the screen, and Back is expected to close it. */
const PHONE = "(pointer: coarse), (width < 1080px)";

/** @returns {State} */
const currentState = () => history.state ?? {};

/** @param {string} link */
const pageOf = (link) => link.split("?")[0];

export class Address {
  /** The open page. Empty until the core has shown one for this entry. */
  #link = "";
  /** The `over` of the present entry, kept until the browser has left it. @type {number | undefined} */
  #over;
  /** The link of the entry before a dialog's. */
  #linkBelow = "";
  #dialogOpen = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #stateTimer;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #addressTimer;

  /**
   * @param {(link: string) => void} open
   * @param {() => void} closeDialog
   */
  follow(open, closeDialog) {
    const arrive = () => {
      const { link, id, over, own } = currentState();
      const leftDialog = id !== undefined && id === this.#over;
      this.#over = over;
      if (leftDialog) {
        this.#write();
        // A closed dialog leaves its entry for the next one, and Back must not stop for that.
        if (this.#dialogOpen) closeDialog();
        else history.back();
        return;
      }
      this.#link = "";
      this.#stopTimers();
      if (location.hash.length > 1)
        open(own ? `#/${pageOf(location.hash).slice(1)}` : (link ?? location.hash));
    };
    addEventListener("popstate", arrive);
    // The player may be on the way to the address bar.
    addEventListener("blur", () => this.#catchUp());
    document.addEventListener("visibilitychange", () => this.#catchUp());
    arrive();
  }

  /**
   * @param {string} link
   * @param {boolean} newPage
   */
  show(link, newPage) {
    const edited = !newPage && pageOf(link) === pageOf(this.#link);
    // A new page takes a dialog's entry, unless that holds edits which Back should return to.
    const spare = this.#over !== undefined && this.#link === this.#linkBelow;
    if (newPage && !spare) {
      this.#catchUp();
      this.#link = link;
      this.#record("pushState", {}, link);
    } else if (edited) {
      this.#link = link;
      this.#writeLater();
    } else {
      this.#link = link;
      this.#write(newPage ? {} : undefined);
    }
  }

  /** @param {boolean} open */
  showDialog(open) {
    if (open && !this.#dialogOpen && this.#over === undefined && matchMedia(PHONE).matches) {
      const id = Date.now();
      this.#write({ id });
      this.#linkBelow = this.#link;
      this.#record("pushState", { over: id }, this.#link);
    }
    this.#dialogOpen = open;
  }

  #writeLater() {
    // The state is enough for a reload, and for coming back.
    this.#stateTimer ??= setTimeout(() => {
      this.#stateTimer = undefined;
      this.#record("replaceState", { ...currentState(), link: this.#link });
    }, INTERVAL_MS);
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => this.#write(), PAUSE_MS);
  }

  #catchUp() {
    if (this.#addressTimer !== undefined) this.#write();
  }

  /** @param {State} state */
  #write({ id, over } = currentState()) {
    this.#stopTimers();
    this.#record("replaceState", { id, over }, this.#link);
  }

  #stopTimers() {
    clearTimeout(this.#stateTimer);
    clearTimeout(this.#addressTimer);
    this.#stateTimer = this.#addressTimer = undefined;
  }

  /**
   * A browser may refuse an address as too long, or as one too many. The page is right without it.
   * @param {"pushState" | "replaceState"} change
   * @param {State} state
   * @param {string} [link] left out, the address stays
   */
  #record(change, state, link) {
    try {
      history[change](state, "", link || undefined);
      this.#over = state.over;
    } catch (error) {
      console.warn(error);
    }
  }
}
