// The right card: the rule for the line that has the cursor or, at the end, the slips.
import { make } from "../../../ui/dom.js";
import { fromMarkup, redraw, sideButton } from "../../../ui/regions.js";

const MOST_SLIPS = 5;

/** @param {NonNullable<import("./state.js").Work["slips"]>} slips */
function slipList(slips) {
  const items = slips.slice(0, MOST_SLIPS).map(({ step, times, cause }) =>
    make("li", "", make("b", "", step), times > 1 ? ` (${times} times)` : "", cause ? `. ${cause}` : ""),
  );
  if (slips.length > MOST_SLIPS) items.push(make("li", "", `There were ${slips.length - MOST_SLIPS} more.`));
  return slips.length ? make("ul", "wb-slips", ...items) : make("p", "", "No line that was checked had a slip.");
}

export class RuleCard {
  constructor() {
    /** @type {import("./state.js").Work | undefined} */
    this.work = undefined;
    this.tabs = make("div", "wb-tabs");
    this.page = make("div", "wb-rule-page");
    this.links = make("div", "wb-links");
    this.el = make("section", "kl-card wb-rule", this.tabs, this.page, this.links);
    this.el.ariaLabel = "The rule";
  }

  /** @param {import("./state.js").Work} work */
  draw(work) {
    this.work = work;
    const { rules = [], links = [], slips } = work;
    this.el.hidden = !(rules.length || links.length || slips);
    const caption = slips ? "Your slips" : slips === null ? rules[0].title : rules.length ? "The rule" : "Lessons for this mission";
    redraw(this.tabs, [caption, rules.map((rule) => rule.title)], () =>
      rules.length > 1
        ? rules.map((rule, at) => sideButton(rule.title, () => this.turnTo(at), "kl-quiet"))
        : [make("h2", "kl-caption", caption)],
    );
    redraw(this.links, [links, rules.length], () =>
      links.map(({ label, address }) => Object.assign(make("a", "", rules.length ? `The lesson: ${label}` : label), { href: address })),
    );
    if (!rules.length) redraw(this.page, slips, () => (slips ? [slipList(slips)] : []));
  }

  /** @param {number} at */
  turnTo(at) {
    const markup = this.work?.rules?.[at]?.html;
    if (markup) redraw(this.page, markup, () => [fromMarkup("", markup)]);
    this.tabs.querySelectorAll("button").forEach((tab, place) => (tab.ariaPressed = String(place === at)));
  }

  /** @param {string} line */
  follow(line) {
    const rules = this.work?.rules ?? [];
    const own = rules.findIndex((rule) => rule.lines.includes(line));
    this.turnTo(own < 0 ? Math.max(0, rules.findIndex((rule) => !rule.lines.length)) : own);
  }
}
