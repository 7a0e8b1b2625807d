// After Back or a reload a page is run anew. This puts it as it was left, in this tab.
import { readInputs, refill } from "./inputs.js";
import { recall, remember } from "../ui/stored.js";

/**
 * @typedef {object} AsLeft
 * @property {number} cells how many the page had; with any other number, the notebook has changed
 * @property {boolean[]} folds whether each was open
 * @property {Record<string, import("./inputs.js").Inputs>} inputs of the cells that were used
 * @property {{cell: number, top: number}} [scroll] where the first cell in view began
 * @property {{cell: number, box: number}} [focus]
 */

const TYPED_IN = "input[type=text], textarea";

/** Name this step of the tab's history. A link to the same page is another step, and starts afresh. */
function visitKey() {
  if (!history.state?.visit) history.replaceState({ ...history.state, visit: Math.random() }, "");
  return `visit-${history.state.visit}`;
}

/**
 * Hold the page at a place while its panels arrive and push it about, until the user takes over.
 * @param {HTMLElement} page
 * @param {() => void} goThere
 */
function hold(page, goThere) {
  const held = new AbortController();
  const growing = new ResizeObserver(goThere);
  growing.observe(page);
  held.signal.onabort = () => growing.disconnect();
  for (const name of ["wheel", "pointerdown", "keydown", "input"]) {
    addEventListener(name, (event) => event.isTrusted && held.abort(), { capture: true, passive: true, signal: held.signal });
  }
  // A scroll that came with none of those, such as the browser's Find.
  let height = 0, top = 0;
  new ResizeObserver(() => ([height, top] = [page.offsetHeight, scrollY])).observe(page);
  addEventListener("scroll", () => page.offsetHeight === height && Math.abs(scrollY - top) > 100 && held.abort(), { signal: held.signal });
  return held.signal;
}

/** Give the heading that the address names, with its fold open. */
function linkedHeading() {
  const heading = [...document.querySelectorAll("#kl-page [id]")].find((each) =>
    [each.id, encodeURI(each.id)].includes(location.hash.slice(1)),
  );
  heading?.closest("details")?.toggleAttribute("open", true);
  return heading;
}

/**
 * @param {HTMLElement} page
 * @param {Element[]} cells
 * @param {AsLeft} left
 */
function returnTo(page, cells, { scroll, focus }) {
  const heading = scroll ? undefined : linkedHeading();
  if (!heading && !scroll) return AbortSignal.abort();
  return hold(page, () => {
    if (scroll) scrollBy(0, cells[scroll.cell].getBoundingClientRect().top - scroll.top);
    else heading?.scrollIntoView();
    const box = focus && cells[focus.cell].querySelectorAll(TYPED_IN)[focus.box];
    // On a phone the focus would bring up the keyboard.
    if (box instanceof HTMLElement && matchMedia("(hover)").matches) box.focus({ preventScroll: true });
  });
}

/** @param {Element[]} cells */
function placeAmong(cells) {
  const inView = cells.findIndex((cell) => cell.checkVisibility() && cell.getBoundingClientRect().bottom > 0);
  const focused = /** @type {Element} */ (document.activeElement);
  const cell = cells.findIndex((each) => each.contains(focused));
  return {
    scroll: inView < 0 ? undefined : { cell: inView, top: cells[inView].getBoundingClientRect().top },
    focus: cell < 0 ? undefined : { cell, box: [...cells[cell].querySelectorAll(TYPED_IN)].indexOf(focused) },
  };
}

/** A whole screen is left alone: it keeps its own work and its own focus. */
export function keepThePlace() {
  const page = document.querySelector("#kl-page.kl-is-lesson");
  if (!(page instanceof HTMLElement)) return;
  const cells = [...page.querySelectorAll(".kl-cell")];
  const folds = /** @type {HTMLDetailsElement[]} */ ([...page.querySelectorAll(".kl-fold, .kl-prose details")]);
  let key = visitKey(); // On the website, Back has changed the history before this page is told that it is left.
  /** @type {AsLeft | null} */
  const stored = JSON.parse(recall("sessionStorage", key) ?? "null");
  const left = stored?.cells === cells.length ? stored : { cells: cells.length, folds: [], inputs: {} };

  /** @type {Set<number>} */
  const used = new Set();
  /** @type {Set<number>} */
  const refilling = new Set();
  cells.forEach((cell, at) => {
    for (const name of ["pointerdown", "keydown", "input", "change"]) {
      cell.addEventListener(name, (event) => (event.isTrusted || !refilling.has(at)) && used.add(at), true);
    }
    if (!Object.keys(left.inputs[at] ?? {}).length) return;
    refilling.add(at);
    refill(cell, left.inputs[at], () => used.has(at) || !cell.isConnected).then(() => refilling.delete(at));
  });
  history.scrollRestoration = "manual";
  folds.forEach((fold, at) => (fold.open = left.folds[at] ?? fold.open));
  const held = returnTo(page, cells, left);

  const save = () => {
    left.folds = folds.map((fold) => fold.open);
    for (const at of used) left.inputs[at] = readInputs(cells[at]);
    if (held.aborted) Object.assign(left, placeAmong(cells));
    remember("sessionStorage", key, JSON.stringify(left));
  };
  addEventListener("hashchange", () => (key = visitKey()));
  addEventListener("pagehide", save);
  addEventListener("visibilitychange", save); // A phone may end a hidden page with no warning.
}
