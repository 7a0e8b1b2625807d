// Which tab this is. A reload makes a new kernel, so only the browser can say.
const TAB_KEY = "ktane-lab-tab";

/**
 * A duplicated tab is given a copy of the storage, so the id is stored only between pages.
 * @param {string} newId
 * @returns {string}
 */
export function idOfThisTab(newId) {
  const page = document.documentElement.dataset;
  if (!page.ktaneTab) {
    const id = (page.ktaneTab = sessionStorage.getItem(TAB_KEY) ?? newId);
    sessionStorage.removeItem(TAB_KEY);
    addEventListener("pagehide", () => sessionStorage.setItem(TAB_KEY, id));
  }
  return page.ktaneTab;
}
