// Typing in the lines' cells, from any keyboard. It never waits for the kernel, except after Enter.

/** @typedef {import("./line.js").Line} Line */
/** @typedef {{key?: string, text?: string}} Stroke */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const CELL_KEYS = ["ArrowLeft", "ArrowRight", "Home", "End", "Backspace", "Delete"];

/**
 * An accent that is still waiting for its letter, such as ˆ, is no letter.
 * @param {string} text
 */
const lettersOf = (text) => text.normalize("NFKD").toUpperCase().replace(/\p{Lm}|[^\p{L}\p{N}]/gu, "");

/**
 * @param {HTMLInputElement} input
 * @param {HTMLInputElement[]} among
 * @param {[number, number]} direction
 */
function nearest(input, among, [right, down]) {
  const from = input.getBoundingClientRect();
  const distances = among.map((other) => {
    const to = other.getBoundingClientRect(), x = to.left - from.left, y = to.top - from.top;
    const ahead = x * right + y * down;
    return !to.width || ahead < 4 ? Infinity : down ? ahead * 1000 + Math.abs(x) : Math.abs(y) * 1000 + ahead;
  });
  const least = Math.min(...distances);
  return least < Infinity ? among[distances.indexOf(least)] : undefined;
}

/**
 * @param {import("./lines.js").Lines} lines
 * @param {Line} line
 * @param {HTMLInputElement} input
 * @param {[number, number]} direction
 */
function moveTheCursor(lines, line, input, direction) {
  const [right, down] = direction, at = line.inputs.indexOf(input);
  const isOneRow = line.inputs.length === line.columns;
  const among = (down ? lines.all : [line]).flatMap((each) => each.inputs);
  const next = right && isOneRow ? line.inputs[at + right] : nearest(input, among, direction);
  const other = lines.holding(next ?? null) ?? (down ? lines.all[lines.all.indexOf(line) + down] : undefined);
  if (other) lines.focus(other, next && other.inputs.indexOf(next));
}

/**
 * Carry out one stroke in the line that has the cursor. Give a complaint, if there is one.
 * @param {import("./lines.js").Lines} lines
 * @param {HTMLInputElement} input
 * @param {Stroke} stroke
 */
export function typeIn(lines, input, { key = "", text = "" }) {
  const line = lines.holding(input);
  if (!line) return "";
  const { inputs } = line;
  let at = inputs.indexOf(input);
  if (key in ARROWS) moveTheCursor(lines, line, input, ARROWS[key]);
  else if (key === "Home" || key === "End") line.focus(key === "Home" ? 0 : inputs.length - 1);
  else if (line.data.locked) return "";
  else if (line.isTicks) input.checked = input.checked !== (text === " ");
  else if (!line.columns) {
    const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
    input.setRangeText(text, start - Number(key === "Backspace" && start > 0 && start === end), end, "end");
  } else if (text) {
    const letters = [...lettersOf(text)];
    if (line.data.in_digits && /\D/.test(letters.join(""))) return "This line takes only digits.";
    if (letters.length === inputs.length) at = 0;
    if (at + letters.length > inputs.length) return `That is ${letters.length} characters, but there is room for ${inputs.length - at}.`;
    for (const letter of letters) Object.assign(inputs[at++], { value: letter, ariaInvalid: "false" });
    line.focus(Math.min(at, inputs.length - 1));
  } else {
    if (key === "Backspace" && !input.value && at) at -= 1;
    Object.assign(inputs[at], { value: "", ariaInvalid: "false" });
    line.focus(at);
  }
  return "";
}

/**
 * Turn the browser's events into strokes. A plain box or a tick is left to the browser, unless `isHeld`.
 * @param {import("./lines.js").Lines} lines
 * @param {(stroke: Stroke) => void} strike
 * @param {() => boolean} isHeld whether strokes are being held back just now
 */
export function watchTheKeys(lines, strike, isHeld) {
  let word = ""; // what a phone's keyboard is composing
  /** @type {string | null} what a cell held before such a keyboard wrote into it */
  let overwritten = null;

  /**
   * A phone's keyboard may start a new word in each cell, or send the old one again with each key.
   * @param {InputEvent} event
   */
  function takeInput({ inputType, data }) {
    const before = word, letters = lettersOf(data ?? "");
    const composing = inputType.includes("Composition");
    word = composing ? letters : "";
    if (!composing) {
      if (inputType.startsWith("delete")) strike({ key: "Backspace" });
      else if (data && !(before && letters === before)) strike({ text: data });
    } else if (word && word === before.slice(0, -1)) strike({ key: "Backspace" });
    else {
      const added = word.length > 1 && word.startsWith(before) ? word.slice(before.length) : word;
      if (added) strike({ text: added });
    }
  }

  /** @param {HTMLInputElement} input */
  function putBack(input) {
    if (overwritten === null) return;
    [input.value, overwritten] = [overwritten, null];
    if (input === document.activeElement) input.select();
  }

  /**
   * @template {keyof HTMLElementEventMap} Name
   * @param {Name} name
   * @param {(event: HTMLElementEventMap[Name], input: HTMLInputElement, line: Line) => unknown} handle
   */
  const on = (name, handle) => lines.el.addEventListener(name, (event) => {
    const line = lines.holding(event.target);
    if (line) handle(event, /** @type {HTMLInputElement} */ (event.target), line);
  });

  on("keydown", (event, input, line) => {
    if (event.key !== "Unidentified" && event.key !== "Process") word = "";
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const ours = ["Enter", "ArrowUp", "ArrowDown", ...(line.columns || isHeld() ? CELL_KEYS : [])];
    // A box that cannot be typed in has no "beforeinput".
    const isText = event.key.length === 1 && (input.readOnly || line.isTicks) && isHeld();
    if (!isText && !ours.includes(event.key)) return;
    event.preventDefault();
    if (!(event.repeat && event.key === "Enter")) strike(isText ? { text: event.key } : { key: event.key });
  });
  on("beforeinput", (event, input, line) => {
    if (event.cancelable && (line.columns || isHeld())) {
      event.preventDefault();
      putBack(input);
      takeInput(event);
    } else if (line.columns) overwritten ??= input.value;
  });
  // What is composed cannot be refused, so it is taken out of the cell again and typed in our way.
  on("input", (event, input, line) => {
    const typed = /** @type {InputEvent} */ (event);
    if (!line.columns) return (input.ariaInvalid = "false");
    if (typed.isComposing && typed.data && !lettersOf(typed.data)) return;
    putBack(input);
    takeInput(typed);
  });
  on("compositionend", (_, input) => putBack(input));
  on("click", (_, input, line) => line.columns && input.select());
  on("pointerdown", () => (word = ""));
}
