/** Make the bar's menus and dialogs answer the pointer and the keyboard. */
export function workTheBar() {
  const bar = /** @type {HTMLElement} */ (document.getElementById("kl-bar"));
  const unfold = /** @type {HTMLElement} */ (document.getElementById("kl-unfold"));
  const closeMenus = () => {
    for (const menu of bar.querySelectorAll("details")) menu.open = false;
    unfold.ariaExpanded = "false";
  };
  /** @param {Event} event */
  const closeIfLeft = ({ target }) => {
    const open = unfold.ariaExpanded === "true" ? bar : bar.querySelector("details[open]");
    if (target instanceof Node && open && !open.contains(target)) closeMenus();
  };
  addEventListener("pointerdown", closeIfLeft);
  addEventListener("focusin", closeIfLeft);
  unfold.onclick = () => (unfold.ariaExpanded = String(unfold.ariaExpanded !== "true"));
  bar.onkeydown = (event) => {
    if (event.key !== "Escape") return;
    const opener = unfold.ariaExpanded === "true" ? unfold : bar.querySelector("details[open] > summary");
    closeMenus();
    if (opener instanceof HTMLElement) opener.focus();
  };

  // A link to a place in the page would add a step to the Back button.
  document.getElementById("kl-skip")?.addEventListener("click", (event) => {
    event.preventDefault();
    document.getElementById("kl-page")?.focus();
  });

  // After a look at the help or the contents, the next key belongs where the work was.
  /** @type {HTMLElement | null} */
  let working = null;
  addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement && target.closest("#kl-page")) working = target;
  });
  const backToWork = () => working?.focus({ preventScroll: true });
  document.getElementById("kl-theme")?.addEventListener("click", (event) => {
    if (event.detail) backToWork(); // It was a click, and not a key.
  });

  for (const button of bar.querySelectorAll("[data-opens]")) {
    const dialog = /** @type {HTMLDialogElement} */ (document.getElementById(button.getAttribute("data-opens") ?? ""));
    button.addEventListener("click", (event) => {
      if (dialog.id === "kl-help") dialog.append(...document.querySelectorAll("#kl-page .kl-help:not(:has(.kl-stopped))"));
      dialog.onclose = () => (unfold.checkVisibility() ? unfold.focus() : /** @type {UIEvent} */ (event).detail && backToWork());
      closeMenus();
      dialog.showModal();
    });
  }
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.onmousedown = (event) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      const isOutside = event.x < left || event.x > right || event.y < top || event.y > bottom;
      // The second half of a double click on the button that opened it lands outside.
      if (event.target === dialog && isOutside && event.detail < 2) dialog.close();
    };
  }
}
