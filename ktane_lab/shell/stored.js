// A browser may refuse to store anything, and the page must work all the same.

/**
 * @param {"localStorage" | "sessionStorage"} store
 * @param {string} key
 */
export function recall(store, key) {
  try {
    return window[store].getItem(`ktane-lab-${key}`);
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
    window[store].setItem(`ktane-lab-${key}`, value);
  } catch {
    // It is full, or switched off.
  }
}
