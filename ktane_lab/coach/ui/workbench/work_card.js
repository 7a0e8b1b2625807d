// The middle card: the present step's work, its buttons and its verdict.
import { make } from "../../../ui/dom.js";
import { fromMarkup, redraw, sideButton } from "../../../ui/regions.js";
import { inThrees } from "./call.js";

/** @typedef {import("./state.js").ButtonData} ButtonData */

/**
 * @param {ButtonData} data
 * @param {import("./state.js").Ask} ask
 */
export function buttonFor({ label, action, value, address, primary }, ask) {
  const look = primary ? "kl-primary" : "";
  if (!address) return sideButton(label, () => ask(action, value), look);
  const link = Object.assign(make("a", `kl-button ${look}`, label), { href: address });
  link.onclick = (event) => event.detail < 2; // The last press may have been a double click.
  return link;
}

/**
 * @param {import("./state.js").CardData} card
 * @param {number} at
 */
function pressCard({ code, rule, standing, switches, press }, at) {
  const made = standing === "done" ? `✓ ${press}` : press;
  const chips = switches.map((on) => make("span", "kl-chip", on));
  const item = make("li", "",
    make("div", "", make("span", "wb-slot", `${at + 1}`), make("code", "", code), ...chips, make("b", "", made)),
    make("p", "", rule),
  );
  item.dataset.standing = standing;
  if (standing === "due") item.ariaCurrent = "step";
  return item;
}

/** @param {[string, number, string][]} times */
function timeBars(times) {
  const longest = Math.max(...times.map(([, seconds]) => seconds));
  return times.map(([label, seconds, said]) => {
    const bar = make("span", "wb-bar");
    bar.style.width = `${(100 * seconds) / longest}%`;
    return make("li", "", make("span", "", label), make("span", "", bar), make("span", "", said));
  });
}

export class WorkCard {
  /**
   * @param {import("./state.js").Ask} ask
   * @param {HTMLElement} lines
   * @param {HTMLElement[]} ofACall
   */
  constructor(ask, lines, ofACall) {
    this.ask = ask;
    this.title = make("h2", "wb-title");
    this.words = make("div", "wb-words");
    this.facts = make("div", "wb-given");
    this.ladder = Object.assign(make("div", "wb-ladder"), { ariaHidden: "true" });
    this.glyphs = make("div", "wb-glyphs-heard");
    this.cards = make("ol", "wb-cards");
    this.times = make("ul", "wb-times");
    this.times.ariaLabel = "The time by step";
    this.buttons = make("div", "wb-buttons");
    this.verdict = Object.assign(make("div", "wb-verdict"), { role: "status" });
    this.table = make("div", "wb-table");
    this.working = make("div", "wb-working");
    this.el = make("section", "kl-card wb-work",
      make("div", "wb-heading", this.title, this.facts), lines, this.glyphs, this.cards, this.words, ...ofACall, this.ladder, this.times, this.buttons, this.verdict, this.table, this.working,
    );
    this.el.ariaLabel = "Your work";
    // Cells that were sized in the container's own units would all be styled anew at each key.
    new ResizeObserver(([{ contentRect }]) => contentRect.width && lines.style.setProperty("--room", `${contentRect.width}px`)).observe(this.verdict);
  }

  /** @param {number} cell where the cursor is, so that its three glyphs can be lit */
  lightTheGlyphs(cell) {
    this.glyphs.querySelectorAll("li").forEach((three, at) => three.classList.toggle("wb-now", at === Math.floor(cell / 3)));
  }

  /** @param {import("./state.js").State} state */
  draw({ work, buttons, said, notice }) {
    this.title.textContent = work.title;
    redraw(this.words, work.words, () => (work.words ?? []).filter(Boolean).map((words) => make("p", "", words)));
    redraw(this.facts, work.facts, () =>
      (work.facts ?? []).map(([label, value]) => make("span", "kl-chip", make("span", "wb-aside", `${label}: `), make("b", "", value))),
    );
    redraw(this.ladder, work.ladder, () => (work.ladder ?? []).map((isDone) => make("span", isDone ? "wb-disarmed" : "")));
    redraw(this.glyphs, work.glyphs_heard, () => (work.glyphs_heard?.length ? [inThrees(work.glyphs_heard)] : []));
    redraw(this.cards, work.cards, () => (work.cards ?? []).map(pressCard));
    redraw(this.times, work.times, () => timeBars(work.times ?? []));
    redraw(this.buttons, buttons, () => buttons.map((button) => buttonFor(button, this.ask)));
    redraw(this.table, work.table, () => (work.table ? [fromMarkup("", work.table)] : []));
    redraw(this.working, work.working, () =>
      work.working ? [make("details", "", make("summary", "", "How it comes about"), fromMarkup("", work.working))] : [],
    );
    this.say(said.tone, said.title, said.text, notice);
  }

  /**
   * @param {string} tone
   * @param {string} title
   * @param {string} text
   * @param {string} [notice] a word about saving, which stays
   */
  say(tone, title, text, notice = "") {
    /** @param {string} tone @param {...(Node | string)} parts */
    const callout = (tone, ...parts) => make("p", `wb-said wb-${tone}`, ...parts);
    redraw(this.verdict, [tone, title, text, notice], () => [
      ...(title || text ? [callout(tone, make("b", "", title), " ", text)] : []),
      ...(notice ? [callout("note", notice)] : []),
    ]);
  }
}
