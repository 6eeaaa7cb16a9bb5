// Draws a frame when something asks for one, and never otherwise.

/**
 * Dear ImGui reads this state before each frame to put it back afterwards, so it always reads the same. Asking
 * again would make the page wait until the GPU has finished the frame before.
 * @param {WebGL2RenderingContext} gl
 */
function cacheConstantParameters(gl) {
  const ask = gl.getParameter.bind(gl);
  /** @type {number[]} */
  const names = [gl.BLEND_SRC_RGB, gl.BLEND_DST_RGB, gl.BLEND_SRC_ALPHA, gl.BLEND_DST_ALPHA];
  names.push(gl.BLEND_EQUATION_RGB, gl.BLEND_EQUATION_ALPHA, gl.SCISSOR_BOX, gl.VIEWPORT);
  const known = new Map(names.map((name) => [name, ask(name)]));
  gl.getParameter = (name) => known.get(name) ?? ask(name);
}

export class Canvas {
  /** How many frames have been drawn, and how long the last one took in milliseconds. */
  statistics = { frames: 0, lastFrameMs: 0 };
  #canvas;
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
    const gl = canvas.getContext("webgl2");
    if (gl) cacheConstantParameters(gl);
    for (const query of [this.#dark, this.#touch]) query.addEventListener("change", this.drawSoon);
    this.#watchDensity();
    // Zooming resizes too, and so does a phone's keyboard, which must not cover the field.
    addEventListener("resize", () => {
      this.drawNow();
      document.querySelector(".editing")?.scrollIntoView({ block: "nearest" });
    });
    canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // Asks for the context back
      this.#setContextLost(true);
    });
    canvas.addEventListener("webglcontextrestored", () => this.#setContextLost(false));
  }

  drawSoon = () => {
    this.#request ||= requestAnimationFrame(this.drawNow);
  };

  drawNow = () => {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    const start = performance.now();
    const canvas = this.#canvas;
    const room = canvas.getBoundingClientRect();
    const width = Math.max(1, Math.round(room.width * devicePixelRatio));
    const height = Math.max(1, Math.round(room.height * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const screen = [width, height, devicePixelRatio, this.#dark.matches, this.#touch.matches];
    if (this.#call("frame", ...screen, this.#fonts.lacking)) this.drawSoon();
    this.statistics.frames += 1;
    this.statistics.lastFrameMs = performance.now() - start;
  };

  /** Moving the window to another screen changes the density without a resize. */
  #watchDensity() {
    const changed = () => {
      this.drawSoon();
      this.#watchDensity();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
  }

  /** @param {boolean} lost */
  #setContextLost(lost) {
    this.#call("set_context_lost", lost);
    this.drawSoon();
  }
}
