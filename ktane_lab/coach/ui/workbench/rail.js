// The rail over the cards: where you are, the steps, the strikes, the clock and the way to the options.
import { make, makeButton } from "../../../ui/dom.js";
import { arrange, asMinutes, sideButton } from "../../../ui/regions.js";

const MOST_STEPS = 16; // A longer run shows those around the present one.
const SECONDS_BETWEEN_SAVES = 10;
/** @type {Record<string, string>} */
const SIGNS = { right: "✓ ", shown: "◦ ", wrong: "✗ ", written: "• " };
/** @type {Record<string, string>} */
const MEANINGS = { shown: ": filled in for you", written: ": written, but not checked" };

export class Rail {
  /**
   * @param {import("./state.js").Ask} ask
   * @param {() => void} openTheOptions
   */
  constructor(ask, openTheOptions) {
    this.ask = ask;
    this.counting = 0;
    /** @type {Map<string, HTMLButtonElement>} */
    this.buttons = new Map();
    this.title = make("h1");
    this.steps = Object.assign(make("nav", "wb-steps"), { ariaLabel: "The steps" });
    this.strikes = make("span", "wb-strikes");
    this.clock = Object.assign(make("b", "wb-clock"), { role: "timer" });
    this.el = make("div", "wb-rail", this.title, this.steps, this.strikes, this.clock, makeButton("Options", openTheOptions, "kl-quiet"));
  }

  /** @param {import("./state.js").State} state */
  draw({ title, steps, step, module }) {
    this.title.textContent = title;
    const now = steps.findIndex((each) => each.name === step);
    const first = Math.max(0, Math.min(now - MOST_STEPS / 2, steps.length - MOST_STEPS));
    arrange(this.steps, steps.slice(first, first + MOST_STEPS).map(({ name, label, standing }, at) => {
      const button = this.buttons.get(name) ?? sideButton("", () => this.ask("go to", name));
      this.buttons.set(name, button);
      // The present step has its verdict in view, and a sign would push the others along.
      const words = (name === step ? "" : (SIGNS[standing] ?? "")) + label;
      if (button.textContent !== words) button.replaceChildren(make("span", "", words));
      button.title = label + (MEANINGS[standing] ?? "");
      Object.assign(button.dataset, { standing, away: Math.abs(first + at - now) });
      button.ariaCurrent = name === step ? "step" : null;
      return button;
    }));
    this.strikes.textContent = module && !module.strikes.startsWith("0") ? `Strikes: ${module.strikes}` : "";
    this.countDown(module?.seconds_left ?? null, module?.clock_runs ?? false);
  }

  /**
   * The kernel keeps the true time. This only shows it between its answers.
   * @param {number | null} left
   * @param {boolean} runs
   */
  countDown(left, runs) {
    clearInterval(this.counting);
    this.clock.textContent = left === null ? "" : `Time left: ${asMinutes(left)}`;
    if (left === null || !runs) return;
    const began = Date.now();
    this.counting = setInterval(() => {
      const now = Math.max(0, left - Math.round((Date.now() - began) / 1000));
      this.clock.textContent = `Time left: ${asMinutes(now)}`;
      if (!now || left - now >= SECONDS_BETWEEN_SAVES) this.ask("count the time");
    }, 1000);
  }
}
