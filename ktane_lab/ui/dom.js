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
 * Mark an element as a whole screen. JupyterLab then takes no key in it for a shortcut.
 * @param {HTMLElement} element
 */
export function asScreen(element) {
  element.classList.add("kl-screen");
  element.dataset.lmSuppressShortcuts = "true";
}
