// Without a GPU, filling in pixels is most of a frame's cost, and few tests look at them. These run in the page.

/** Every frame is still laid out, sent to WebGL and checked by it, but its triangles colour nothing. */
export function skipPainting() {
  const { clear } = WebGL2RenderingContext.prototype;
  // Each frame starts by clearing. The session's storage outlasts a reload.
  WebGL2RenderingContext.prototype.clear = function (buffers) {
    const painting = sessionStorage.painting === "true";
    if (painting) this.disable(this.RASTERIZER_DISCARD);
    else this.enable(this.RASTERIZER_DISCARD);
    this.canvas.style.opacity = painting ? "" : "0"; // Or the browser would still copy it to the screen
    clear.call(this, buffers);
  };
}

export function setPainting(wanted) {
  sessionStorage.painting = wanted;
}

/** Whether the last frame went unpainted. */
export function isUnpainted() {
  const gl = document.querySelector("[data-view=canvas] canvas")?.getContext("webgl2");
  return Boolean(gl?.isEnabled(gl.RASTERIZER_DISCARD));
}
