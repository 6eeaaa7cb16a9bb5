// Points at the plots, which the core reads out: by mouse, by finger, or by the arrow keys.
import { hasModifier, SHIFT_STEPS } from "./keys.js";
import { listenToMaps, mapOf } from "./map_gestures.js";

/** @typedef {{x: number, y: number}} Position in CSS pixels, from the window's corner */
/** @typedef {(position: Position, click?: boolean) => void} Point */

const NOWHERE = { x: -1, y: -1 };
/** A second tap this near to the first takes the point that the first one read out. */
const SECOND_TAP_DISTANCE = 24;
/** How far an arrow key moves. */
const KEY_STEP = 4;
/** A map moves this many times as far. */
const MAP_STEPS = 3;

/** @type {Record<string, Position | undefined>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** @param {Event} event */
const plotOf = ({ target }) =>
  target instanceof Element ? target.closest("[data-view=canvas] .plot > .control") : null;

/** @param {Point} point */
function followPointer(point) {
  /** @type {Position | undefined} */
  let tapped;
  let pointing = false;
  let byTouch = false;

  /** @param {PointerEvent} event */
  const follow = (event) => {
    byTouch = event.pointerType === "touch";
    if (plotOf(event)) point(event);
    else if (pointing) point(NOWHERE);
    pointing = Boolean(plotOf(event));
  };
  document.addEventListener("pointermove", follow);
  document.addEventListener("pointerdown", follow);
  document.addEventListener("click", (event) => {
    const again = tapped && Math.hypot(tapped.x - event.x, tapped.y - event.y) < SECOND_TAP_DISTANCE;
    if (plotOf(event) && (!byTouch || again)) point(byTouch && tapped ? tapped : event, true);
    tapped = plotOf(event) && !again ? { x: event.x, y: event.y } : undefined;
  });
}

/**
 * @param {Point} point
 * @param {import("./map_gestures.js").Move} move
 */
function followKeys(point, move) {
  /** From the plot's middle. @type {Position | undefined} */
  let offset;
  const within = (/** @type {number} */ value, /** @type {number} */ size) =>
    Math.max(1 - size / 2, Math.min(value, size / 2 - 1));

  document.addEventListener("keydown", (event) => {
    const box = plotOf(event)?.getBoundingClientRect();
    const click = event.key === "Enter";
    const arrow = click ? { x: 0, y: 0 } : ARROWS[event.key];
    if (!box || !arrow || hasModifier(event)) return;
    event.preventDefault();
    let step = KEY_STEP * (event.shiftKey ? SHIFT_STEPS : 1);
    if (mapOf(event)) {
      // The map moves instead, and the point stays in its middle.
      move(box, { x: -arrow.x * step * MAP_STEPS, y: -arrow.y * step * MAP_STEPS }, 1);
      step = 0;
    }
    offset = {
      x: within((offset?.x ?? 0) + arrow.x * step, box.width),
      y: within((offset?.y ?? 0) + arrow.y * step, box.height),
    };
    point({ x: box.x + box.width / 2 + offset.x, y: box.y + box.height / 2 + offset.y }, click);
  });
  document.addEventListener("focusout", () => {
    if (offset) point(NOWHERE);
    offset = undefined;
  });
}

/** @param {import("./core.js").Call} send */
export function listenToPlots(send) {
  /** @type {Point} */
  const point = ({ x, y }, click = false) => send("point", x * devicePixelRatio, y * devicePixelRatio, click);
  /** @type {import("./map_gestures.js").Move} */
  const move = (at, shift, zoom) =>
    send("move_map", ...[at.x, at.y, shift.x, shift.y].map((length) => length * devicePixelRatio), zoom);
  followPointer(point);
  followKeys(point, move);
  listenToMaps(move);
}
