import { recall, remember } from "../ui/stored.js";

/**
 * @typedef {object} Facts
 * @property {string} root the address of the course's folder
 * @property {string[]} paths
 * @property {string[]} choices the paths with which this page can be shown; the first is for a visitor who has none
 * @property {string} ownPath the path of this lesson for a visitor who has none
 * @property {Record<string, {title: string, path: string, isGame: boolean}>} pages
 */

const asked = new URLSearchParams(location.search);

/**
 * Give the learner's path: the link's, or else this tab's, or else the last visit's.
 * @param {Facts} facts
 */
export function choosePath(facts) {
  const linked = facts.paths.find((path) => path === asked.get("path"));
  if (linked) remember("localStorage", "path", linked);
  const wanted = linked ?? recall("sessionStorage", "path") ?? recall("localStorage", "path");
  const chosen = facts.choices.find((path) => path === wanted) ?? facts.choices[0];
  remember("sessionStorage", "path", chosen);
  const shown = chosen === "none" ? facts.ownPath : chosen;
  if (shown) document.body.dataset.path = shown;
  return chosen;
}

/** @param {string} chosen */
export function keepLinksOf(chosen) {
  for (const part of document.querySelectorAll(`[data-for]:not([data-for="${chosen}"])`)) {
    if (part.matches("#kl-links > *, #kl-contents > *, #kl-page > *")) part.remove();
  }
}

/**
 * Open the folds that the path shows, and set where the last button leads.
 * @param {Facts} facts
 * @param {string} chosen
 */
export function followPath(facts, chosen) {
  keepLinksOf(chosen);
  if (document.body.dataset.path === "ciphers") {
    for (const fold of document.querySelectorAll('.kl-fold[data-tag="more"]')) fold.toggleAttribute("open", true);
  }
  const from = asked.get("from") ?? "";
  const onward = document.querySelector(".kl-onward");
  const button = onward?.querySelector("a");
  if (!onward || !button || !Object.hasOwn(facts.pages, from)) return;
  const page = facts.pages[from];
  if (page.isGame && chosen === "ciphers") return;
  const mission = asked.get("mission");
  button.href = facts.root + page.path + (mission ? `?${new URLSearchParams({ mission })}` : "");
  button.textContent = `Back to ${from === "missions" ? "your mission" : page.title}`;
  onward.querySelector("p")?.remove();
  onward.removeAttribute("hidden");
}
