// What is typed while a panel is starting is handed to it once it is live.

const TYPED_IN = "input:not([type]), input[type=text], textarea";
const PATIENCE_MS = 2000; // for a live panel to show its box

/**
 * @param {string} label
 * @param {string} text
 */
function makeBox(label, text) {
  const box = Object.assign(document.createElement("textarea"), { className: "kl-box kl-early", rows: 1, ariaLabel: label, spellcheck: false });
  box.defaultValue = text;
  box.onkeydown = (event) => void (event.key === "Enter" && !text.includes("\n") && event.preventDefault());
  return box;
}

/** Let the boxes in each panel's picture be typed in. A whole screen gets a box at the first key. */
export function takeTypingEarly() {
  for (const picture of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".kl-still [data-twin]"))) {
    picture.replaceChildren(makeBox(picture.previousSibling?.textContent?.trim() || "Type here", picture.textContent.trim()));
  }
  const state = document.querySelector(".kl-whole-screen .kl-state");
  /** @param {Event} event */
  const offerABox = (event) => {
    const isText = !(event instanceof KeyboardEvent) || (/^\S$/.test(event.key) && !event.ctrlKey && !event.metaKey);
    if (!state?.isConnected || !isText || !document.activeElement?.matches("body, main")) return;
    if (!state.querySelector("textarea")) state.append(makeBox("Type here meanwhile", ""));
    state.querySelector("textarea")?.focus();
  };
  addEventListener("keydown", offerABox);
  addEventListener("paste", offerABox);
}

/**
 * Find the live box that an early one stands for. On a whole screen it is the one with the focus.
 * @param {HTMLElement} place
 * @param {HTMLTextAreaElement} early
 */
function twinOf(place, early) {
  const name = early.parentElement?.dataset.twin;
  const boxes = /** @type {NodeListOf<HTMLInputElement>} */ (place.querySelectorAll(`${name ? `.${CSS.escape(name)} ` : ""}:is(${TYPED_IN}):not(.kl-early)`));
  const usable = [...boxes].filter((box) => !box.disabled && !box.readOnly);
  if (!name) return usable.find((box) => box.checkVisibility({ visibilityProperty: true }));
  const alike = [...place.querySelectorAll(`[data-twin="${CSS.escape(name)}"] > *`)];
  return usable.at(alike.indexOf(early));
}

/**
 * @param {HTMLTextAreaElement} early
 * @param {HTMLInputElement} twin
 */
function handOver(early, twin) {
  const hadTheFocus = early === document.activeElement;
  if (early.value !== early.defaultValue) {
    // A whole screen may have brought back a half-typed answer of its own.
    twin.value = early.parentElement?.dataset.twin ? early.value : twin.value + early.value;
    twin.dispatchEvent(new Event("input", { bubbles: true }));
  }
  if (hadTheFocus) twin.focus({ preventScroll: true });
  if (hadTheFocus && twin.value === early.value) twin.setSelectionRange(early.selectionStart, early.selectionEnd);
}

/**
 * Take away a panel's picture, now that the panel itself has been put beside it.
 * @param {HTMLElement} place
 */
export async function takeAwayThePicture(place) {
  const still = /** @type {HTMLElement} */ (place.querySelector(".kl-still"));
  const inUse = () => [...still.querySelectorAll("textarea")].filter((box) => box.value !== box.defaultValue || box === document.activeElement);
  still.classList.add("kl-going");
  const deadline = performance.now() + PATIENCE_MS;
  while (!inUse().every((box) => twinOf(place, box)) && performance.now() < deadline) await new Promise((resolve) => setTimeout(resolve, 20));
  for (const early of inUse()) {
    const twin = twinOf(place, early);
    if (twin) handOver(early, twin);
    if (early.value === early.defaultValue || (twin?.checkVisibility() && twin.value.toUpperCase().endsWith(early.value.toUpperCase()))) continue;
    const textContent = `While this was starting, you typed: ${early.value}`;
    place.prepend(Object.assign(document.createElement("p"), { className: "kl-left-over", textContent }));
  }
  still.remove();
}
