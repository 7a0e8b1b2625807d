// Tells the kernel which tab this is, by an id that lasts through a reload.
const KEY = "ktane-lab-tab";

/**
 * A duplicated tab is given a copy of the storage, so the id is stored only between pages.
 * @param {string} newId
 * @returns {string}
 */
function idOfThisTab(newId) {
  const page = document.documentElement.dataset;
  if (!page.ktaneTab) {
    const id = (page.ktaneTab = sessionStorage.getItem(KEY) ?? newId);
    sessionStorage.removeItem(KEY);
    addEventListener("pagehide", () => sessionStorage.setItem(KEY, id));
  }
  return page.ktaneTab;
}

/** @type {import("@anywidget/types").Render<{new_id: string}>} */
const render = ({ model }) => model.send({ id: idOfThisTab(model.get("new_id")) });

export default { render };
