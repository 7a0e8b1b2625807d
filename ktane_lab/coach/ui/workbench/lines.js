// The lines of the present step, and which of them has the cursor.
import { make } from "../../../ui/dom.js";
import { Line } from "./line.js";
import { arrange, fromMarkup, redraw } from "../../../ui/regions.js";

export class Lines {
  /** @param {() => void} onMove is called when the cursor comes to another line. */
  constructor(onMove) {
    this.onMove = onMove;
    this.key = "";
    /** @type {Line[]} */
    this.all = [];
    /** @type {Line | undefined} */
    this.active = undefined;
    this.pieces = make("p", "wb-pieces");
    this.grids = make("div", "wb-grids");
    this.glyphs = make("div", "wb-strings");
    this.rows = make("div", "wb-rows");
    this.el = make("div", "wb-lines", this.pieces, make("div", "wb-top", this.grids, this.glyphs), this.rows);
    this.el.addEventListener("focusin", ({ target }) => this.cursorTo(target));
  }

  /** @param {import("./state.js").Work} work */
  draw(work) {
    const kept = work.key === this.key ? this.all : [];
    this.key = work.key;
    this.all = (work.lines ?? []).map((data) => {
      const line = kept.find((old) => old.data.name === data.name) ?? this.makeLine(data);
      line.draw(data);
      return line;
    });
    const small = this.all.filter((line) => line.isSmall);
    arrange(this.grids, small.map((line) => line.el));
    arrange(this.rows, this.all.filter((line) => !line.isSmall).map((line) => line.el));
    this.grids.classList.toggle("wb-two-by-two", small.length > 2);
    this.grids.classList.toggle("wb-four-squares", small.length > 2 && small[0].inputs.length === 25);
    this.el.classList.toggle("wb-one-line", this.all.length === 1);
    // A text that lines up with no other row has room for two rows of big cells.
    const [last, ...others] = this.all.toReversed();
    const isUnderOneSquare = others.length === 1 && others[0].inputs.length === 25;
    last?.el.classList.toggle("wb-roomy", last.columns === 18 && (isUnderOneSquare || others.every((line) => line.columns === 26)));
    const pieces = work.pieces?.filter(Boolean) ?? [];
    redraw(this.pieces, pieces, () => pieces.length ? [make("b", "", "The text"), ...pieces.map((piece) => make("code", "kl-chip", piece))] : []);
    redraw(this.glyphs, work.glyphs, () => (work.glyphs ?? []).flatMap(([label, markup]) => [make("span", "wb-aside", label), fromMarkup("", markup)]));
    if (this.active && !this.all.includes(this.active)) this.active = undefined;
    this.unfold();
  }

  /** @param {import("./state.js").LineData} data */
  makeLine(data) {
    const line = new Line(data);
    line.folded.onclick = () => this.focus(line);
    return line;
  }

  // Of the alphabet's rows, only one is open at a time.
  unfold() {
    const open = this.active ?? this.all.at(-1);
    for (const line of this.all) line.el.classList.toggle("wb-shut", line.data.look.movable && line !== open);
  }

  /** @param {Line | undefined} line */
  activate(line) {
    if (line === this.active) return;
    this.active = line;
    this.unfold();
    this.onMove();
  }

  /**
   * @param {Line} line
   * @param {number | null} [cell]
   */
  focus(line, cell) {
    this.activate(line);
    line.focus(cell);
  }

  /** @param {string} name */
  named(name) {
    return this.all.find((line) => line.data.name === name);
  }

  /** @param {EventTarget | null} input */
  holding(input) {
    return this.all.find((line) => line.inputs.some((each) => each === input));
  }

  /**
   * Follow the cursor. Its group's letters are lit above it, and in a lone square.
   * @param {EventTarget | null} target
   */
  cursorTo(target) {
    const line = this.holding(target);
    if (!line || !(target instanceof HTMLInputElement)) return;
    this.activate(line);
    line.inputs.forEach((input) => (input.tabIndex = input === target ? 0 : -1));
    const isPair = line.data.look.groups[0] === 2, at = line.inputs.indexOf(target);
    const places = line.inputs.length !== line.columns ? [] : isPair ? [at - (at % 2), at - (at % 2) + 1] : [at];
    const before = this.all[this.all.indexOf(line) - 1];
    const headed = !line.data.above.length && before?.columns === line.columns ? before : line;
    const heads = places.map((place) => headed.heads[place]);
    const [square, ...others] = this.all.filter((each) => each.inputs.length === 25);
    const standIn = (/** @type {number} */ place) => (headed !== line && headed.inputs[place].value) || headed.data.above[place];
    const letters = isPair && !others.length ? places.map(standIn) : [];
    const cells = square?.inputs.filter((input) => input.value && letters.includes(input.value)) ?? [];
    this.el.querySelectorAll(".wb-lit").forEach((lit) => lit.classList.remove("wb-lit"));
    [...heads, ...cells].forEach((each) => each.classList.add("wb-lit"));
  }
}
