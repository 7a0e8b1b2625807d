// One line of the sheet: cells, a box or a list to tick. The page owns its text; the kernel owns its mark.
import { make } from "../../../ui/dom.js";
import { letterMover } from "./moving.js";
import { fromMarkup, redraw } from "../../../ui/regions.js";

/** @typedef {import("./state.js").LineData} LineData */

/** @type {Record<string, string>} */
const ASIDES = { given: "given", optional: "may be left blank", working: "may be left blank" };
const WIDEST_GRID = 7;

export class Line {
  /** @param {LineData} data */
  constructor(data) {
    this.data = data;
    this.columns = Math.max(-1, ...data.cells.map(([, column]) => column)) + 1;
    this.isTicks = data.look.ticks.length > 0;
    this.isSmall = this.columns > 0 && this.columns <= WIDEST_GRID;
    /** @type {HTMLInputElement[]} */
    this.inputs = [];
    /** @type {HTMLElement[]} */
    this.heads = [];
    /** @type {HTMLElement[]} */
    this.notes = [];
    this.label = make("div", "wb-label");
    this.task = make("p", "wb-task");
    this.folded = make("button", "wb-folded"); // stands for the line while another row is open
    const entry = this.isTicks ? this.makeTicks() : this.columns ? this.makeCells() : this.makeBox();
    this.body = make("div", "wb-line-body", this.label, this.task, entry);
    this.el = make("div", "wb-line", this.folded, this.body);
    this.el.dataset.line = data.name;
    if (data.look.movable) this.body.append(letterMover(this));
    this.text = data.text;
    this.sent = this.text;
  }

  makeInput() {
    const input = make("input");
    Object.assign(input, { spellcheck: false, autocomplete: "off", enterKeyHint: "done" });
    input.setAttribute("autocorrect", "off");
    input.tabIndex = this.inputs.length ? -1 : 0;
    this.inputs.push(input);
    return input;
  }

  makeBox() {
    const { look, most } = this.data;
    return Object.assign(this.makeInput(), { className: "kl-box wb-box", placeholder: look.example, maxLength: most });
  }

  makeTicks() {
    const rows = this.data.look.ticks.map((wording, at) =>
      make("label", "", Object.assign(this.makeInput(), { type: "checkbox" }), make("b", "", `${at + 1}`), wording),
    );
    return make("div", "wb-ticks", ...rows);
  }

  // The cells are stacked in columns, so that a wide row or grid can wrap on a phone.
  makeCells() {
    const { cells, beside, look } = this.data;
    const rows = Math.max(...cells.map(([row]) => row)) + 1;
    /** @type {HTMLElement[][]} */
    const stacks = Array.from({ length: this.columns }, () => Array.from({ length: rows }, () => make("span", "wb-blank")));
    for (const [row, column] of cells) stacks[column][row] = this.makeInput();
    if (this.data.in_digits) this.inputs.forEach((input) => (input.inputMode = "numeric"));
    const columns = stacks.map((stack) => {
      this.notes.push(make("span", "wb-small"));
      this.heads.push(make("span", "wb-head"));
      return make("div", "wb-column", ...this.notes.slice(-1), ...this.heads.slice(-1), ...stack);
    });
    if (beside.length) columns.unshift(make("div", "wb-column", ...beside.map((rank) => make("span", "wb-blank", rank))));
    const count = columns.length;
    const groups = (look.groups.length ? look.groups : [count]).map((size) => make("div", "wb-group", ...columns.splice(0, size)));
    const all = make("div", "wb-cells", ...groups);
    all.style.cssText = `--columns: ${count}; --gaps: ${groups.length - 1}`;
    all.classList.toggle("wb-tall", rows > 6);
    all.classList.toggle("wb-slanted", rows > 1 && cells.length === this.columns);
    return all;
  }

  get text() {
    if (this.isTicks) return this.inputs.flatMap((input, at) => (input.checked ? [at + 1] : [])).join(", ");
    return this.inputs.map((input) => input.value || " ").join("").trimEnd();
  }

  set text(text) {
    const ticked = (text.match(/\d+/g) ?? []).map(Number);
    this.inputs.forEach((input, at) => {
      if (this.isTicks) input.checked = ticked.includes(at + 1);
      else input.value = this.columns ? (text[at] ?? "").trim() : text;
    });
  }

  /** @param {LineData} data */
  draw(data) {
    if (data.locked) this.text = this.sent = data.text;
    this.data = data;
    this.el.dataset.state = data.state;
    const aside = data.state === "right" ? "✓ right" : data.state === "shown" && data.role !== "given" ? "shown" : ASIDES[data.role];
    const label = () => [make("b", "", data.label), " ", make("span", "wb-aside", aside ?? "")];
    redraw(this.label, [data.label, aside], label);
    redraw(this.folded, [data.label, data.state, data.text], () => [
      make("span", "", data.label), make("code", "", data.text), make("span", "wb-aside", data.state === "right" ? "✓" : ""),
    ]);
    this.task.textContent = data.look.task;
    this.el.classList.toggle("wb-headed", data.above.length + data.glyphs.length > 0);
    this.heads.forEach((head, at) => {
      const glyph = data.glyphs[at];
      redraw(head, [glyph, data.above[at]], () => [glyph ? fromMarkup("wb-glyph", glyph) : (data.above[at] ?? "")]);
      this.notes[at].textContent = data.look.notes[at] ?? "";
    });
    this.inputs.forEach((input, at) => {
      input.readOnly = data.locked;
      if (this.isTicks) input.onclick = () => !data.locked;
      else input.ariaLabel = this.columns ? this.nameOfCell(at) : data.label;
    });
  }

  /** @param {number} at */
  nameOfCell(at) {
    const above = this.data.above[this.data.cells[at][1]];
    return `${this.data.label}, cell ${at + 1}${above ? `, under ${above}` : ""}`;
  }

  /**
   * Light the cell that is wrong, or the whole of a box. With null, light nothing.
   * @param {number | null} cell
   */
  light(cell) {
    this.inputs.forEach((input, at) => (input.ariaInvalid = String(at === cell)));
  }

  /**
   * Put the cursor in a cell: by default, the one after the last that is filled.
   * @param {number | null} [cell]
   */
  focus(cell) {
    const next = this.columns && this.text.length < this.inputs.length ? this.text.length : 0;
    const input = this.inputs[cell ?? next] ?? this.inputs[0];
    input.focus();
    if (this.columns) input.select();
  }
}
