// The workbench. It joins the cards to the kernel, and keeps the focus where the next key belongs.
import { asScreen, make } from "../../../ui/dom.js";
import { Questions, Telling } from "./call.js";
import { Lines } from "./lines.js";
import { ModuleCard } from "./module_card.js";
import { Options } from "../../../ui/options.js";
import { placeAskedFor, remember } from "./place.js";
import { Rail } from "./rail.js";
import { sideButton } from "../../../ui/regions.js";
import { RuleCard } from "./rule_card.js";
import { typeIn, watchTheKeys } from "./typing.js";
import { WorkCard } from "./work_card.js";

/** @typedef {import("./typing.js").Stroke} Stroke */
/** @typedef {{id: string, action: string, value: unknown}} Asked */

const SAVE_AFTER = 1000; // ms
const STILL_TYPING = 500; // ms; keys that come this close after a wrong line were meant for the next
const UNANSWERED = ["tick", "count the time"];
const ON_A_LINE = ["finish", "hint", "show", "questions"];
const QUEUED = ["press", "ask"];
const VIEWS = ["Task", "Rule", "Module"]; // A phone shows one at a time.

/** @type {import("@anywidget/types").Render<{state: import("./state.js").State, name: string}>} */
const render = ({ model, el }) => {
  /** @type {Asked | null} */
  let waiting = null;
  /** @type {(() => void)[]} what was done while an answer was awaited */
  let queue = [];
  let deafUntil = 0, saving = 0;

  const state = () => model.get("state");
  const rule = new RuleCard();
  const lines = new Lines(() => rule.follow(lines.active?.data.name ?? ""));
  const questions = new Questions(ask), telling = new Telling(ask, strike);
  const work = new WorkCard(ask, lines.el, [questions.el, telling.el]);
  const module = new ModuleCard(ask, strike);
  const options = new Options(ask, placeTheFocus);
  const rail = new Rail(ask, () => options.open());
  const tabs = VIEWS.map((view) => sideButton(view, () => showView(view)));
  const frame = make("div", "wb-frame", rail.el, make("div", "wb-views", ...tabs), work.el, module.el, rule.el);
  const root = make("div", "wb", frame, options.el);
  asScreen(root);
  el.append(root);

  /** @param {string} view */
  function showView(view) {
    frame.dataset.view = view;
    tabs.forEach((tab, at) => (tab.ariaPressed = String(VIEWS[at] === view)));
  }

  function save() {
    clearTimeout(saving);
    for (const line of lines.all.filter((each) => !each.data.locked && each.sent !== each.text)) {
      model.send({ action: "write", line: line.data.name, text: (line.sent = line.text) });
    }
  }

  function saveSoon() {
    clearTimeout(saving);
    saving = setTimeout(save, SAVE_AFTER);
  }

  /** @type {import("./state.js").Ask} */
  function ask(action, value, file) {
    if (UNANSWERED.includes(action)) return model.send({ action });
    // Buttons that were pressed for the step in view must not act on the one that comes next.
    if (waiting) return void (QUEUED.includes(action) && queue.push(() => ask(action, value)));
    const line = ON_A_LINE.includes(action) ? lines.active : undefined;
    if (action === "finish" && !line) return placeTheFocus();
    if (line) line.sent = line.text;
    save();
    waiting = { id: String(Math.random()), action, value };
    root.toggleAttribute("data-waiting", true);
    model.send({ action, value, line: line?.data.name, text: line?.text, id: waiting.id }, undefined, file && [file]);
  }

  /** @param {Stroke} stroke */
  function strike(stroke) {
    if (waiting) return void queue.push(() => strike(stroke));
    if (performance.now() < deafUntil && (stroke.text || stroke.key === "Enter")) {
      return void (deafUntil = performance.now() + STILL_TYPING);
    }
    deafUntil = 0;
    if (questions.data) return questions.strike(stroke);
    if (stroke.key === "?") return ask("questions");
    const target = document.activeElement, line = lines.holding(target);
    // A letter has no place in a row of digits, so there too it presses the module.
    const key = (!line || line.data.in_digits) && state().module?.takes_presses && module.keyFor(stroke.text ?? "");
    if (key) ask("press", key);
    else if (line && target instanceof HTMLInputElement) {
      if (stroke.key === "Enter") return ask("finish");
      const before = line.text, complaint = typeIn(lines, target, stroke);
      if (complaint) work.say("note", "", complaint);
      if (line.text !== before) work.verdict.classList.add("wb-stale");
      saveSoon();
    }
  }

  function placeTheFocus() {
    const { line: name, said, module: data, work: { kind } } = state();
    const line = lines.named(name);
    if (options.el.open) return;
    if (line) return lines.focus(line, said.line === name ? said.cell : null);
    lines.activate(undefined);
    const button = work.buttons.querySelector(".kl-primary") ?? work.buttons.firstElementChild;
    if (data?.takes_presses && kind !== "words") (data.face ? module.face : telling.el).focus();
    else if (button instanceof HTMLElement) button.focus();
  }

  function lightTheSlip() {
    const { said } = state();
    for (const line of lines.all) {
      const isWrong = said.tone === "bad" && said.line === line.data.name;
      line.light(isWrong ? (said.cell ?? (line.inputs.length > 1 ? null : 0)) : null);
    }
  }

  /**
   * @param {Asked} asked
   * @param {boolean} isNewStep
   */
  function takeTheAnswer({ action, value }, isNewStep) {
    const { said, module: data, options: { refused } } = state();
    waiting = null;
    root.toggleAttribute("data-waiting", false);
    root.hidden = false;
    if (!refused) options.el.close();
    else if (!options.el.open) work.say("note", "", refused);
    const isGlyphRefused = action === "ask for a glyph" && said.tone === "note";
    const onlyLooked = action === "hint" || isGlyphRefused || (action === "press" && (!data?.takes_presses || /page|digits|second|^\d/i.test(`${value}`)));
    if (!onlyLooked || isNewStep) {
      showView(VIEWS[0]);
      lightTheSlip();
    }
    if (action === "reopen") takeTheFirstFocus();
    else if (isGlyphRefused && questions.data) questions.startAfresh();
    else if (!onlyLooked || isNewStep || !root.contains(document.activeElement)) placeTheFocus();
    else if (action === "hint" && lines.active && (said.cell !== null || !lines.holding(document.activeElement))) lines.focus(lines.active, said.cell);
    work.verdict.classList.remove("wb-stale");
    if (said.tone === "bad" || questions.data) work.verdict.scrollIntoView({ block: "nearest" }); // A phone may have no room for it.
    if (said.tone === "bad" && !onlyLooked) [queue, deafUntil] = [[], performance.now() + STILL_TYPING];
    while (queue.length && !waiting) queue.shift()?.();
  }

  // Lower down a page, or in JupyterLab, the focus belongs to the reader.
  function takeTheFirstFocus() {
    if (document.activeElement === document.body && root.getBoundingClientRect().top < innerHeight / 4) placeTheFocus();
  }

  function draw() {
    const now = state(), isNewStep = now.work.key !== lines.key;
    const hadTheFocus = root.contains(document.activeElement);
    frame.dataset.kind = now.work.kind;
    frame.toggleAttribute("data-by-ear", Boolean(now.module?.heard));
    tabs[2].textContent = now.module?.heard ? "Heard" : VIEWS[2];
    rail.draw(now);
    module.draw(now.module);
    lines.draw(now.work);
    questions.draw(now.work.questions);
    telling.draw(now.work.telling);
    work.draw(now);
    rule.draw(now.work);
    options.draw(now.options);
    if (isNewStep) {
      lines.activate(lines.named(now.line));
      rule.follow(now.line);
      lightTheSlip();
    }
    if (waiting?.id === now.answered) takeTheAnswer(waiting, isNewStep);
    else if (hadTheFocus && !root.contains(document.activeElement)) placeTheFocus();
    if (!root.hidden) remember(model.get("name"), now.place);
  }

  watchTheKeys(lines, strike, () => Boolean(waiting) || performance.now() < deafUntil);
  for (const part of [module.face, telling.el]) part.addEventListener("focusin", () => lines.activate(undefined));
  lines.el.addEventListener("focusin", () => work.lightTheGlyphs(lines.active?.inputs.findIndex((cell) => cell === document.activeElement) ?? -1));
  // On a call, these keys come before those of whichever part has the focus.
  frame.addEventListener("keydown", (event) => {
    if (!state().module?.heard || event.ctrlKey || event.metaKey || event.altKey) return;
    const stroke = event.key === "?" ? { key: "?" } : questions.strokeFor(event);
    if (!stroke) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) strike(stroke);
  }, true);
  lines.el.addEventListener("pointerdown", () => (deafUntil = 0));
  for (const edit of ["input", "change"]) lines.el.addEventListener(edit, saveSoon);
  lines.el.addEventListener("input", () => work.verdict.classList.add("wb-stale"));
  work.buttons.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey, repeat }) => {
    if (!(ctrlKey || metaKey || altKey || repeat) && /^\S$/.test(key)) strike({ text: key });
  });
  // The reading view also sends this when the page is left or hidden.
  lines.el.addEventListener("focusout", ({ relatedTarget }) => lines.holding(relatedTarget) || save());
  addEventListener("beforeunload", save);
  model.on("change:state", draw);

  showView(VIEWS[0]);
  const asked = placeAskedFor(model.get("name"));
  root.hidden = Boolean(asked);
  draw();
  if (asked) ask("reopen", asked);
  // The widget has no size until it has been put on the page.
  const sized = new ResizeObserver(() => root.offsetWidth && (sized.disconnect(), takeTheFirstFocus()));
  sized.observe(root);

  return () => {
    removeEventListener("beforeunload", save);
    module.letItRun(false);
    rail.countDown(null, false);
  };
};

export default { render };
