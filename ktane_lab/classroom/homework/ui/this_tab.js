// Tells Python which link opened this tab, and keeps the tab's own place for a reload or Back.

/** @type {import("@anywidget/types").Render<{place: Record<string, unknown>}>} */
const render = ({ model, el }) => {
  const gone = new AbortController();
  const leftAt = history.state?.homework ?? null; // Read now, before a name that was typed early changes it.
  /** @type {(name: string) => HTMLInputElement | null | undefined} */
  const box = (name) => el.parentElement?.querySelector(`.ktane-box-${name} input, .ktane-${name} a`);
  /**
   * On the website this script outlives its page, and must not write on the next one's step.
   * @param {Record<string, unknown>} place
   */
  const keep = (place) => el.isConnected && history.replaceState({ ...history.state, homework: place }, "");

  /** @param {string} name */
  const focusOnceInView = (name) => {
    const focused = document.activeElement;
    if (!el.isConnected || (focused?.matches("input, textarea") && !el.parentElement?.contains(focused))) return;
    if (box(name)?.offsetParent) box(name)?.focus();
    else setTimeout(focusOnceInView, 20, name);
  };

  model.on("change:place", () => keep(model.get("place")));
  model.on("msg:custom", focusOnceInView);
  // Python may not hear of the last keys before the page has gone.
  const keepTheTyping = (/** @type {Event} */ { target }) => {
    if (!history.state?.homework || (target !== box("code") && target !== box("name"))) return;
    keep({ ...history.state.homework, typed_code: box("code")?.value, typed_name: box("name")?.value });
  };
  addEventListener("input", keepTheTyping, { capture: true, signal: gone.signal });
  // The website's picture of the panel hands over any name that was typed in it, and then goes.
  const arrive = () => {
    if (gone.signal.aborted) return;
    if (!el.isConnected || el.closest(".kl-cell")?.querySelector(".kl-still")) return void setTimeout(arrive, 20);
    model.send({ search: location.search, place: leftAt, is_typing: Boolean(box("name")?.value) });
  };
  arrive();
  return () => gone.abort();
};

export default { render };
