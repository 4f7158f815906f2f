// Values that this browser keeps. Where it allows none, they last as long as the page.

/**
 * @template [T=Record<string, string>]
 * @param {string} key
 * @returns {T | undefined}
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
 * @param {object | undefined} value nothing, to forget it
 */
export function keep(key, value) {
  try {
    if (value) localStorage.setItem(key, JSON.stringify(value));
    else localStorage.removeItem(key);
  } catch {
    // Storage is full or forbidden, and the caller still holds the value.
  }
}
