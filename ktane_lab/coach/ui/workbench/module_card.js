// The left card: the module, with its pages and its timer, and the facts under it.
import { make } from "../../../ui/dom.js";
import { asMinutes, fromMarkup, redraw, sideButton } from "../../../ui/regions.js";
import { heardList } from "./call.js";

const DIGITS = [..."0123456789"];
/** @type {Record<string, Record<string, string>>} */
const MODULE_KEYS = {
  ucr: {
    R: "Red", G: "Green", B: "Blue", C: "Cyan", M: "Magenta", Y: "Yellow", I: "Inner", O: "Outer",
    P: "Next page", "=": "Matching digits", ...Object.fromEntries(DIGITS.map((digit) => [digit, digit])),
  },
  fac: { L: "Left", R: "Right", K: "Key" },
};
/** @type {Record<string, string>} */
const KEYS_TOLD = {
  ucr: "By keyboard, press a button's first letter. A digit or = waits for the timer, and P turns the page.",
  fac: "By keyboard, L and R press the nixies, and K turns the key.",
};

/**
 * @param {[string, string][]} facts
 * @param {string} [className]
 */
const factList = (facts, className = "") =>
  make("div", `wb-facts ${className}`, ...facts.flatMap(([label, value]) => [make("span", "wb-aside", label), make("span", "", value)]));

/** @param {import("./state.js").ModuleData} data */
function facts({ edgework, bomb, results, alphabet, heard }) {
  const chips = make("div", "wb-chips", ...edgework.map((item) => make("span", "kl-chip", item)));
  const letters = [...alphabet].map((letter, at) => make("span", "", make("small", "", `${at + 1}`), letter));
  return [
    ...(heard ? heardList(heard) : [make("h2", "kl-caption", "The bomb"), chips, factList(bomb)]),
    ...(results.length ? [make("h2", "kl-caption", "Your results so far"), factList(results, "wb-results")] : []),
    ...(alphabet ? [make("h2", "kl-caption", "Your alphabet"), make("div", "wb-alphabet", ...letters)] : []),
  ];
}

export class ModuleCard {
  /**
   * @param {import("./state.js").Ask} ask
   * @param {(stroke: import("./typing.js").Stroke) => void} strike
   */
  constructor(ask, strike) {
    /** @param {string} label @param {string} key */
    const keyButton = (label, key) => {
      const button = sideButton(label, () => ask("press", key));
      if (label !== key) button.ariaLabel = `${label}: ${key}`;
      return button;
    };
    this.kind = "ucr";
    this.ticking = 0;
    this.ask = ask;
    this.face = Object.assign(make("div", "wb-face"), { role: "group", ariaLabel: "The module" });
    this.pageKeys = [1, 2, 3, 4].map((page) => keyButton(`${page}`, `Page ${page}`));
    this.second = sideButton("Wait 1 s", () => {});
    this.second.onclick = () => ask("press", "Wait a second"); // Each of several quick clicks counts.
    this.pages = make("div", "wb-keys wb-pages", make("span", "wb-aside", "Page"), ...this.pageKeys, this.second);
    this.time = make("b", "wb-time");
    this.run = sideButton("Let it run", () => this.letItRun(!this.ticking));
    const waits = [...DIGITS.map((digit) => keyButton(digit, digit)), keyButton("00, 11…", "Matching digits")];
    waits.forEach((button) => button.addEventListener("click", () => this.letItRun(false)));
    this.timer = make("div", "wb-timer",
      make("p", "", "The timer is at ", this.time, ". Wait until it ends in:"),
      make("div", "wb-keys", ...waits, this.run),
    );
    this.told = make("p", "wb-aside wb-keys-told");
    this.facts = make("div", "wb-module-facts");
    this.el = make("section", "kl-card wb-module", this.face, this.pages, this.timer, this.told, this.facts);

    // A running timer redraws the face between press and release, so the press is what counts.
    this.face.onmousedown = (event) => {
      event.preventDefault();
      const key = this.keyAt(event.target);
      if (key && event.button === 0 && !this.isDoubled(key, event)) ask("press", key);
    };
    this.face.onkeydown = (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      const key = [" ", "Enter"].includes(event.key) && this.keyAt(event.target);
      if (key) ask("press", key);
      else if (event.key.length === 1) strike({ text: event.key });
      else return;
      event.preventDefault();
    };
    this.last = { key: "", at: 0 };
  }

  /** @param {EventTarget | null} target */
  keyAt(target) {
    return (target instanceof Element && target.closest("[data-key]")?.getAttribute("data-key")) || "";
  }

  /**
   * Two presses of one button may be wanted in a row, so only a quick second click is dropped.
   * @param {string} key
   * @param {MouseEvent} event
   */
  isDoubled(key, { detail, timeStamp }) {
    const last = this.last;
    this.last = { key, at: timeStamp };
    return detail > 1 && (key !== last.key || timeStamp - last.at < 350);
  }

  /** @param {string} letter */
  keyFor(letter) {
    return MODULE_KEYS[this.kind][letter.toUpperCase()];
  }

  /** @param {boolean} runs */
  letItRun(runs) {
    clearInterval(this.ticking);
    this.ticking = runs ? setInterval(() => this.ask("tick"), 1000) : 0;
    this.run.ariaPressed = String(runs);
  }

  /** @param {import("./state.js").ModuleData | null} data */
  draw(data) {
    this.el.hidden = !data;
    if (!data) return;
    this.el.dataset.module = this.kind = data.kind;
    this.el.ariaLabel = data.heard ? "The call" : "The module and the bomb";
    this.face.hidden = !data.face;
    const focused = this.face.contains(document.activeElement) && this.keyAt(document.activeElement);
    redraw(this.face, data.face, () => [fromMarkup("", data.face)]);
    this.face.querySelector("svg")?.setAttribute("role", "group");
    this.face.tabIndex = data.takes_presses ? 0 : -1;
    for (const button of /** @type {NodeListOf<SVGElement>} */ (this.face.querySelectorAll("[data-key]"))) {
      button.tabIndex = data.takes_presses ? 0 : -1;
      if (button.dataset.key === focused) button.focus();
    }
    this.pages.hidden = data.kind !== "ucr" || !data.face;
    this.pageKeys.forEach((button, at) => (button.ariaPressed = String(at + 1 === data.page)));
    this.timer.hidden = !data.has_timer;
    this.time.textContent = asMinutes(data.seconds);
    this.run.hidden = !data.can_run;
    if (!data.has_timer) this.letItRun(false);
    this.told.textContent = data.takes_presses && data.face ? KEYS_TOLD[data.kind] : "";
    const isNew = redraw(this.facts, [data.edgework, data.bomb, data.results, data.alphabet, data.heard], () => facts(data));
    if (isNew && data.heard) requestAnimationFrame(() => this.facts.querySelector(".wb-heard")?.scrollTo(0, 1e6));
  }
}
