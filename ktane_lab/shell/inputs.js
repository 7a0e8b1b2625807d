// Reads and refills the boxes of plain ipywidgets, through the page, as a user would.

/** @typedef {Record<string, string>} Inputs what each box of one cell holds */
/** @typedef {{read: () => string, write: (value: string) => void}} Control */

// A screen, a question, a solver, the bench and the worksheets' form save their own work.
// To fill them in again could undo what another tab has done since.
const KEEPS_ITS_WORK = ".ktane-bare, .kl-screen, .ktane-reply, .ktane-box-pupils";
const QUIET_MS = 200, LAST_LOOK_MS = 1200, MOST_TRIES = 3;

/**
 * @param {Element} box
 * @param {...string} names
 */
const fire = (box, ...names) => names.forEach((name) => box.dispatchEvent(new Event(name, { bubbles: true })));

/** @type {(box: HTMLInputElement) => Control} */
const typed = (box) => ({
  read: () => box.value,
  write(value) {
    if (box instanceof HTMLSelectElement && ![...box.options].some((option) => option.value === value)) return;
    box.value = value;
    fire(box, "input", "change");
  },
});

/** @type {(isOn: (box: HTMLInputElement) => boolean) => (box: HTMLInputElement) => Control} */
const clicked = (isOn) => (box) => ({ read: () => String(isOn(box)), write: () => box.click() });

/** @type {(readout: HTMLInputElement) => Control} */
const slid = (readout) => ({
  read: () => readout.textContent,
  write(value) {
    readout.textContent = value;
    fire(readout, "blur");
  },
});

const KINDS = Object.entries({
  ".widget-text > input:not([type=password]), .widget-textarea > textarea, .widget-dropdown > select": typed,
  ".widget-checkbox input, .widget-radio input": clicked((box) => box.checked),
  ".widget-toggle-button": clicked((box) => box.matches(".mod-active")),
  ".jupyter-widget-Collapse-header": clicked((box) => box.matches(".jupyter-widget-Collapse-open > *")),
  ".widget-slider .widget-readout": slid,
});

/**
 * Name each box by its kind and its place among those of its kind.
 * @param {Element} cell
 */
function controlsIn(cell) {
  /** @type {Map<string, Control>} */
  const controls = new Map();
  if (cell.querySelector(KEEPS_ITS_WORK)) return controls;
  KINDS.forEach(([selector, control], kind) => {
    const boxes = /** @type {NodeListOf<HTMLInputElement>} */ (cell.querySelectorAll(selector));
    boxes.forEach((box, place) => controls.set(`${kind}:${place}`, control(box)));
  });
  return controls;
}

/**
 * @param {Element} cell
 * @returns {Inputs}
 */
export function readInputs(cell) {
  return Object.fromEntries([...controlsIn(cell)].map(([name, control]) => [name, control.read()]));
}

/**
 * Wait until nothing in a cell has changed for a while.
 * @param {Element} cell
 * @param {number} milliseconds
 */
function stillness(cell, milliseconds) {
  return new Promise((resolve) => {
    const done = () => resolve(changes.disconnect());
    let timer = setTimeout(done, milliseconds);
    const changes = new MutationObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(done, milliseconds);
    });
    changes.observe(cell, { childList: true, subtree: true, attributes: true });
  });
}

/**
 * Fill the boxes in one at a time, since Python may answer one by changing another.
 * @param {Element} cell
 * @param {Inputs} inputs
 * @param {() => boolean} isInUse says that the user has taken over
 */
export async function refill(cell, inputs, isInUse) {
  while (!controlsIn(cell).size && !isInUse()) await stillness(cell, QUIET_MS);
  /** @type {Record<string, number>} */
  const tries = {};
  const firstAmiss = () =>
    [...controlsIn(cell)].find(([name, box]) => name in inputs && box.read() !== inputs[name] && (tries[name] ?? 0) < MOST_TRIES);
  for (;;) {
    if (!firstAmiss()) await stillness(cell, LAST_LOOK_MS);
    const [name, control] = firstAmiss() ?? [];
    if (!name || !control || isInUse()) return;
    tries[name] = (tries[name] ?? 0) + 1;
    control.write(inputs[name]);
    await stillness(cell, QUIET_MS * tries[name] ** 2);
  }
}
