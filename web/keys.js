// What the keys mean.

/** How many times as far an arrow key goes with Shift. */
export const SHIFT_STEPS = 10;

/** These fields are no part of the scenario, so they keep the browser's own undo. */
const WITH_OWN_UNDO = ["search", "dialog.text"];

/**
 * Such a key is the browser's, unless it is a shortcut.
 * @param {KeyboardEvent} event
 */
export const hasModifier = (event) => event.altKey || event.ctrlKey || event.metaKey;

/**
 * The core's function for a shortcut. By character, not by the key's place: Y and Z swap on Czech and Slovak
 * keyboards, and AltGr is Ctrl with Alt.
 * @param {KeyboardEvent} event
 * @param {string} focused a control's id
 */
export function shortcutOf(event, focused) {
  if (event.key === "Escape") return "close_dialog";
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  const letter = event.key.toLowerCase();
  if (event.shiftKey && letter !== "z") return undefined;
  if (letter === "k") return "start_search";
  if (WITH_OWN_UNDO.includes(focused)) return undefined;
  if (letter === "z") return event.shiftKey ? "redo" : "undo";
  return letter === "y" && event.ctrlKey ? "redo" : undefined;
}
