// The canvas starts with a small font, and gets a wide one when a text needs it. A page with letters that
// neither has is shown in the plain view, where the browser draws them.
import { fetchPart } from "./files.js";

const FAMILY = "Vzorce Inter";
/** Matches a character that must be readable, and that a font lacks. @param {string} coverage */
const lackedBy = (coverage) => new RegExp(`(?![${coverage}])[\\p{L}\\p{N}\\p{M}\\p{P}\\p{S}]`, "u");
const NOT_BASIC = lackedBy(FONT_COVERAGE.basic);
const NOT_WIDE = lackedBy(FONT_COVERAGE.basic + FONT_COVERAGE.wide);

/** Both fonts have ASCII, and those two tests are slow. @param {string} text */
const beyondAscii = (text) => text.replace(/[ -~]+/g, "");

/** For the text of a field that is being edited. @param {BufferSource} font */
export const addOverlayFont = (font) => document.fonts.add(new FontFace(FAMILY, font));

export class Fonts {
  /** Whether the canvas cannot show the page's present texts. */
  lacking = false;
  /** @type {"absent" | "requested" | "failed"} */
  #wide = "absent";
  #text = "";
  #needsWide = false;
  #addToCanvas;
  #redraw;

  /**
   * @param {(regular: Uint8Array, bold: Uint8Array) => void} addToCanvas
   * @param {() => void} redraw
   */
  constructor(addToCanvas, redraw) {
    this.#addToCanvas = addToCanvas;
    this.#redraw = redraw;
  }

  /**
   * A page that the basic font covered needs no new check while it covers the changes too.
   * @param {string} changes
   */
  mustCheck = (changes) => this.#needsWide || NOT_BASIC.test(beyondAscii(changes));

  /** @param {string} all that the page shows */
  check(all) {
    const text = (this.#text = beyondAscii(all));
    const needsWide = (this.#needsWide = NOT_BASIC.test(text));
    if (needsWide && this.#wide === "absent") this.#loadWide();
    const lacking = needsWide && (this.#wide === "failed" || NOT_WIDE.test(text));
    if (lacking !== this.lacking) this.#redraw();
    this.lacking = lacking;
  }

  async #loadWide() {
    this.#wide = "requested";
    try {
      const [regular, bold] = await Promise.all(["regular.otf", "bold.otf"].map(fetchPart));
      this.#addToCanvas(new Uint8Array(regular), new Uint8Array(bold));
      addOverlayFont(regular);
    } catch (error) {
      console.warn(error);
      this.#wide = "failed";
      this.check(this.#text);
    }
  }
}
