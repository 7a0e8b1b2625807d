// The rail of Practise. It also tells the kernel the learner's path, and places the focus.
import { make, makeButton } from "../../ui/dom.js";
import { recall, remember } from "../../ui/stored.js";

/**
 * @typedef {object} Rail
 * @property {{id: string, label: string, count: number}[]} parts
 * @property {{label: string, address: string}[]} links
 * @property {string} part The part that is open.
 * @property {boolean} knows_the_path
 * @property {number} focus It goes up when the focus is to be placed.
 */

const PART_KEY = "practise";
const FRAMES_TO_WAIT = 300; // Each widget of the screen is drawn in its own time.

/** A reload, Back, or the way back from a lesson returns to the part that was open. Other links lead to the review. */
function partToOpen() {
  // The website turns its pages without loading them, so it notes the page before.
  const before = history.state?.before ?? document.referrer;
  const isReturning = history.state?.hasPractised || before.includes("from=what-next");
  history.replaceState({ ...history.state, hasPractised: true }, "");
  return (isReturning && recall("sessionStorage", PART_KEY)) || "";
}

/** @param {Element} screen @param {string} selector */
function firstInView(screen, selector) {
  const found = /** @type {HTMLElement[]} */ ([...screen.querySelectorAll(selector)]);
  return found.find((each) => each.checkVisibility({ visibilityProperty: true }));
}

/** @type {import("@anywidget/types").Render<Rail>} */
const render = ({ model, el }) => {
  const [parts, links] = [make("nav", "practise-parts"), make("nav", "practise-links")];
  parts.ariaLabel = "Parts of Practise";
  links.ariaLabel = "More to practise";
  el.append(make("h1", "", "Practise"), parts, links);
  let frame = 0;

  const draw = () => {
    const buttons = model.get("parts").map(({ id, label, count }) => {
      const button = makeButton(label, () => model.send({ part: id }), `practise-pill practise-to-${id}`);
      if (count) button.append(make("span", "practise-count", `${count}`, make("span", "kl-unseen", " due")));
      if (id === model.get("part")) button.ariaCurrent = "page";
      return button;
    });
    parts.replaceChildren(...buttons);
    links.replaceChildren(
      ...model.get("links").map(({ label, address }) => Object.assign(make("a", "kl-button kl-quiet", label), { href: address })),
    );
    if (model.get("knows_the_path")) remember("sessionStorage", PART_KEY, model.get("part"));
  };

  const placeTheFocus = (framesLeft = FRAMES_TO_WAIT) => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      const screen = el.closest(".practise");
      const target = screen && firstInView(screen, ".ktane-box-answer input, .practise-first");
      if (!target) return void (framesLeft && placeTheFocus(framesLeft - 1));
      target.focus({ preventScroll: true });
      // On a phone, the step may have been chosen from far down a long list.
      if (el.getBoundingClientRect().top < 0) el.scrollIntoView();
    });
  };

  const path = document.body.dataset.path ?? new URLSearchParams(location.search).get("path") ?? "";
  model.send({ path, part: partToOpen() });
  for (const name of ["parts", "links", "part", "knows_the_path"]) model.on(`change:${name}`, draw);
  model.on("change:focus", () => placeTheFocus());
  draw();
  return () => cancelAnimationFrame(frame);
};

export default { render };
