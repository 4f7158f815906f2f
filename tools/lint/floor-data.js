import { createRequire } from "node:module";

export const FLOOR = { chrome: 90, chrome_android: 90, safari: 14, safari_ios: 14 };

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Reports whether a browser of the floor lacks an entry of the data, or has it only under another name. */
export function isNewer(entry) {
  const support = entry?.__compat?.support;
  if (!support) return false;
  const has = (version) => (s) =>
    !s.prefix &&
    !s.alternative_name &&
    !s.flags &&
    Number.parseFloat(String(s.version_added).replace("≤", "")) <= version;
  return Object.entries(FLOOR).some(([browser, version]) => ![support[browser]].flat().some(has(version)));
}
