// Keeps real HTML in step with the page's tree. Over the canvas it is invisible, and each control lies on its
// painted copy, so that the browser does the typing, the focus, the scrolling and the reading aloud. Without the
// canvas it is the page.
import { kinds, PageElement, set } from "./elements.js";

/** @typedef {import("./elements.js").Node} Node */

/**
 * @typedef {object} View
 * @property {string} language
 * @property {string} theme
 * @property {number} textPercent
 * @property {number} accent
 * @property {number} fieldTextSize
 * @property {number} zoom the text size that the canvas has room for
 * @property {string} focus
 * @property {number} focusSerial
 */

/** The numbers of a Placement in src/ui/overlay.h. */
const PLACEMENT_SIZE = 10;
/** Typing must pause this long before the answer is read aloud. */
const ANNOUNCE_MS = 700;

/**
 * @param {HTMLElement} element
 * @param {Float64Array} box x, y, width and height; no width leaves the element where the style sheet puts it
 * @param {string} more
 */
function position(element, [x, y, width, height], more = "") {
  set(element, "style", width > 0 && `left:${x}px;top:${y}px;width:${width}px;height:${height}px;${more}`);
}

/**
 * @param {PageElement} element
 * @param {Float64Array} placements of all elements, or none
 * @param {number} start of its own
 */
function place(element, placements, start) {
  const { root, control, placement } = element;
  let same = 0;
  while (same < PLACEMENT_SIZE && placement[same] === placements[start + same]) ++same;
  if (same === PLACEMENT_SIZE) return;
  const numbers = (element.placement = placements.slice(start, start + PLACEMENT_SIZE));
  const [box, controlBox] = [numbers.subarray(0, 4), numbers.subarray(4, 8)];
  const [, , width, height] = box;
  const [content, contentWidth] = numbers.subarray(8);
  const scrolls = content > height + 1 || contentWidth > width + 1;
  // Otherwise the browser would bring the old offset back once the pane scrolls again.
  if (!scrolls && root.classList.contains("scrolls")) root.scrollTo(0, 0);
  root.classList.toggle("pane", content > 0);
  root.classList.toggle("scrolls", scrolls);
  root.classList.toggle("sideways", contentWidth > 0);
  position(root, box, scrolls ? `--content:${content}px;--content-width:${contentWidth}px` : "");
  if (control) position(control, controlBox);
}

/**
 * Puts in each child that came as 0, because it is the one that the last tree had there.
 * @param {Node} node
 * @param {Node | undefined} last
 * @returns {Node}
 */
function complete(node, last) {
  const before = last?.children ?? [];
  node.children &&= node.children.map((child, index) =>
    child ? complete(child, before[index]) : before[index],
  );
  return node;
}

/**
 * Keeps the elements of every node that stays, so that the focus and a half-typed letter stay too.
 * @param {PageElement} element
 * @param {Node} node
 * @param {boolean} isHead whether it is a table's first row
 */
function reconcile(element, node, isHead = false) {
  element.update(node);
  const earlier = new Map(element.children.map((child) => [child.key, child]));
  let unnamed = 0;
  const children = (node.children ?? []).map((child, index) => {
    const shape = kinds[child.role].onlyIfItActs ? child.acts : "";
    const key = `${child.role} ${child.id ?? unnamed++} ${shape}`;
    const known = earlier.get(key);
    const childView = known ?? new PageElement(key, child, isHead ? "head" : node.role);
    earlier.delete(key);
    if (known?.node !== child) reconcile(childView, child, node.role === "table" && index === 0);
    return childView;
  });
  for (const gone of earlier.values()) gone.root.remove();
  /** @type {ChildNode | null} */
  let next = element.tail;
  for (const { root } of children.toReversed()) {
    if (root.parentNode !== element.root || root.nextSibling !== next) element.root.insertBefore(root, next);
    next = root;
  }
  element.children = children;
}

/**
 * @param {PageElement} element
 * @param {PageElement[]} all
 * @returns {PageElement[]} it and all below it, parents first
 */
function flatten(element, all = []) {
  all.push(element);
  for (const child of element.children) flatten(child, all);
  return all;
}

/**
 * Brings a dialog's current choice into view, and returns the control to start at.
 * @param {HTMLElement} dialog
 * @returns {HTMLElement | null}
 */
function firstControlOf(dialog) {
  /** @type {(selector: string) => HTMLElement | null} */
  const first = (selector) => dialog.querySelector(selector);
  const choice = first("[aria-current=true]");
  choice?.scrollIntoView({ block: "nearest" });
  // On a phone, a filter's keyboard would hide the list.
  const typing = matchMedia("(pointer: fine)").matches || !first(".link");
  return (typing ? first(".field input") : null) ?? choice ?? first(".section button") ?? first("button");
}

/**
 * @param {View} view
 * @param {boolean} overlay whether the HTML lies over the canvas
 */
function styleDocument(view, overlay) {
  const html = document.documentElement;
  const accent = `#${view.accent.toString(16).padStart(6, "0")}`;
  const variables = `--accent:${accent};--field-text:${view.fieldTextSize}px;--zoom:${view.zoom}`;
  set(html, "lang", view.language);
  set(html, "data-theme", view.theme);
  set(html, "data-view", overlay ? "canvas" : "plain");
  set(html, "style", overlay ? variables : `font-size:${view.textPercent}%`);
}

export class Mirror {
  #page = new PageElement("page", { role: "page" }, "");
  /** @type {PageElement[]} */
  #elements = [];
  /** @type {Map<string, PageElement>} */
  #byId = new Map();
  #focusSerial = 0;
  #announcer;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #announcing;

  /**
   * @param {HTMLElement} holder
   * @param {HTMLElement} announcer a live region
   */
  constructor(holder, announcer) {
    holder.append(this.#page.root);
    this.#announcer = announcer;
  }

  get tree() {
    return this.#page.node;
  }

  /** @param {string | undefined} id */
  find = (id) => this.#byId.get(id ?? "");

  /**
   * @param {Node | undefined} tree if it has changed
   * @param {View} view
   * @param {Float64Array} placements none for the plain view
   */
  show(tree, view, placements) {
    const addressBefore = this.#page.node.address;
    if (tree) this.#update(tree);
    const overlay = placements.length > 0;
    if (overlay && placements.length !== this.#elements.length * PLACEMENT_SIZE)
      throw new Error("the placements do not match the tree");
    styleDocument(view, overlay);
    this.#elements.forEach((element, i) => place(element, placements, i * PLACEMENT_SIZE));
    // Typing or ticking changes an input even when its node stays the same. This comes after all other
    // changes, as a new text in the focused field makes the browser lay the page out at once.
    if (tree) for (const element of this.#elements) element.showValue();

    if (this.#page.node.address !== addressBefore) {
      for (const pane of document.querySelectorAll(".main.pane, .main .pane")) pane.scrollTo(0, 0);
      scrollTo(0, 0);
      if (overlay)
        document.querySelector(".navigation [aria-current=true]")?.scrollIntoView({ block: "nearest" });
      // As on any new page, Tab and a screen reader go on from its top, and not through the rest of the list.
      if (addressBefore !== undefined) this.find("title")?.root.focus();
    }
    if (view.focusSerial !== this.#focusSerial) {
      this.#focusSerial = view.focusSerial;
      this.#focus(view.focus);
    }
  }

  /** @param {Node} tree */
  #update(tree) {
    Object.assign(kinds, tree.kinds);
    reconcile(this.#page, complete(tree, this.tree));
    this.#elements = flatten(this.#page);
    this.#byId.clear();
    for (const element of this.#elements) if (element.node.id) this.#byId.set(element.node.id, element);
    if (document.title !== tree.label) document.title = tree.label ?? "";
    const dialog = this.find("dialog");
    for (const element of this.#page.children) element.root.inert = Boolean(dialog) && element !== dialog;
    clearTimeout(this.#announcing);
    this.#announcing = setTimeout(() => this.#announce(), ANNOUNCE_MS);
  }

  /** @param {string} id */
  #focus(id) {
    const element = this.find(id);
    if (!element) return;
    const target = id === "dialog" ? firstControlOf(element.root) : (element.control ?? element.root);
    if (id === "answer") target?.scrollIntoView({ block: "start" });
    target?.focus({ preventScroll: id === "answer" });
    const isLine = target instanceof HTMLInputElement && target.type === "text";
    if (isLine || (target instanceof HTMLTextAreaElement && id === "dialog.text")) target.select();
  }

  #announce() {
    const headlines = this.#elements.filter(({ node }) => node.on && node.id?.startsWith("out."));
    const words =
      this.find("toast")?.node.label ??
      this.find("error")?.node.label ??
      headlines.map(({ node }) => `${node.label}: ${node.value}.`).join(" ");
    if (this.#announcer.textContent !== words) this.#announcer.textContent = words;
  }
}
