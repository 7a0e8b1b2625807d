// Tells Python which link opened this tab, and keeps the tab's own place for a reload or Back.

/** @type {import("@anywidget/types").Render<{place: Record<string, unknown>}>} */
const render = ({ model, el }) => {
  const gone = new AbortController();
  /** @type {(name: string) => HTMLInputElement | null | undefined} */
  const box = (name) => el.parentElement?.querySelector(`.ktane-box-${name} input`);
  /** @param {Record<string, unknown>} place */
  const keep = (place) => history.replaceState({ ...history.state, homework: place }, "");

  /** @param {string} name */
  const focusOnceInView = (name) => {
    if (gone.signal.aborted || document.activeElement instanceof HTMLInputElement) return;
    if (box(name)?.offsetParent) box(name)?.focus();
    else setTimeout(focusOnceInView, 50, name);
  };

  model.on("change:place", () => keep(model.get("place")));
  model.on("msg:custom", focusOnceInView);
  // Python may not hear of the last keys before the page has gone.
  const keepTheTyping = (/** @type {Event} */ { target }) => {
    if (!history.state?.homework || (target !== box("code") && target !== box("name"))) return;
    keep({ ...history.state.homework, typed_code: box("code")?.value, typed_name: box("name")?.value });
  };
  addEventListener("input", keepTheTyping, { capture: true, signal: gone.signal });
  model.send({ search: location.search, place: history.state?.homework ?? null });
  return () => gone.abort();
};

export default { render };
