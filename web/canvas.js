// Draws a frame when something asks for one, and never otherwise.

/**
 * Dear ImGui reads this state before each frame to put it back afterwards, so it always reads the same. Asking
 * again would make the page wait until the GPU has finished the frame before.
 * @param {WebGL2RenderingContext} gl
 */
function cacheConstantParameters(gl) {
  const ask = WebGL2RenderingContext.prototype.getParameter.bind(gl);
  /** @type {number[]} */
  const names = [gl.BLEND_SRC_RGB, gl.BLEND_DST_RGB, gl.BLEND_SRC_ALPHA, gl.BLEND_DST_ALPHA];
  names.push(gl.BLEND_EQUATION_RGB, gl.BLEND_EQUATION_ALPHA, gl.SCISSOR_BOX, gl.VIEWPORT);
  const known = new Map(names.map((name) => [name, ask(name)]));
  gl.getParameter = (name) => known.get(name) ?? ask(name);
}

/** @type {WebGLContextAttributes} */
const CONTEXT_ATTRIBUTES = { alpha: false, depth: false, antialias: false };

export class Canvas {
  /** @type {() => void} */
  #onOpened = () => {};
  /** How many frames have been drawn, and how long the last one took in milliseconds. */
  statistics = { frames: 0, lastFrameMs: 0 };
  /** Resolves once the core has a view that paints, which is never without WebGL 2. @type {Promise<void>} */
  opened = new Promise((resolve) => (this.#onOpened = resolve));
  #canvas;
  #gl;
  /** Whether the core was last told that it has the context. */
  #hasContext = false;
  #call;
  #fonts;
  #request = 0;
  #dark = matchMedia("(prefers-color-scheme: dark)");
  #touch = matchMedia("(pointer: coarse)");

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./core.js").Call} call
   * @param {import("./fonts.js").Fonts} fonts
   */
  constructor(canvas, call, fonts) {
    this.#fonts = fonts;
    this.#canvas = canvas;
    this.#call = call;
    this.#gl = canvas.getContext("webgl2", CONTEXT_ATTRIBUTES);
    for (const query of [this.#dark, this.#touch]) query.addEventListener("change", this.drawSoon);
    this.#watchDensity();
    // Zooming resizes too, and so does a phone's keyboard, which must not cover the field.
    addEventListener("resize", () => {
      this.drawNow();
      document.querySelector(".editing")?.scrollIntoView({ block: "nearest" });
    });
    canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // Asks for the context back
      this.drawNow();
    });
    canvas.addEventListener("webglcontextrestored", this.drawSoon);
  }

  drawSoon = () => {
    this.#request ||= requestAnimationFrame(this.drawNow);
  };

  drawNow = () => {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    const start = performance.now();
    try {
      this.#followContext(); // This comes first, as opening SDL's window resizes the canvas
      const screen = [...this.#fitToWindow(), devicePixelRatio, this.#dark.matches, this.#touch.matches];
      if (this.#call("frame", ...screen, this.#fonts.lacking)) this.drawSoon();
    } catch (error) {
      // A context that is lost in the middle of a call gives null for objects, which Emscripten does not expect.
      if (!(error instanceof TypeError && this.#hasContext && this.#gl?.isContextLost())) throw error;
      this.drawSoon();
    }
    this.statistics.frames += 1;
    this.statistics.lastFrameMs = performance.now() - start;
  };

  /** Returns the canvas's new size in pixels. */
  #fitToWindow() {
    const canvas = this.#canvas;
    const room = canvas.getBoundingClientRect();
    const width = Math.max(1, Math.round(room.width * devicePixelRatio));
    const height = Math.max(1, Math.round(room.height * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    return [width, height];
  }

  /** Moving the window to another screen changes the density without a resize. */
  #watchDensity() {
    const changed = () => {
      this.drawSoon();
      this.#watchDensity();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
  }

  /** The context may be lost before any event says so, even before the first frame. */
  #followContext() {
    const gl = this.#gl;
    if (!gl || gl.isContextLost() !== this.#hasContext) return;
    this.#hasContext = !this.#hasContext;
    if (!this.#hasContext) {
      this.#call("lose_context");
    } else if (this.#call("gain_context")) {
      cacheConstantParameters(gl);
      this.#onOpened();
    }
  }
}
