// Each tab remembers its own puzzle and step, so that a reload is not led off by another tab.

/**
 * Give the place that this page's address names or, after a reload, the one that it was at.
 * @param {string} name which workbench of the page this is
 * @returns {Record<string, unknown> | undefined}
 */
export function placeAskedFor(name) {
  const address = new URL(location.href), mission = address.searchParams.get("mission");
  if (!mission) return history.state?.[name];
  address.searchParams.delete("mission");
  history.replaceState(history.state, "", address);
  return { mission };
}

/**
 * @param {string} name
 * @param {Record<string, unknown>} place
 */
export function remember(name, place) {
  if (JSON.stringify(history.state?.[name]) !== JSON.stringify(place)) history.replaceState({ ...history.state, [name]: place }, "");
}
