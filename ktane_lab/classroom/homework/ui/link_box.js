// A button that copies the link beside it. Where a browser refuses, the link is left selected.
import { make, makeButton } from "../../../ui/dom.js";

/** @type {import("@anywidget/types").Render} */
const render = ({ model, el }) => {
  const said = make("span");
  said.setAttribute("role", "status");
  said.style.marginLeft = "10px";
  const copy = async () => {
    const link = el.parentElement?.querySelector(".ktane-link .widget-html-content");
    if (!link) return;
    getSelection()?.selectAllChildren(link);
    try {
      await navigator.clipboard.writeText(link.textContent);
      said.textContent = "Copied.";
    } catch {
      said.textContent = "It is selected. Press Ctrl+C or ⌘C to copy it.";
    }
  };
  const button = makeButton("Copy the link", copy);
  button.className = "jupyter-button mod-primary";
  model.on("change:link", () => (said.textContent = ""));
  el.append(button, said);
};

export default { render };
