// Drags and zooms a map: by mouse and wheel, by one finger or two, or by keys.
import { hasModifier } from "./keys.js";

/** @typedef {import("./plots.js").Position} Position */
/** @typedef {(at: Position, shift: Position, zoom: number) => void} Move */

const STILL = { x: 0, y: 0 };
/** A press that stays within this distance is a click. */
const CLICK_DISTANCE = 6;
/** The wheel doubles the scale over this many pixels. */
const DOUBLING_PIXELS = 300;
const PIXELS_PER_LINE = 40;

/** @type {Record<string, number | undefined>} */
const ZOOM_KEYS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };

/** @param {Event} event */
export const mapOf = ({ target }) =>
  target instanceof Element ? target.closest("[data-view=canvas] [data-movable]") : null;

/** @param {Map<number, Position>} pointers */
function gripOf(pointers) {
  const [first, second = first] = pointers.values();
  const width = Math.hypot(first.x - second.x, first.y - second.y);
  return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2, width };
}

/** @param {Move} move */
function followPointers(move) {
  /** @type {Map<number, Position>} */
  const pointers = new Map();
  let travelled = 0;
  document.addEventListener("pointerdown", (event) => {
    if (pointers.size === 0) travelled = 0;
    mapOf(event)?.setPointerCapture(event.pointerId);
    if (mapOf(event)) pointers.set(event.pointerId, { x: event.x, y: event.y });
  });
  document.addEventListener("pointermove", ({ pointerId, x, y }) => {
    if (!pointers.has(pointerId)) return;
    const before = gripOf(pointers);
    const after = gripOf(pointers.set(pointerId, { x, y }));
    const shift = { x: after.x - before.x, y: after.y - before.y };
    travelled += Math.hypot(shift.x, shift.y);
    move(after, shift, before.width > 0 ? after.width / before.width : 1);
  });
  document.addEventListener("lostpointercapture", ({ pointerId }) => pointers.delete(pointerId));
  document.addEventListener(
    "click",
    (event) => mapOf(event) && travelled > CLICK_DISTANCE && event.stopPropagation(),
    {
      capture: true,
    },
  );
}

/** @param {Move} move */
export function listenToMaps(move) {
  followPointers(move);
  /** @param {WheelEvent} event */
  const turnWheel = (event) => {
    event.preventDefault();
    move(event, STILL, 2 ** ((-event.deltaY * (event.deltaMode ? PIXELS_PER_LINE : 1)) / DOUBLING_PIXELS));
  };
  // On the document, this listener would make all scrolling wait for the page.
  document.addEventListener("pointerover", (event) =>
    /** @type {HTMLElement | null} */ (mapOf(event))?.addEventListener("wheel", turnWheel, {
      passive: false,
    }),
  );
  document.addEventListener("keydown", (event) => {
    const box = mapOf(event)?.getBoundingClientRect();
    const zoom = ZOOM_KEYS[event.key];
    if (box && zoom && !hasModifier(event))
      move({ x: box.x + box.width / 2, y: box.y + box.height / 2 }, STILL, zoom);
  });
}
