// Draws the parts that parts.py describes.
import { make, makeButton } from "../../ui/dom.js";
import { fileButton } from "../../ui/options.js";
import { fromMarkup, redraw } from "../../ui/regions.js";

/** @typedef {import("./state.js").PartData} PartData */

const IN_THE_KITS_LOOK = ["button", "buttons", "primary", "quiet", "caption", "chip", "unseen"];

/**
 * @param {PartData} part
 * @param {import("../../ui/options.js").Ask} ask
 * @param {boolean} isInAButton
 * @returns {HTMLElement}
 */
function elementFor({ look, inside, action, value, address, markup }, ask, isInAButton) {
  if (markup) return fromMarkup("", markup);
  if (address) return Object.assign(make("a"), { href: address });
  if (look === "file") return fileButton(String(inside[0]), Number(value), (size, bytes) => ask(action, size, bytes));
  if (!action) return make(look === "caption" ? "h2" : isInAButton ? "span" : "div");
  const button = makeButton("", () => ask(action, value));
  if (action === "count") button.onclick = () => ask(action, value); // Each click counts.
  return button;
}

/**
 * @param {PartData} part
 * @param {import("../../ui/options.js").Ask} ask
 * @returns {HTMLElement}
 */
export function drawPart(part, ask, isInAButton = false) {
  const element = elementFor(part, ask, isInAButton);
  if (part.look === "file") return element;
  const looks = part.look.split(" ").filter(Boolean);
  element.className = looks.map((look) => `${IN_THE_KITS_LOOK.includes(look) ? "kl" : "dk"}-${look}`).join(" ");
  if (part.colour) element.style.setProperty("--dk-colour", part.colour);
  if (part.is_on !== null) Object.assign(element, { role: "checkbox", ariaChecked: String(part.is_on) });
  if (part.action && looks.includes("now")) element.ariaCurrent = "true";
  for (const each of part.inside) {
    element.append(typeof each === "string" ? each : drawPart(each, ask, isInAButton || Boolean(part.action)), " ");
  }
  return element;
}

/**
 * @param {Element} parent
 * @param {PartData[]} parts
 * @param {import("../../ui/options.js").Ask} ask
 */
export function drawParts(parent, parts, ask) {
  redraw(parent, parts, () => parts.map((part) => drawPart(part, ask)));
}
