const STEPS = { PageDown: 1, ArrowRight: 1, ArrowDown: 1, " ": 1, PageUp: -1, ArrowLeft: -1, ArrowUp: -1 };
const BOXES = "select, textarea, input:not([type=checkbox]), [contenteditable=true]";
const SMALLEST = 6, LARGEST = 20; // The result's size, in tenths.

function render({ model, el }) {
  const button = document.createElement("button");
  button.className = "jupyter-widgets jupyter-button widget-button";
  button.style.width = "auto";
  button.textContent = "Present";
  el.append(button);

  const panel = () => el.closest(".ktane-panel");
  const presenting = () => Boolean(panel()?.popover);
  const life = new AbortController();
  // JupyterLab and the slider take keys for themselves, so these listeners must come first.
  const listen = (type, act) => addEventListener(type, act, { capture: true, signal: life.signal });

  // Give the result the largest size at which the whole panel is on the screen.
  const fit = () => {
    const box = panel(), result = box?.querySelector(".ktane-result > .widget-html-content");
    if (!result?.offsetParent) return;
    result.style.zoom = "";
    if (!presenting() && !model.get("always_fits")) return;
    const room = Math.min(innerHeight, box.closest(".jp-WindowedPanel-outer")?.clientHeight || Infinity);
    const fits = () =>
      (presenting() ? box.scrollHeight <= box.clientHeight : box.offsetHeight <= room - 10) &&
      [...result.querySelectorAll("table, img")].every(
        (part) => part.getBoundingClientRect().right <= box.getBoundingClientRect().right,
      );
    let low = SMALLEST, high = presenting() ? LARGEST : 10;
    while (low < high) {
      const size = Math.ceil((low + high) / 2);
      result.style.zoom = size / 10;
      fits() ? (low = size) : (high = size - 1);
    }
    result.style.zoom = low / 10;
  };
  const redrawn = new MutationObserver(fit);
  // The panel is out of reach until this button has been put on the page.
  const placed = new ResizeObserver(() => {
    if (panel()) redrawn.observe(panel(), { childList: true, subtree: true });
    panel()?.addEventListener("load", fit, { capture: true, signal: life.signal }); // A picture comes late.
    fit();
  });
  placed.observe(button);
  listen("resize", fit);

  // A popover covers the window even from inside JupyterLab, which clips anything else.
  const present = (on) => {
    panel().popover = on ? "manual" : null;
    if (on) panel().showPopover();
    button.textContent = on ? "Leave (Esc)" : "Present";
    model.set("presenting", on);
    model.save_changes();
  };
  button.onclick = () => present(!presenting());

  // The keys belong to the panel that was last used. Until then, a page's only panel has them.
  let used = null, byPointer = false;
  listen("pointerdown", (event) => {
    byPointer = true;
    used = Boolean(panel()?.contains(event.target));
  });
  listen("focusin", (event) => {
    if (!byPointer) used = panel()?.contains(event.target) || (used && event.target.contains(el));
  });
  const hasTheKeys = (event) => {
    if (presenting()) return true;
    const { top, bottom } = panel().getBoundingClientRect();
    const alone = event.target === document.body && document.querySelectorAll(".ktane-panel").length === 1;
    const near = panel().contains(event.target) || event.target.contains(el);
    return bottom > 0 && top < innerHeight && near && (used || alone);
  };
  const neededBy = (target, key) =>
    (target.closest(BOXES) && !key.startsWith("Page")) ||
    (target.matches("button, input") && key === " " && !byPointer && !(presenting() && target === button));

  listen("keydown", (event) => {
    if (event.key === "Tab") byPointer = false;
    if (!panel() || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
    if (event.key === "Escape" && presenting()) {
      present(false);
    } else if (event.key in STEPS && hasTheKeys(event) && !neededBy(event.target, event.key)) {
      model.send({ by: STEPS[event.key] });
      if (!presenting() && model.get("always_fits")) panel().scrollIntoView({ block: "nearest" });
    } else {
      return;
    }
    event.preventDefault();
    event.stopImmediatePropagation();
  });

  return () => {
    life.abort();
    redrawn.disconnect();
    placed.disconnect();
  };
}

export default { render };
