// The modules that matter, as toggles. A number key switches one, or counts its copies.
import { make } from "../../ui/dom.js";
import { sideButton } from "../../ui/regions.js";

export class Toggles {
  /**
   * @param {import("./state.js").QuestionData} question
   * @param {(complaint?: string) => void} changed
   */
  constructor({ pad, text }, changed) {
    /** @type {import("./state.js").ToggleData[]} */
    this.data = pad;
    this.changed = changed;
    this.counts = this.data.map((_, at) => text.split(String(at + 1)).length - 1);
    this.buttons = this.data.map((_, at) => {
      const button = sideButton("", () => this.toggle(at), "dk-toggle");
      button.tabIndex = -1;
      return button;
    });
    const advice = "Choose each one that the bomb has, and then press Enter. For none, just press Enter.";
    this.el = make("div", "dk-pad", make("div", "dk-toggles", ...this.buttons), make("p", "dk-aside", advice));
    this.draw();
  }

  get text() {
    return this.counts.map((count, at) => String(at + 1).repeat(count)).join("");
  }

  get spoken() {
    return this.data.filter((_, at) => this.counts[at]).map(({ name }) => name).join(", ") || "none";
  }

  /** @param {number} at */
  toggle(at) {
    this.counts[at] = this.counts[at] < this.data[at].most ? this.counts[at] + 1 : 0;
    this.draw();
    this.changed();
  }

  /** @param {import("./state.js").Keystroke} stroke */
  strike(stroke) {
    for (const sign of "text" in stroke ? stroke.text.replace(/[\s,]/g, "") : "") {
      if (this.data[Number(sign) - 1]) this.toggle(Number(sign) - 1);
      else this.changed(`Use the numbers 1 to ${this.data.length}.`);
    }
  }

  draw() {
    this.buttons.forEach((button, at) => {
      const count = this.counts[at];
      button.replaceChildren(make("kbd", "", String(at + 1)), this.data[at].name, make("b", "", count > 1 ? `×${count}` : count ? "✓" : ""));
      button.ariaPressed = String(count > 0);
    });
  }
}
