// Which tab this is. A reload makes a new kernel, so only the browser can say.
import { recall, remember } from "../../ui/stored.js";

const TAB_KEY = "tab";

/**
 * A duplicated tab is given a copy of the storage, so the id is stored only between pages.
 * @param {string} newId
 * @returns {string}
 */
export function idOfThisTab(newId) {
  const page = document.documentElement.dataset;
  if (!page.ktaneTab) {
    const id = (page.ktaneTab = recall("sessionStorage", TAB_KEY) || newId);
    remember("sessionStorage", TAB_KEY, "");
    addEventListener("pagehide", () => remember("sessionStorage", TAB_KEY, id));
  }
  return page.ktaneTab;
}
