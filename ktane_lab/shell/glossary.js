// A link to the glossary opens in place: one word beside its link, or else all of them over the page.
import { make } from "../ui/dom.js";

/** @param {string} word */
const singular = (word) => word.toLowerCase().replace(/[^a-z0-9]|s$/g, "");

/**
 * @param {HTMLAnchorElement} link
 * @param {Element} entry
 */
function explainBeside(link, entry) {
  const note = make("div", "kl-word", make("dl", "", entry));
  Object.assign(note, { popover: "auto", role: "note", tabIndex: -1 });
  document.body.append(note);
  note.addEventListener("beforetoggle", () => note.contains(document.activeElement) && link.focus({ preventScroll: true }));
  note.addEventListener("toggle", () => note.matches(":popover-open") || note.remove());
  note.addEventListener("keydown", (event) => {
    const edge = event.shiftKey ? note : ([...note.querySelectorAll("a")].at(-1) ?? note);
    if (event.key === "Tab" && event.target === edge) note.hidePopover(); // Tab then goes on from the link.
  });
  note.showPopover();
  const { left, top, bottom } = link.getBoundingClientRect();
  const fitsBelow = bottom + note.offsetHeight + 12 < innerHeight;
  note.style.left = `${scrollX + Math.max(8, Math.min(left, document.body.clientWidth - note.offsetWidth - 8))}px`;
  note.style.top = `${scrollY + (fitsBelow ? bottom + 6 : top - note.offsetHeight - 6)}px`;
  note.focus({ preventScroll: true });
}

/** @param {import("./path.js").Facts} facts */
export function explainWordsInPlace(facts) {
  const words = /** @type {HTMLTemplateElement} */ (document.getElementById("kl-words")).content;
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("kl-glossary"));
  const glossary = new URL(facts.root + facts.pages.glossary.path, location.href);
  for (const link of words.querySelectorAll("a")) link.href = new URL(link.getAttribute("href") ?? "", glossary).href;

  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("#kl-page a");
    if (!(link instanceof HTMLAnchorElement) || link.pathname !== glossary.pathname) return;
    const wantsATab = event.ctrlKey || event.metaKey || event.shiftKey;
    if (wantsATab || location.pathname === glossary.pathname || !words.querySelector("dt")) return;
    event.preventDefault();
    const list = document.importNode(words.children[0], true);
    if (document.body.dataset.path === "ciphers") list.querySelectorAll(".kl-game").forEach((entry) => entry.remove());
    const wanted = singular(link.hash ? link.hash.replaceAll("%20", "") : link.textContent);
    const entry = [...list.children].find((each) => singular(each.children[0].textContent) === wanted);
    if (entry) return explainBeside(link, entry);
    dialog.querySelector("dl")?.remove();
    dialog.append(list);
    dialog.showModal();
  });
}
