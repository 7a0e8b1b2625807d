// The desk. It joins the cards to the kernel, and keeps the focus where the next key belongs.
import { asScreen, make, makeButton } from "../../ui/dom.js";
import { Options } from "../../ui/options.js";
import { sideButton } from "../../ui/regions.js";
import { idOfThisTab } from "./browser_tab.js";
import { drawParts } from "./parts.js";
import { QuestionCard } from "./question.js";

/** @typedef {import("./state.js").Keystroke} Keystroke */

const DOUBLE_ENTER = 250; // ms; a second Enter this soon, with no key between, is a slip of the finger
const BETWEEN_REPORTS = 80; // ms; the kernel hears of quick typing no more often than this
const OUT_OF_SIGHT = ["look up", "close"]; // Nothing that can be pressed changes with these.
const MOVING_KEYS = /^(Arrow|Backspace|Delete|Insert|Home|End)/;

function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** @type {import("@anywidget/types").Render<{state: import("./state.js").DeskState, read_back: import("./state.js").HeardData[], tries: number}>} */
const render = ({ model, el }) => {
  /** @type {{id: string, action: string} | null} */
  let waiting = null;
  /** @type {(() => void)[]} what was done while an answer was awaited */
  let queue = [];
  let lastEnter = -Infinity, resting = 0, isUnreported = false;

  const state = () => model.get("state");
  const question = new QuestionCard(ask, () => ((isUnreported = true), resting || report()));
  const options = new Options(ask, leaveTheDialog);
  const title = make("h1", "dk-heading"), bar = make("div", "dk-bar-parts"), main = make("div", "dk-parts");
  const side = Object.assign(make("section", "kl-card dk-side dk-parts"), { ariaLabel: "What is known", ariaLive: "polite" });
  const undo = sideButton("Undo", () => {});
  const tools = make("div", "kl-buttons", undo, sideButton("New bomb", () => ask("new bomb")), sideButton("Options", () => options.open()));
  const refusal = Object.assign(make("div", "dk-complaint"), { role: "alert" });
  const onward = make("a", "dk-link");
  const inDialog = make("div", "dk-parts");
  const dialog = make("dialog", "kl-card kl-dialog-card dk-dialog", makeButton("Close", () => dialog.close()), inDialog);
  const card = Object.assign(make("div", "kl-card dk-main", title, question.el, refusal, onward, main), { tabIndex: -1 });
  const frame = make("div", "dk-frame", make("div", "dk-bar", bar, tools), card, side);
  const tries = Object.assign(make("span"), { ariaHidden: "true" }), searchingSaid = Object.assign(make("b"), { role: "status" });
  const stop = () => model.send({ action: "stop" });
  const searching = make("div", "kl-card dk-searching", searchingSaid, tries, sideButton("Stop", stop));
  const root = make("div", "dk", frame, searching, options.el, dialog);
  asScreen(root);
  el.append(root);

  /** Tell the kernel what is on the line, to be kept and read back. */
  function report() {
    clearTimeout(resting);
    resting = isUnreported ? setTimeout(report, BETWEEN_REPORTS) : 0;
    if (isUnreported) model.send({ action: "type", topic: question.data?.topic, text: question.text });
    isUnreported = false;
  }

  /** @type {import("../../ui/options.js").Ask} */
  function ask(action, value, file) {
    // A button that was pressed for what is in view must not act on what comes next.
    if (waiting && (OUT_OF_SIGHT.includes(waiting.action) || ["undo", "close"].includes(action))) queue.push(() => ask(action, value, file));
    if (waiting) return;
    report();
    waiting = { id: String(Math.random()), action };
    root.toggleAttribute("data-waiting", true);
    model.send({ action, value, topic: question.data?.topic, text: question.text, today: today(), id: waiting.id }, undefined, file && [file]);
  }

  /** @param {Keystroke} stroke */
  function strike(stroke) {
    if (waiting) return void queue.push(() => strike(stroke));
    if (!question.data) return;
    if ("key" in stroke && stroke.key === "Enter") ask("answer");
    else question.strike(stroke);
  }

  function placeTheFocus() {
    if (options.el.open || dialog.open) return;
    const button = side.querySelector(".kl-primary") ?? main.querySelector(".dk-markup a") ?? card;
    if (question.data) question.box.focus({ preventScroll: true });
    else if (button instanceof HTMLElement) button.focus({ preventScroll: true });
  }

  /** A box that was filled behind a dialog gets its focus back with no cursor, and takes no keys. */
  function leaveTheDialog() {
    if (document.activeElement === question.box) question.box.blur();
    placeTheFocus();
  }

  /**
   * @param {string} action
   * @param {boolean} wasInADialog
   */
  function takeTheAnswer(action, wasInADialog) {
    const { refused } = state();
    waiting = null;
    root.toggleAttribute("data-waiting", false);
    if (action !== "look up") {
      if (!refused) options.el.close();
      refusal.textContent = options.el.open || question.data ? "" : refused;
      if (refused && !options.el.open) question.complain(refused);
      if (refused) queue = []; // Those keys were meant for the next question.
      (wasInADialog ? leaveTheDialog : placeTheFocus)();
      if (action !== "count") document.activeElement?.closest(".dk-question, .dk-side")?.scrollIntoView({ block: "nearest" });
    }
    while (queue.length && !waiting) queue.shift()?.();
  }

  function draw() {
    const now = state(), hadTheFocus = root.contains(document.activeElement), wasInADialog = dialog.open || options.el.open;
    title.textContent = now.title;
    undo.disabled = !now.can_undo;
    frame.toggleAttribute("data-asking", Boolean(now.question));
    question.draw(now);
    drawParts(bar, now.bar, ask);
    drawParts(main, now.main, ask);
    drawParts(side, now.side, ask);
    drawParts(inDialog, now.dialog ? [now.dialog] : [], ask);
    options.draw(now.options);
    dialog.ariaLabel = inDialog.querySelector("h2")?.textContent ?? null;
    if (!now.dialog) dialog.close();
    if (waiting?.id === now.answered) {
      if (now.dialog && !dialog.open && waiting.action !== "look up") (options.el.close(), dialog.showModal());
      takeTheAnswer(waiting.action, wasInADialog);
    }
    if (hadTheFocus && !document.activeElement?.closest(".dk :not([hidden] *)")) placeTheFocus();
  }

  /** The kernel gives its answer to a message only when the search that it began is over. */
  function drawTheSearch() {
    const count = model.get("tries");
    searching.hidden = !count;
    if (Boolean(count) !== Boolean(searchingSaid.textContent)) searchingSaid.textContent = count ? "Searching…" : "";
    tries.textContent = `${count.toLocaleString("en")} tried`;
    if (count) (options.el.close(), dialog.close()); // Either would be in the way of Stop.
  }

  /** @param {{download: string, content: string} | {go_to: string, title: string}} order */
  function carryOut(order) {
    if ("download" in order) {
      const href = `data:application/json;charset=utf-8,${encodeURIComponent(order.content)}`;
      return Object.assign(make("a"), { download: order.download, href }).click();
    }
    onward.href = order.go_to;
    // Leaving JupyterLab would close the reader's notebooks, so there the link is only offered.
    if (root.closest(".jp-NotebookPanel")) onward.textContent = `The puzzle has been handed to “${order.title}”.`;
    else onward.click();
  }

  question.box.addEventListener("beforeinput", (event) => {
    const isEnter = event.inputType === "insertLineBreak" || event.inputType === "insertParagraph";
    if (!isEnter && !waiting && !question.pad) return;
    event.preventDefault();
    if (isEnter) strike({ key: "Enter" });
    else if (event.data) strike({ text: event.data, isPasted: event.inputType === "insertFromPaste" });
  });
  question.box.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && searching.hidden && question.data?.way_out) ask("leave");
    if (!MOVING_KEYS.test(event.key) || !(waiting || question.pad)) return;
    event.preventDefault();
    strike({ key: event.key, isShifted: event.shiftKey });
  });
  frame.addEventListener("keydown", (event) => {
    const isUndo = event.key === "z" && (event.ctrlKey || event.metaKey) && question.text === (question.data?.text ?? question.text);
    const isTwice = event.key === "Enter" && (event.repeat || event.timeStamp - lastEnter < DOUBLE_ENTER);
    lastEnter = event.key === "Enter" && !isTwice ? event.timeStamp : isTwice ? lastEnter : -Infinity;
    if (isUndo) ask("undo");
    if (event.key === "Escape" && !searching.hidden) stop();
    if (isUndo || isTwice) event.preventDefault();
  });
  frame.addEventListener("click", ({ target }) => {
    if (target instanceof Element && !target.closest("button, a, summary, textarea") && getSelection()?.isCollapsed) placeTheFocus();
  });
  undo.onclick = () => ask("undo"); // Each click counts.
  dialog.onclose = () => (leaveTheDialog(), state().dialog && ask("close"));

  // The other solver may have been used meanwhile, in another tab or notebook.
  const lookUp = () => waiting || ask("look up", idOfThisTab(state().tab));
  addEventListener("focus", lookUp);
  addEventListener("beforeunload", report);
  root.addEventListener("focusin", ({ relatedTarget: from }) => from instanceof Node && !root.contains(from) && lookUp());
  model.on("change:state", draw);
  model.on("change:read_back", () => question.drawReadBack(model.get("read_back")));
  model.on("change:tries", drawTheSearch);
  model.on("msg:custom", carryOut);
  draw();
  drawTheSearch();
  question.drawReadBack(model.get("read_back"));

  // The widget has no size until it has been put on the page. Lower down a page, the focus belongs to the reader.
  let width = 0;
  const sized = new ResizeObserver(() => {
    if (root.offsetWidth === width) return;
    if (!width && document.activeElement === document.body && root.getBoundingClientRect().top < innerHeight / 4) placeTheFocus();
    width = root.offsetWidth;
    requestAnimationFrame(() => question.fit(true));
  });
  sized.observe(root);
  lookUp();

  return () => {
    removeEventListener("focus", lookUp);
    removeEventListener("beforeunload", report);
  };
};

export default { render };
