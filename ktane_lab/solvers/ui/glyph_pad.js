// A row of cells for Pigpen glyphs, filled by shape or by letter, from the keys or from a keypad.
import { make } from "../../ui/dom.js";
import { fromMarkup, sideButton } from "../../ui/regions.js";
import { recall, remember } from "../../ui/stored.js";

const BY_LETTER = "glyphs-by-letter";
const SPARE_CELLS = 3; // A glyph that was typed twice must not push the last one out unseen.
/** @type {Record<string, string>} */
const KEY_SIGNS = { ArrowDown: "↓", ArrowRight: "→", ArrowLeft: "←", ArrowUp: "↑" };

/** @param {string} drawing */
const picture = (drawing) => fromMarkup("dk-glyph", `<svg viewBox="0 0 24 24" aria-hidden="true">${drawing}</svg>`);

export class GlyphPad {
  /**
   * @param {import("./state.js").QuestionData} question
   * @param {(complaint?: string) => void} changed
   */
  constructor({ pad, text }, changed) {
    /** @type {import("./state.js").GlyphPadData} */
    this.data = pad;
    this.changed = changed;
    this.letters = [...text];
    this.at = text.includes("?") ? text.indexOf("?") : text.length;
    this.latest = this.at - 1; // the cell that a dot would go in
    this.byLetter = recall("localStorage", BY_LETTER) === "yes";
    this.wasClicked = false;
    this.cells = make("div", "dk-cells");
    this.keys = make("div", "dk-keypad");
    this.advice = make("span", "dk-aside");
    this.mode = sideButton("", () => this.switchMode(), "kl-quiet");
    this.el = make("div", "dk-pad", this.cells, this.keys, make("div", "kl-buttons", this.advice, this.mode));
    this.drawKeys();
    this.draw();
  }

  get text() {
    return this.letters.join("");
  }

  /** What a screen reader says of the last glyph. */
  get spoken() {
    const glyph = this.data.chart[this.letters[this.latest]];
    return glyph ? `Glyph ${this.data.places[this.latest]}: ${glyph.name}${glyph.dotted ? ", dot" : ""}` : "";
  }

  switchMode() {
    this.byLetter = !this.byLetter;
    remember("localStorage", BY_LETTER, this.byLetter ? "yes" : "no");
    this.drawKeys();
    this.changed();
  }

  /**
   * @param {string} key
   * @param {boolean} [dotted]
   */
  letterFor(key, dotted = false) {
    return Object.entries(this.data.chart).find(([, glyph]) => glyph.key === key && glyph.dotted === dotted)?.[0];
  }

  /** @param {string} letter */
  put(letter) {
    const count = this.data.places.length;
    if (this.at < count + SPARE_CELLS) this.letters[(this.latest = this.at++)] = letter;
    if (this.letters.length > count) return `That is more than ${count}. Click the glyph that does not belong, and press Delete.`;
  }

  dot() {
    const glyph = this.data.chart[this.letters[this.latest]];
    if (!glyph) return "Give the shape first, and then its dot.";
    this.letters[this.latest] = this.letterFor(glyph.key, !glyph.dotted) ?? "?";
  }

  /** @param {number} at */
  moveTo(at) {
    this.latest = this.at = Math.max(0, Math.min(at, this.letters.length));
  }

  /**
   * @param {string} sign
   * @param {boolean} isLetter
   */
  typeSign(sign, isLetter) {
    if (/[\s,;-]/.test(sign)) return;
    if (sign === "?") return this.put(sign);
    if (sign === "." && !isLetter) return this.dot();
    const letter = isLetter ? this.data.chart[sign.toUpperCase()] && sign.toUpperCase() : this.letterFor(sign.toLowerCase());
    if (letter) return this.put(letter);
    return isLetter ? `“${sign}” is not a letter.` : `“${sign}” is not one of the shapes' keys. To type letters, choose Type letters.`;
  }

  /** @param {{key: string, isShifted?: boolean}} stroke */
  pressKey({ key, isShifted }) {
    const wedge = !this.byLetter && !isShifted && this.letterFor(key);
    if (wedge) return this.put(wedge);
    if (key === "Backspace" && this.at) this.letters.splice(--this.at, 1);
    if (key === "Delete") this.letters.splice(this.at, 1);
    if (key === "Insert") this.letters.splice(this.at, 0, "?");
    this.moveTo({ ArrowLeft: this.at - 1, ArrowRight: this.at + 1, Home: 0, End: Infinity }[key] ?? this.at);
    if (key === "Backspace" || this.at === this.letters.length) this.latest = this.at - 1;
  }

  /** @param {import("./state.js").Keystroke} stroke */
  strike(stroke) {
    if ("key" in stroke) return this.act(() => this.pressKey(stroke));
    const isLetter = this.byLetter || Boolean(stroke.isPasted);
    if (stroke.isPasted && stroke.text.replace(/[^a-z?]/gi, "").length >= this.data.places.length) [this.letters, this.at] = [[], 0];
    this.act(() => [...stroke.text].map((sign) => this.typeSign(sign, isLetter)).find(Boolean));
  }

  /** @param {() => string | void} change it gives a complaint, if it has one */
  act(change) {
    const complaint = change();
    this.draw();
    this.changed(complaint || "");
  }

  /**
   * A glyph may come twice, so each click counts, unless it ends the double click that opened the pad.
   * @param {MouseEvent} event
   * @param {() => string | void} change
   */
  click(event, change) {
    this.wasClicked ||= event.detail < 2;
    if (this.wasClicked) this.act(change);
  }

  /**
   * @param {string} name
   * @param {string} key
   * @param {Node | string} face
   * @param {() => string | void} change
   */
  keyButton(name, key, face, change) {
    const button = sideButton("", () => {}, "dk-key");
    button.append(make("kbd", "", KEY_SIGNS[key] ?? key), face, make("span", "", name));
    button.onclick = (event) => this.click(event, change);
    button.tabIndex = -1;
    button.dataset.name = name;
    return button;
  }

  drawKeys() {
    const shapes = Object.entries(this.data.chart).filter(([, glyph]) => !glyph.dotted);
    this.keys.replaceChildren(
      ...shapes.map(([letter, { name, key, drawing }]) => this.keyButton(name, this.byLetter ? letter : key, picture(drawing), () => this.put(letter))),
      this.keyButton("dot", this.byLetter ? "" : ".", make("b", "", "•"), () => this.dot()),
      this.keyButton("not heard", "", make("b", "", "?"), () => this.put("?")),
      this.keyButton("delete", "", make("b", "", "⌫"), () => this.pressKey({ key: this.at < this.letters.length ? "Delete" : "Backspace" })),
    );
    this.advice.textContent = this.byLetter ? "You are typing letters." : "Each shape's key is in its corner. A dot comes after its shape.";
    this.mode.textContent = this.byLetter ? "Type shapes" : "Type letters";
  }

  draw() {
    const { places, chart } = this.data, count = Math.max(places.length, this.letters.length);
    this.cells.replaceChildren(...Array.from({ length: count }, (_, at) => {
      const letter = this.letters[at] ?? "";
      const cell = make("div", "dk-cell", make("small", "", String(places[at] ?? "")), picture(chart[letter]?.drawing ?? ""), make("b", "", letter));
      cell.toggleAttribute("data-now", at === this.at);
      cell.onmousedown = (event) => (event.preventDefault(), this.click(event, () => this.moveTo(at)));
      return cell;
    }));
  }
}
