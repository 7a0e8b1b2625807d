// Changing a row of the alphabet by picking letters in the row above it, and saying where they go.
import { make } from "../../../ui/dom.js";
import { sideButton } from "../../../ui/regions.js";

/** @type {Record<string, (row: string[], picked: string[]) => string[]>} */
const MOVES = {
  "To the front": (row, picked) => [...picked, ...row.filter((letter) => !picked.includes(letter))],
  "To the end": (row, picked) => [...row.filter((letter) => !picked.includes(letter)), ...picked],
  Reverse: (row, picked) => {
    const moved = row.filter((letter) => !picked.length || picked.includes(letter));
    const backwards = moved.toReversed();
    return row.map((letter) => backwards[moved.indexOf(letter)] ?? letter);
  },
};
const HOW = "Type the row, or pick letters in the grey row, in order, and move them.";

/** @param {import("./line.js").Line} line */
export function letterMover(line) {
  /** @type {string[]} */
  let picked = [];
  const shown = make("span", "wb-aside", HOW);

  /** @param {string[]} letters */
  function pick(letters) {
    picked = letters;
    line.heads.forEach((head, at) => head.classList.toggle("wb-picked", picked.includes(line.data.above[at])));
    shown.textContent = picked.length ? `Picked: ${picked.join("")}` : HOW;
  }

  /** @param {(row: string[], picked: string[]) => string[]} move */
  function apply(move) {
    if (line.data.locked) return;
    // A second move goes on from the first, since some actions have two parts.
    const isWhole = new Set(line.text.replaceAll(" ", "")).size === line.inputs.length;
    line.text = move(isWhole ? [...line.text] : line.data.above, picked).join("");
    pick([]);
    line.light(null);
    line.el.dispatchEvent(new Event("change", { bubbles: true }));
  }

  line.heads.forEach((head, at) => {
    head.onmousedown = (event) => {
      event.preventDefault();
      const letter = line.data.above[at];
      if (!letter || line.data.locked || event.detail > 1) return;
      pick(picked.includes(letter) ? picked.filter((other) => other !== letter) : [...picked, letter]);
    };
    head.onmouseenter = (event) => {
      const letter = line.data.above[at];
      if (event.buttons === 1 && picked.length && letter && !picked.includes(letter)) pick([...picked, letter]);
    };
  });

  const moves = Object.entries(MOVES).map(([label, move]) => sideButton(label, () => apply(move)));
  const copy = sideButton("Copy the row above", () => apply(() => line.data.above));
  return make("div", "wb-mover", shown, ...moves, copy);
}
