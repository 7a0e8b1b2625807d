// A browser may refuse to store anything, and the page must work all the same.

/** Two of the course's websites may be on one host, so each names itself on its pages. */
const fullKey = (/** @type {string} */ key) => `ktane-lab-${document.documentElement.dataset.site ?? ""}${key}`;

/**
 * @param {"localStorage" | "sessionStorage"} store
 * @param {string} key
 */
export function recall(store, key) {
  try {
    return window[store].getItem(fullKey(key));
  } catch {
    return null;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} store
 * @param {string} key
 * @param {string} value
 */
export function remember(store, key, value) {
  try {
    window[store].setItem(fullKey(key), value);
  } catch {
    // It is full, or switched off.
  }
}
