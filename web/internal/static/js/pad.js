// Shows on a score sheet what taps will lead to, before the server has. It knows no rules: the
// page carries the states that lie ahead.
import { lastOf } from "./last.js";

const UNDO = "undo-0-";

/** @typedef {{score: number[], cube: number, status: string, next: Record<string, number>}} State */

/** @param {{tap: string, words: string}[]} taps those that the page does not show yet */
export function foresee(taps) {
  const pad = document.querySelector(".pad");
  const text = document.getElementById("prospects")?.textContent;
  if (!pad || !text || taps.length === 0) return;
  /** @type {{states: State[], undoing: string[] | null}} */
  const { states, undoing } = JSON.parse(text);
  /** @type {{state: State | undefined, words?: string | undefined}[]} */
  const path = [...(undoing ?? []), undefined].map((words, i) => ({ state: states[i], words })).reverse();
  for (const { tap, words } of taps) {
    if (tap === UNDO) path.pop();
    else path.push({ state: states[lastOf(path)?.state?.next[tap] ?? -1], words });
  }
  const { state, words } = lastOf(path) ?? {};
  // Past the known states any tap may be tried, and the server will judge it.
  const offered = state?.next ?? Object.assign({}, ...states.map(({ next }) => next));
  const open = taps.some(({ tap }) => tap.startsWith("finish")) ? {} : offered;
  for (const button of pad.querySelectorAll("button")) {
    button.hidden = button.value === UNDO ? !words : !(button.value in open);
  }
  document.getElementById("undoing")?.replaceChildren(words ?? "");
  for (const line of pad.querySelectorAll("[data-status]")) {
    line.toggleAttribute("hidden", line.getAttribute("data-status") !== state?.status);
  }
  for (const face of pad.querySelectorAll(".cube-face")) face.textContent = String(state?.cube);
  for (const [side, points] of pad.querySelectorAll(".points").entries()) {
    points.textContent = String(state?.score[side] ?? "…");
  }
}
