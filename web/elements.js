// The HTML for each node of the page's tree (src/app/view_model/node.h). Texts only ever become text nodes.

/**
 * @typedef {object} Node
 * @property {string} role
 * @property {string} [id]
 * @property {string} [label]
 * @property {string} [value]
 * @property {string} [placeholder]
 * @property {string} [unit]
 * @property {string} [hint]
 * @property {string} [error]
 * @property {string} [tone]
 * @property {string} [url]
 * @property {boolean} [movable]
 * @property {boolean} [on]
 * @property {boolean} [stale]
 * @property {boolean} [numeric]
 * @property {boolean} [acts]
 * @property {boolean} [steps]
 * @property {boolean} [across]
 * @property {boolean} [primary]
 * @property {string} [address] of the page
 * @property {Record<string, Kind>} [kinds] with the page
 * @property {Node[]} [children]
 */

/**
 * @typedef {object} Kind
 * @property {string} [tag]
 * @property {string} [aria] its ARIA role
 * @property {string} [label] the tag of its label; without one, the label only names it
 * @property {string} [control] the tag of what takes clicks and keys
 * @property {string} [state] the attribute that says whether it is `on`
 * @property {boolean} [showsValue]
 * @property {boolean} [onlyIfItActs] whether it has no control while it has no action
 */

/** The HTML of each role, which comes with the tree (src/app/view_model/html.cpp). @type {Record<string, Kind>} */
export const kinds = {};

let lastId = 0;

/**
 * @param {HTMLElement} parent
 * @param {string} tag
 * @param {string} className
 */
function append(parent, tag, className) {
  const element = parent.appendChild(document.createElement(tag));
  element.className = className;
  return element;
}

/**
 * Writes only a change, as writing even the same language again restyles the whole page.
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string | boolean | undefined} value false or empty removes the attribute
 */
export function set(element, name, value) {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * @param {HTMLElement | undefined} element
 * @param {string | undefined} text
 */
function write(element, text = "") {
  if (!element || element.textContent === text) return;
  // A new text node would need a new box.
  if (text && element.firstChild) element.firstChild.nodeValue = text;
  else element.textContent = text;
}

/** The elements of one node. */
export class PageElement {
  /** @type {PageElement[]} */
  children = [];
  /** @type {HTMLElement | undefined} */
  control;
  /** @type {HTMLElement | undefined} */
  #label;
  /** @type {HTMLElement | undefined} */
  #value;
  /** @type {HTMLElement | undefined} */
  #remark;
  /** The element that comes after the children. @type {HTMLElement | null} */
  tail = null;
  placement = new Float64Array();
  /** The node as last shown, without its children. */
  #shown = "";
  #kind;
  #parentRole;

  /**
   * @param {string} key
   * @param {Node} node
   * @param {string} parentRole
   */
  constructor(key, node, parentRole) {
    this.key = key;
    this.node = node;
    this.#parentRole = parentRole;
    this.#kind = kinds[node.role] ?? {};
    this.root = document.createElement(this.#kind.tag ?? "div");
    this.root.className = node.role;
    set(this.root, "role", parentRole === "head" ? "columnheader" : this.#kind.aria);
    set(this.root, "aria-modal", node.role === "dialog");
    if (node.role === "title" || node.role === "answer") this.root.tabIndex = -1;

    // A button, a link or a figure holds the text, and any other control follows them.
    const tag = node.acts || !this.#kind.onlyIfItActs ? this.#kind.control : undefined;
    if (tag === "button" || tag === "a" || tag === "figure") this.control = this.#addWrappingControl(tag);
    this.#addText(this.control ?? this.root);
    if (tag) this.control ??= append(this.root, tag, "control");
    if (this.control) this.#prepareControl(this.control);
  }

  /** @param {string} tag */
  #addWrappingControl(tag) {
    if (this.root instanceof HTMLTableRowElement) {
      this.tail = append(this.root, "td", "action");
      set(this.tail, "role", "cell");
    }
    const control = append(this.tail ?? this.root, tag, "control");
    if (tag === "figure") control.tabIndex = 0;
    return control;
  }

  /** @param {HTMLElement} holder */
  #addText(holder) {
    if (this.#kind.label || this.tail) this.#label = append(holder, this.#kind.label ?? "span", "label");
    if (this.#kind.showsValue) {
      holder.append(" ");
      this.#value = append(holder, "span", "value");
    }
  }

  /** @param {HTMLElement} control */
  #prepareControl(control) {
    const { role } = this.node;
    control.id = `control-${++lastId}`;
    if (this.#label instanceof HTMLLabelElement) this.#label.htmlFor = control.id;
    if (control instanceof HTMLButtonElement) control.type = "button";
    set(control, "aria-haspopup", (role === "picker" || this.node.id?.startsWith("out.")) && "dialog");
    if (role === "toggle") {
      set(control, "type", "checkbox");
      set(control, "role", "switch");
    } else if (role === "field" || role === "area") {
      for (const help of ["autocomplete", "autocapitalize", "autocorrect"]) set(control, help, "off");
      control.spellcheck = false;
    }
  }

  /** @param {Node} node */
  update(node) {
    this.node = node;
    const { root, control } = this;
    const shown = JSON.stringify({ ...node, children: undefined });
    if (shown === this.#shown) return;
    this.#shown = shown;
    set(root, "data-id", node.id);
    set(root, "data-address", node.address);
    set(root, "data-tone", node.tone);
    set(root, "data-on", node.on);
    set(root, "data-stale", node.stale);
    set(root, "data-primary", node.primary);
    set(root, "data-numeric", node.numeric);
    if (this.#label) write(this.#label, node.unit ? `${node.label} (${node.unit})` : node.label);
    else set(root, "aria-label", node.role !== "page" && node.label);
    if (node.role === "segments") set(root, "aria-label", node.label);
    if (this.#label) this.#label.hidden = !node.label;
    write(this.#value, node.value ?? node.placeholder);
    this.#updateRemark(node);
    if (control) this.#updateControl(control, node);
  }

  /** @param {Node} node */
  #updateRemark(node) {
    const remark = node.error ?? node.hint;
    if (remark && !this.#remark) {
      this.#remark = Object.assign(document.createElement("p"), {
        className: "remark",
        id: `remark-${++lastId}`,
      });
      this.root.insertBefore(this.#remark, this.children[0]?.root ?? null);
    }
    write(this.#remark, remark);
    if (this.#remark) set(this.#remark, "data-tone", node.error && "bad");
  }

  /**
   * @param {HTMLElement} control
   * @param {Node} node
   */
  #updateControl(control, node) {
    const state = this.#parentRole === "segments" ? "aria-pressed" : this.#kind.state;
    if (state) set(control, state, String(Boolean(node.on)));
    set(control, "data-control", node.id);
    set(control, "aria-describedby", this.#remark?.id);
    set(control, "aria-label", node.role === "plot" && node.label);
    set(control, "aria-invalid", Boolean(node.error));
    set(control, "data-movable", node.movable);
    if (node.url) Object.assign(control, { href: node.url, target: "_blank", rel: "noreferrer" });
    if (control instanceof HTMLButtonElement) control.disabled = !node.acts;
    if (node.role === "field" || node.role === "area") {
      set(control, "placeholder", node.placeholder);
      set(control, "inputmode", node.numeric && "decimal");
    }
  }

  /** Gives an input its node's text or tick. */
  showValue() {
    const { role, on, value = "" } = this.node;
    const input = /** @type {HTMLInputElement} */ (this.control);
    if (role === "toggle") input.checked = Boolean(on);
    // The core echoes what is typed, so this only fires when something else changed the value.
    else if ((role === "field" || role === "area") && input.value !== value) input.value = value;
  }
}
