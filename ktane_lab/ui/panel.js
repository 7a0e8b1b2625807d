// What ipywidgets leaves out of a panel: names for a screen reader, the keyboard, and the focus.
import { keepShortcutsOut } from "./dom.js";

const FOLD_TITLE = ".jupyter-widget-Collapse-header";

/**
 * @param {Element} element
 * @param {Record<string, string>} attributes
 */
function give(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/** @param {Element} panel */
function describeParts(panel) {
  /** @type {(selector: string, attributes: (part: Element) => Record<string, string>) => void} */
  const each = (selector, attributes) =>
    panel.querySelectorAll(selector).forEach((part) => give(part, attributes(part)));

  each(".ktane-announced", () => ({ "aria-live": "polite" }));
  each(".ktane-announced :is(table, img)", () => ({ "aria-live": "off" }));
  each(".widget-play > button:first-child", () => ({ "aria-label": "Play or pause" }));
  each(".noUi-handle", (handle) => ({
    "aria-label": handle.closest(".widget-slider")?.querySelector("label")?.textContent || "Slider",
  }));
  each(FOLD_TITLE, (title) => ({
    role: "button",
    tabindex: "0",
    "aria-expanded": String(title.matches(".jupyter-widget-Collapse-open > *")),
  }));
}

/**
 * A slider's own End key goes to the last step that it had when it was made.
 * @param {KeyboardEvent} event
 * @param {Element} handle
 */
function slideToTheEnd(event, handle) {
  const readout = handle.closest(".widget-slider")?.querySelector(".widget-readout");
  if (!readout) return;
  event.preventDefault();
  event.stopPropagation();
  readout.textContent = String(Number(handle.ariaValueMax));
  readout.dispatchEvent(new Event("blur", { bubbles: true }));
}

/** @param {Element} panel */
function replyBox(panel) {
  const boxes = /** @type {NodeListOf<HTMLElement>} */ (panel.querySelectorAll(".ktane-reply input"));
  return [...boxes].find((box) => box.offsetParent);
}

/**
 * @param {HTMLElement} panel
 * @param {AbortSignal} signal
 */
function watchOver(panel, signal) {
  /** @type {<K extends keyof HTMLElementEventMap>(name: K, handle: (event: HTMLElementEventMap[K], target: HTMLElement) => void) => void} */
  const on = (name, handle) =>
    panel.addEventListener(
      name,
      (event) => {
        const { target } = event;
        if (target instanceof HTMLElement && target.closest(".ktane-panel") === panel) handle(event, target);
      },
      { capture: true, signal },
    );
  let pointer = ""; // The kind that was last used, or none since a key was pressed.
  // On a phone the focus would bring up the keyboard, over what was asked for.
  const focusTheReply = () => pointer !== "touch" && replyBox(panel)?.focus({ preventScroll: true });

  on("pointerdown", (event) => (pointer = event.pointerType));
  // The first half of a double click may bring something else under the pointer for the second.
  let actsOnce = false;
  on("mousedown", (event, target) => {
    if (event.detail < 2) actsOnce = Boolean(target.closest(`.ktane-once, ${FOLD_TITLE}`));
    else if (actsOnce) event.preventDefault();
  });
  on("click", (event, target) => {
    if (event.detail > 1 && (actsOnce || target.closest(`.ktane-once, summary, ${FOLD_TITLE}`))) {
      event.preventDefault();
      event.stopPropagation();
    } else if (target.matches(".ktane-then-reply") || (pointer && target.matches(".ktane-tables summary"))) {
      focusTheReply();
    }
  });
  on("keydown", (event, target) => {
    pointer = "";
    // A slider would take these for ten steps. They are for scrolling the page.
    if (event.key.startsWith("Page") && target.matches(".noUi-handle")) event.stopPropagation();
    if (event.key === "End" && target.matches(".noUi-handle")) slideToTheEnd(event, target);
    if (event.key !== "Enter" && event.key !== " ") return;
    if (target.matches(FOLD_TITLE) || (event.repeat && target.matches(".ktane-once"))) event.preventDefault();
    if (target.matches(FOLD_TITLE) && !event.repeat) target.click();
  });
  // Left on a menu, the focus would turn the next Page Down into another choice.
  on("change", (_, menu) => {
    if (!pointer || !menu.matches(".widget-dropdown > select") || !menu.parentElement) return;
    menu.parentElement.tabIndex = -1;
    menu.parentElement.focus({ preventScroll: true });
    if (menu.closest(".ktane-then-reply")) focusTheReply();
  });

  const redrawn = new MutationObserver(() => describeParts(panel));
  redrawn.observe(panel, { childList: true, subtree: true, attributeFilter: ["class"] });
  signal.addEventListener("abort", () => redrawn.disconnect());
  describeParts(panel);
  keepShortcutsOut(panel);
}

/** @type {import("@anywidget/types").Render} */
const render = ({ el }) => {
  const life = new AbortController();
  // The panel is out of reach until this has been put into it.
  const start = () => {
    if (life.signal.aborted) return;
    if (el.parentElement) watchOver(el.parentElement, life.signal);
    else setTimeout(start, 10);
  };
  start();
  return () => life.abort();
};

export default { render };
