// Small helpers for the scripts that draw a whole screen.

/**
 * Make an element. A string among its children stays text.
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {string} [className]
 * @param {...(Node | string)} children
 */
export function make(name, className = "", ...children) {
  const element = document.createElement(name);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * Make a button on which a double click, or a key that is held down, acts once.
 * @param {string} label
 * @param {() => void} action
 * @param {string} [className]
 */
export function makeButton(label, action, className = "") {
  const button = make("button", `kl-button ${className}`, label);
  button.type = "button";
  button.onclick = (event) => event.detail < 2 && action();
  button.onkeydown = (event) => void (event.repeat && event.key === "Enter" && event.preventDefault());
  return button;
}

/**
 * Keep JupyterLab from taking a key for a shortcut. It heeds the mark only on the part with the focus.
 * @param {HTMLElement} element
 */
export function keepShortcutsOut(element) {
  const mark = (/** @type {EventTarget | null} */ part) => part instanceof Element && part.setAttribute("data-lm-suppress-shortcuts", "true");
  mark(element);
  element.addEventListener("focusin", ({ target }) => mark(target));
}

/** @param {HTMLElement} element */
export function asScreen(element) {
  element.classList.add("kl-screen");
  keepShortcutsOut(element);
}
