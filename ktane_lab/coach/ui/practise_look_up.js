// The tables that a question needs. They are shown together if they fit, or else one at a time.
import { make, makeButton } from "../../ui/dom.js";

const NO_TABLE = "If you ask for a hint, the next step or the working, it appears here.";
const SIZES = [14, 13, 12]; // of the text, in pixels

/** @type {import("@anywidget/types").Render<{tables: {name: string, html: string}[]}>} */
const render = ({ model, el }) => {
  const [names, room] = [make("div", "practise-table-names"), make("div", "practise-tables")];
  el.append(names, room);
  let chosen = 0;

  /** @param {boolean} together */
  const fits = (together) => {
    names.classList.toggle("practise-one-at-a-time", !together);
    [...room.children].forEach((table, at) => table.toggleAttribute("hidden", !together && at !== chosen));
    [...names.querySelectorAll("button")].forEach((name, at) => (name.ariaPressed = `${at === chosen}`));
    // The style sheet gives the card's least height, which is the window's.
    const height = parseFloat(getComputedStyle(el).minHeight) || Infinity;
    const needed = () => room.getBoundingClientRect().bottom - names.getBoundingClientRect().top + 34;
    return SIZES.slice(0, together && room.children.length > 1 ? 2 : undefined).some((size) => {
      room.style.fontSize = `${size}px`;
      return needed() <= height;
    });
  };
  const fit = () => void (fits(true) || room.children.length < 2 || fits(false));

  /** @param {number} at */
  const choose = (at) => {
    chosen = at;
    fit();
    model.send({}); // The kernel gives the focus back to the reply.
  };

  const draw = () => {
    const tables = model.get("tables");
    chosen = 0;
    names.replaceChildren(
      make("h2", "kl-caption", tables.length ? "Look up" : "Help"),
      ...tables.map(({ name }, at) => makeButton(name, () => choose(at), "practise-pill")),
    );
    // The kernel makes these from the manuals. No text of a user's is in them.
    room.replaceChildren(...tables.map(({ html }) => Object.assign(make("div"), { innerHTML: html })));
    if (!tables.length) room.append(make("p", "practise-no-table", NO_TABLE));
    fit();
  };

  let width = 0;
  const resizing = new ResizeObserver(() => width !== (width = room.offsetWidth) && requestAnimationFrame(fit));
  resizing.observe(room);
  model.on("change:tables", draw);
  draw();
  return () => resizing.disconnect();
};

export default { render };
