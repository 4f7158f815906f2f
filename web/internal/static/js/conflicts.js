// Keeps the taps that a score sheet would not take, since the other phone had recorded something else, until the player
// says what is to become of them.
import { keep, kept } from "./kept.js";

const storageKey = `conflicts:${location.pathname}`;

/** @typedef {{tap: string, words: string}} Tap */

/** @type {Tap[]} */
let conflicts = kept(storageKey) ?? [];

/** @param {Tap[]} taps */
function show(taps = conflicts) {
  conflicts = taps;
  keep(storageKey, taps.length > 0 ? taps : undefined);
  const card = document.getElementById("conflict");
  card?.toggleAttribute("hidden", taps.length === 0);
  card?.querySelector("ol")?.replaceChildren(...taps.map((tap) => line(tap, card.dataset.remove ?? "")));
}

/**
 * @param {Tap} tap
 * @param {string} label
 */
function line(tap, label) {
  const item = Object.assign(document.createElement("li"), { className: "row spread" });
  const words = Object.assign(document.createElement("b"), { className: "grow", textContent: tap.words });
  const remove = Object.assign(document.createElement("button"), { className: "button quiet", textContent: label });
  remove.addEventListener("click", () => show(conflicts.filter((other) => other !== tap)));
  item.append(words, remove);
  return item;
}

/** @param {Tap[]} taps */
export const addConflicts = (taps) => show([...conflicts, ...taps]);

/** @param {(taps: Tap[]) => void} add is given those that the player wants on the sheet after all */
export function onSettled(add) {
  document.addEventListener("click", ({ target }) => {
    const choice = target instanceof HTMLElement && target.dataset.settle;
    if (choice === "add") add(conflicts);
    if (choice) show([]);
  });
}

document.addEventListener("refreshed", () => {
  // A sheet that has been replaced whole has a new card.
  if (!document.querySelector("#conflict li")) show();
});
show();
