// What is typed while a panel is starting is handed to it once it is live.
import { say } from "./notices.js";

const TYPED_IN = "input:not([type]), input[type=text], textarea";
const PATIENCE_MS = 2000; // for a live panel to show its box

/**
 * @param {string} label
 * @param {string} text
 */
function makeBox(label, text) {
  const box = Object.assign(document.createElement("textarea"), { className: "kl-box kl-early", rows: 1, ariaLabel: label, spellcheck: false });
  box.defaultValue = text;
  return box;
}

/** Let the boxes in each panel's picture be typed in. A whole screen gets a box at the first key. */
export function takeTypingEarly() {
  for (const picture of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".kl-still [data-twin]"))) {
    picture.replaceChildren(makeBox(picture.previousSibling?.textContent?.trim() || "Type here", picture.textContent.trim()));
  }
  for (const still of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".kl-is-lesson .kl-still"))) {
    const state = /** @type {Element} */ (still.querySelector(".kl-state"));
    const askToWait = () => void (state.textContent = state.textContent.replace(/^Starting…$/, "Still starting. Press that again in a moment."));
    still.onclick = ({ target }) => void (target instanceof HTMLTextAreaElement || askToWait());
    still.onkeydown = ({ key }) => void (key === "Enter" && askToWait());
  }
  // A homework's link asks first for a name.
  const name = document.querySelector('[data-twin="ktane-box-name"] > *');
  if (name instanceof HTMLElement && new URLSearchParams(location.search).has("code")) name.focus();
  const state = document.querySelector(".kl-whole-screen .kl-still:not(:has(.kl-home)) .kl-state");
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
 * A solver that has brought back a bomb asks something else, and must not be given an answer typed blind.
 * @param {HTMLElement} place
 */
function asksItsFirstQuestion(place) {
  const asked = place.querySelector(".dk-say")?.textContent;
  return Boolean(asked && place.querySelector("template")?.content.textContent.includes(asked));
}

/**
 * Find the live box that an early one stands for.
 * @param {HTMLElement} place
 * @param {HTMLTextAreaElement} early
 */
function twinOf(place, early) {
  const name = early.parentElement?.dataset.twin;
  const boxes = /** @type {NodeListOf<HTMLInputElement>} */ (place.querySelectorAll(`${name ? `.${CSS.escape(name)} ` : ""}:is(${TYPED_IN}):not(.kl-early)`));
  const usable = [...boxes].filter((box) => !box.disabled && !box.readOnly);
  if (!name) return usable.find((box) => box.matches(".dk:not([data-waiting]) .dk-line") && asksItsFirstQuestion(place));
  const alike = [...place.querySelectorAll(`[data-twin="${CSS.escape(name)}"] > *`)];
  return usable.at(alike.indexOf(early));
}

/**
 * Put what was typed in the live box, and say whether that now holds all of it. Enter is not passed on,
 * since the live panel may have come back to another question than the picture's.
 * @param {HTMLTextAreaElement} early
 * @param {HTMLInputElement | HTMLTextAreaElement} twin
 */
function handOver(early, twin) {
  const [isOnAScreen, hadTheFocus] = [!early.parentElement?.dataset.twin, early === document.activeElement];
  const typed = early.value.replace(/^\n+|\n+$/g, "");
  const text = isOnAScreen || twin instanceof HTMLInputElement ? typed.split("\n")[0] : early.value;
  if (hadTheFocus) twin.focus({ preventScroll: true });
  if (early.value !== early.defaultValue) {
    twin.value = isOnAScreen ? twin.value + text : text; // A screen may have a half-typed answer of its own.
    for (const name of ["input", "change"]) twin.dispatchEvent(new Event(name, { bubbles: true }));
  }
  if (hadTheFocus && twin.value === early.value) twin.setSelectionRange(early.selectionStart, early.selectionEnd);
  return twin.checkVisibility() && twin.value.toUpperCase().includes(typed.toUpperCase());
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
    const isAllThere = twin && handOver(early, twin);
    if (!isAllThere && early.value !== early.defaultValue) say(`While the page was starting, you typed: ${early.value.trim().replaceAll("\n", " ↵ ")}`);
  }
  const hadTheFocus = still.contains(document.activeElement);
  still.remove();
  if (hadTheFocus) [...place.querySelectorAll("textarea")].find((box) => box.checkVisibility())?.focus({ preventScroll: true });
}
