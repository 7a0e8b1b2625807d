// The question and its one line. The same box takes every answer, so it never loses the focus.
import { make, makeButton } from "../../ui/dom.js";
import { redraw, sideButton } from "../../ui/regions.js";
import { GlyphPad } from "./glyph_pad.js";
import { Toggles } from "./toggles.js";

const PADS = { line: null, glyphs: GlyphPad, toggles: Toggles };

export class QuestionCard {
  /**
   * @param {import("../../ui/options.js").Ask} ask
   * @param {() => void} typed
   */
  constructor(ask, typed) {
    this.ask = ask;
    this.typed = typed;
    /** @type {import("./state.js").QuestionData | null} */
    this.data = null;
    /** @type {GlyphPad | Toggles | null} */
    this.pad = null;
    this.turn = -1;
    this.caption = make("h2", "kl-caption");
    this.say = make("p", "dk-say");
    this.reason = make("p", "dk-aside");
    this.box = Object.assign(make("textarea", "kl-box dk-line"), { rows: 1, spellcheck: false, autocapitalize: "off", autocomplete: "off", enterKeyHint: "go" });
    this.box.setAttribute("autocorrect", "off");
    this.isTypedIn = false;
    this.go = sideButton("Enter", () => {}, "kl-primary");
    // Two quick taps with an answer between them are no double click.
    this.go.onclick = ({ detail }) => (detail < 2 || this.isTypedIn) && ask("answer");
    this.padPlace = make("div");
    this.buttons = make("div", "kl-buttons");
    this.readBack = make("div", "dk-read-back");
    this.complaint = Object.assign(make("div", "dk-complaint"), { role: "alert" });
    this.spoken = Object.assign(make("div", "kl-unseen"), { role: "status" });
    const words = Object.assign(make("div", "dk-words", this.caption, this.say, this.reason), { role: "status" });
    const entry = make("div", "dk-entry", this.box, this.padPlace, this.buttons);
    this.el = make("div", "dk-question", words, entry, make("div", "dk-verdict", this.readBack, this.complaint), this.spoken);
    this.box.oninput = () => {
      if (!this.pad) return this.changed();
      // A phone's keyboard cannot be kept from typing in the box.
      this.pad.strike({ text: this.box.value });
      this.box.value = "";
    };
  }

  get text() {
    return this.pad?.text ?? this.box.value;
  }

  /** @param {string} [complaint] */
  changed(complaint = "") {
    this.isTypedIn = true;
    this.complain(complaint);
    this.fit();
    if (this.pad) {
      this.spoken.textContent = this.pad.spoken;
      this.box.focus({ preventScroll: true });
    }
    this.typed();
  }

  /** @param {string} complaint */
  complain(complaint) {
    this.complaint.textContent = complaint;
    this.box.ariaInvalid = String(Boolean(complaint));
  }

  /** The box grows with a long line, and a phone shows its keyboard only where there is no keypad. */
  fit(mayShrink = false) {
    this.box.inputMode = this.pad && !(this.pad instanceof GlyphPad && this.pad.byLetter) ? "none" : "text";
    if (mayShrink) this.box.style.height = "";
    if (!this.pad && this.box.scrollHeight > this.box.clientHeight) this.box.style.height = `${this.box.scrollHeight + 2}px`;
  }

  /**
   * Take a key that the browser was not let handle.
   * @param {import("./state.js").Keystroke} stroke
   */
  strike(stroke) {
    if (this.pad) return this.pad.strike(stroke);
    const { selectionStart: start, selectionEnd: end } = this.box;
    if ("text" in stroke) this.box.setRangeText(stroke.text, start, end, "end");
    else if (stroke.key === "Backspace") this.box.setRangeText("", start < end ? start : Math.max(start - 1, 0), end, "end");
    this.changed();
  }

  /** @param {import("./state.js").HeardData[]} parts */
  drawReadBack(parts) {
    redraw(this.readBack, parts, () => parts.map(({ words, standing }) => {
      const part = make("span", "", words);
      part.dataset.standing = standing;
      return part;
    }));
  }

  /** @param {import("./state.js").DeskState} state */
  draw({ question, turn }) {
    const isNew = turn !== this.turn || question?.topic !== this.data?.topic;
    [this.data, this.turn, this.el.hidden] = [question, turn, !question];
    if (!question) return;
    redraw(this.buttons, [question.choices, question.way_out], () => [
      this.go,
      ...question.choices.map((choice) => makeButton(choice, () => this.ask("choice", choice))),
      ...(question.way_out ? [sideButton(question.way_out, () => this.ask("leave"), "kl-quiet")] : []),
    ]);
    if (isNew) this.begin(question);
  }

  /** @param {import("./state.js").QuestionData} question */
  begin(question) {
    this.isTypedIn = false;
    const Pad = PADS[question.kind];
    this.pad = Pad && new Pad(question, (complaint) => this.changed(complaint));
    this.padPlace.replaceChildren(this.pad?.el ?? "");
    this.el.dataset.kind = question.kind;
    this.el.dataset.topic = question.label;
    this.el.toggleAttribute("data-choices", question.choices.length > 0);
    [this.caption.textContent, this.say.textContent, this.reason.textContent] = [question.caption, question.say, question.reason];
    Object.assign(this.box, { value: this.pad ? "" : question.text, placeholder: question.example, ariaLabel: question.label });
    this.box.setSelectionRange(question.is_a_correction ? 0 : this.box.value.length, this.box.value.length);
    this.complain(question.fault);
    this.fit(true);
  }
}
