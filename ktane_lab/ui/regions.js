// Drawing again without replacing what has not changed, which would drop a focus or a slow click.
import { make, makeButton } from "./dom.js";

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Fill an element anew if its data has changed, and say whether it had.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => (Node | string)[]} children
 */
export function redraw(element, data, children) {
  const now = JSON.stringify(data ?? null);
  if (drawnFrom.get(element) === now) return false;
  drawnFrom.set(element, now);
  element.replaceChildren(...children());
  return true;
}

/**
 * Make an element from the kit's own markup, in which the kernel has escaped all text.
 * @param {string} className
 * @param {string} markup
 */
export function fromMarkup(className, markup) {
  return Object.assign(make("div", className), { innerHTML: markup });
}

/**
 * Put these children in this order. Those that are in place are left alone.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  for (const old of [...parent.children]) if (!children.includes(old)) old.remove();
  children.forEach((child, at) => {
    if (parent.children[at] !== child) parent.insertBefore(child, parent.children[at] ?? null);
  });
}

/**
 * Make a button that leaves the cursor where it is when it is clicked.
 * @param {string} label
 * @param {() => void} action
 * @param {string} [className]
 */
export function sideButton(label, action, className = "") {
  const button = makeButton(label, action, className);
  button.onmousedown = (event) => event.preventDefault();
  return button;
}

/** @param {number} seconds */
export const asMinutes = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
