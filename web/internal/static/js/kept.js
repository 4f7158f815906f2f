// Values that this browser keeps. Where it allows none, they last as long as the page.

/**
 * @param {string} key
 * @returns {Record<string, string> | undefined}
 */
export function kept(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {Record<string, string>} value
 */
export function keep(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The caller still has it.
  }
}
