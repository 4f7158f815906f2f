// Shares out a browser's connections. It allows six to a site, and a stream holds one for good, so only
// the tabs that were used last may have streams.
import { keep, kept } from "./kept.js";

const KEY = "zary-streams";
const MOST = 3;
const own = String(Math.random());

/** @returns {string[]} the latest first */
const holders = () => kept(KEY) ?? [];

/**
 * @param {boolean} used whether this tab has just been opened or turned to, and so may take another's place
 * @returns {boolean} whether it has a place
 */
export function takePlace(used) {
  const others = holders().filter((tab) => tab !== own);
  if (!used && holders().includes(own)) return true;
  if (!used && others.length >= MOST) return false;
  keep(KEY, (used ? [own, ...others] : [...others, own]).slice(0, MOST));
  return true;
}

export function leavePlace() {
  const others = holders().filter((tab) => tab !== own);
  if (holders().includes(own)) keep(KEY, others);
}

/** @param {() => void} listener is called when another tab has taken or left a place */
export function onPlaces(listener) {
  addEventListener("storage", ({ key }) => key === KEY && listener());
}
