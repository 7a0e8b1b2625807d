// A call, in the middle card: the questions that can be asked, and the presses that can be told.
import { make } from "../../../ui/dom.js";
import { arrange, redraw, sideButton } from "../../../ui/regions.js";

/** @typedef {import("./typing.js").Stroke} Stroke */

/** @param {string[]} threes */
export const inThrees = (threes) =>
  make("ol", "wb-threes", ...threes.map((three, at) => make("li", "", make("span", "wb-aside", `${3 * at + 1}–${3 * at + 3}`), make("span", "", three))));

/** @param {[string, string[]][]} heard each question's label, and the lines of its answer */
export function heardList(heard) {
  const notes = heard.map(([label, lines]) =>
    make("li", "", make("span", "wb-aside", label), " ", lines.length > 1 ? inThrees(lines) : make("span", "", lines[0])),
  );
  return [
    make("h2", "kl-caption", "What you have heard"),
    notes.length
      ? Object.assign(make("ul", "wb-heard", ...notes), { tabIndex: 0, ariaLabel: "What you have heard" })
      : make("p", "wb-unheard", "Nothing yet. The module is with the defuser, whose answers will be noted here."),
  ];
}

/** @param {string} label */
const numberBox = (label) =>
  Object.assign(make("input", "kl-box"), { name: label, inputMode: "numeric", autocomplete: "off", enterKeyHint: "send" });

export class Questions {
  /** @param {import("./state.js").Ask} ask */
  constructor(ask) {
    this.ask = ask;
    /** @type {import("./state.js").QuestionsData | undefined} */
    this.data = undefined;
    /** @type {HTMLButtonElement[]} */
    this.buttons = [];
    this.menu = make("div", "wb-menu");
    this.string = numberBox("string");
    this.place = numberBox("place");
    this.cost = make("span", "wb-aside");
    this.form = make("form", "wb-glyph-form",
      make("b", "", "Page 4"), make("label", "", "string", this.string), make("label", "", "place", this.place), make("button", "kl-button", "Ask"), this.cost,
    );
    this.told = make("p", "wb-aside wb-keys-told");
    this.el = make("div", "wb-questions", this.menu, this.form, this.told);
    this.string.oninput = () => /^\d$/.test(this.string.value) && this.place.focus();
    for (const box of [this.string, this.place]) box.onfocus = () => box.select();
    this.form.onsubmit = (event) => {
      event.preventDefault();
      ask("ask for a glyph", [this.string.value, this.place.value]);
    };
  }

  /** @param {import("./state.js").QuestionsData | undefined} data */
  draw(data) {
    this.data = data;
    this.el.hidden = !data;
    if (!data) return;
    // The buttons stay, and only their words change, so that a slow click or the focus is not lost.
    arrange(this.menu, data.items.map(({ key, label, say, cost }, at) => {
      const button = (this.buttons[at] ??= sideButton("", () => this.ask("ask", this.data?.items[at].id)));
      redraw(button, [label, cost], () => [make("kbd", "", key), " ", make("span", "", label), " ", make("small", "", cost)]);
      button.classList.toggle("wb-asked", cost === "heard");
      return Object.assign(button, { title: say });
    }));
    this.form.hidden = !data.glyph_cost;
    this.cost.textContent = data.glyph_cost;
    this.told.textContent = `By keyboard, press a question's letter.${data.glyph_cost && " For page 4, type the two numbers, and Enter."}`;
  }

  /** Refused numbers stay in view, and the next digits replace them. */
  startAfresh() {
    this.string.focus();
    this.string.select();
  }

  /** @param {Stroke} stroke */
  strike({ key, text = "" }) {
    const box = [this.string, this.place].find((each) => each === document.activeElement);
    const item = this.data?.items.find((each) => each.key === text.toUpperCase());
    if (key === "Enter" && box) this.form.requestSubmit();
    else if (key === "Enter" || key === "Escape") this.ask("sheet");
    else if (item) this.ask("ask", item.id);
    else if (/^\d$/.test(text) && this.data?.glyph_cost) {
      if (box === this.place) this.place.value += text;
      else [this.string.value, this.place.value] = [text, ""];
      if (box !== this.place) this.place.focus();
    }
  }

  /**
   * Give the stroke that a key makes while the questions are in view, unless it is the browser's.
   * @param {KeyboardEvent} event
   * @returns {Stroke | undefined}
   */
  strokeFor({ key, target }) {
    if (!this.data || !(target instanceof Element)) return undefined;
    if (key === "Escape" || (key === "Enter" && target.matches(".kl-primary, .wb-glyph-form input"))) return { key };
    // A box takes its own digits, unless they have to wait their turn behind a question.
    const isForTheBox = target.matches("input") && !/[a-z]/i.test(key) && !target.closest("[data-waiting]");
    return /^\S$/.test(key) && !isForTheBox ? { text: key } : undefined;
  }
}

export class Telling {
  /**
   * @param {import("./state.js").Ask} ask
   * @param {(stroke: Stroke) => void} strike
   */
  constructor(ask, strike) {
    this.ask = ask;
    this.el = Object.assign(make("div", "wb-telling"), { role: "group", ariaLabel: "Tell the defuser", tabIndex: 0 });
    this.el.onkeydown = ({ key, ctrlKey, metaKey, altKey, repeat }) => {
      if (!(ctrlKey || metaKey || altKey || repeat) && /^\S$/.test(key)) strike({ text: key });
    };
  }

  /** @param {import("./state.js").KeyData} data */
  button({ label, key, colour }) {
    const button = sideButton(label, () => this.ask("press", key));
    if (colour) button.prepend(Object.assign(make("span", "wb-swatch"), { style: `background: ${colour}` }));
    if (label !== key) button.ariaLabel = `${label}: ${key}`;
    return button;
  }

  /** @param {import("./state.js").TellingData | null | undefined} data */
  draw(data) {
    this.el.hidden = !data;
    if (!data) return;
    redraw(this.el, data.keys_told, () => [
      ...data.rows.map(([caption, keys]) => make("div", "wb-keys", make("span", "", caption), ...keys.map((key) => this.button(key)))),
      make("p", "wb-aside wb-keys-told", data.keys_told),
    ]);
    const keys = data.rows.flatMap(([, row]) => row);
    this.el.querySelectorAll("button").forEach((button, at) => (button.ariaPressed = keys[at].chosen?.toString() ?? null));
  }
}
