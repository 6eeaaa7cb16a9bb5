// Turns what happens to the HTML controls into commands for the core. Browser keys are left alone.
import { hasModifier, SHIFT_STEPS, shortcutOf } from "./keys.js";
import { listenToPlots } from "./plots.js";

/**
 * @typedef {object} Page
 * @property {import("./mirror.js").Mirror} mirror
 * @property {import("./core.js").Call} send calls the core, and asks for a frame if it needs one
 * @property {() => void} drawNow
 * @property {() => void} drawSoon
 */

/** @param {EventTarget | null} target */
const controlOf = (target) => (target instanceof Element ? target.closest(".control") : null);

/** @param {EventTarget | null} target */
export const idOf = (target) => controlOf(target)?.getAttribute("data-control") ?? "";

/**
 * @param {EventTarget | null} target
 * @returns {target is HTMLInputElement | HTMLTextAreaElement}
 */
export const isField = (target) =>
  target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === "text");

/** @param {EventTarget | null} target */
const inDialog = (target) => target instanceof Element && Boolean(target.closest(".dialog"));

/** The id of the field that shows its own text. */
export const editing = () => idOf(document.querySelector(".editing"));

/** @param {Page} page */
function listenToControls({ mirror, send, drawNow, drawSoon }) {
  // A drag that selects a dialog's text may end outside it, and is no click beside it.
  let pressedInDialog = false;
  document.addEventListener("pointerdown", ({ target }) => (pressedInDialog = inDialog(target)));
  document.addEventListener("click", ({ target }) => {
    const control = controlOf(target);
    if (control?.matches("button, [type=checkbox]")) {
      send("act", idOf(control), "");
    } else if (mirror.find("dialog") && !inDialog(target) && !pressedInDialog) {
      send("close_dialog");
    }
    drawNow(); // A phone only raises its keyboard for a focus that moves during the tap
  });
  document.addEventListener("input", ({ target }) => {
    if (isField(target)) send("act", idOf(target), target.value);
  });
  document.addEventListener("submit", (event) => event.preventDefault());
  document.addEventListener("focusin", ({ target }) => {
    if (!isField(target)) return;
    target.classList.add("editing");
    drawSoon();
  });
  document.addEventListener("focusout", ({ target }) => {
    if (!isField(target)) return;
    target.classList.remove("editing");
    drawSoon();
  });
  document.addEventListener("scroll", drawSoon, { capture: true, passive: true });
}

/**
 * Selects a number when its field gets the focus, so that typing replaces it.
 * @param {Page} page
 */
function selectNumbersOnFocus({ mirror }) {
  /** @param {EventTarget | null} target */
  const isNumber = (target) => isField(target) && mirror.find(idOf(target))?.node.steps;
  document.addEventListener(
    "focusin",
    ({ target }) => isField(target) && isNumber(target) && target.select(),
  );
  // Safari would drop that selection at the end of the press that gave the focus.
  let hadFocus = true;
  document.addEventListener("mousedown", ({ target }) => (hadFocus = target === document.activeElement));
  document.addEventListener(
    "mouseup",
    (event) => !hadFocus && isNumber(event.target) && event.preventDefault(),
  );
}

/**
 * Moves the focus up or down a list. False outside one.
 * @param {Element} from
 * @param {number} direction
 */
function moveAlongList(from, direction) {
  const list = from.closest(".dialog, .navigation") ?? from.closest("[data-id=suggestions]")?.parentElement;
  const entries = [...(list?.querySelectorAll(".field .control, .link > .control") ?? [])];
  const next = entries[entries.indexOf(from) + direction];
  if (next instanceof HTMLElement) next.focus();
  return Boolean(list);
}

/**
 * The columns that an arrow moves by, once it has nowhere to go within the text.
 * @param {KeyboardEvent} event
 */
function columnsFor(event) {
  const { key, target, shiftKey } = event;
  const columns = hasModifier(event) || shiftKey ? undefined : { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (!columns || !isField(target)) return columns;
  const atTheEdge = columns < 0 ? target.selectionStart === 0 : target.selectionEnd === target.value.length;
  return atTheEdge ? columns : undefined;
}

/** @param {Page} page */
function listenToKeys({ mirror, send, drawNow }) {
  document.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    const control = controlOf(event.target);
    const id = idOf(control);
    const command = shortcutOf(event, id);
    const direction = hasModifier(event) ? undefined : { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (command) {
      send(command);
    } else if (direction && mirror.find(id)?.node.steps) {
      send("step", id, direction * (event.shiftKey ? SHIFT_STEPS : 1));
    } else if (mirror.find(id)?.node.across && columnsFor(event)) {
      send("move_across", id, columnsFor(event) ?? 0);
    } else if (event.key === "Enter" && control instanceof HTMLInputElement) {
      send("submit", id);
      if (matchMedia("(pointer: coarse)").matches) control.blur(); // The keyboard hides the answer
    } else if (!direction || !control || !moveAlongList(control, -direction)) {
      return;
    }
    event.preventDefault();
    drawNow();
  });
}

/** @param {Page} page */
export function listen(page) {
  listenToControls(page);
  selectNumbersOnFocus(page);
  listenToKeys(page);
  listenToPlots(page.send);
}
