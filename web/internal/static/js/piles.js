// Lets a player pick pieces in Kayles and Kubo. Each tap takes one more from its pile, for as long
// as one of the moves that the server has listed takes them all.

import { sound } from "./sounds.js";
import { listenToZones, markZones, say } from "./zones.js";

/** @typedef {{pile: {pile: number, width: number, count: number}}} Take */

/**
 * @param {Take} take
 * @returns {number[]} a pile's number for each piece
 */
function piecesOf({ pile: { pile, width, count } }) {
  return Array.from({ length: width * count }, (_, i) => pile + (i % width));
}

/**
 * @param {number[]} pieces
 * @param {number} pile
 */
const countOf = (pieces, pile) => pieces.filter((from) => from === pile).length;

/**
 * @param {Element} layer
 * @param {import("./checkers.js").Changes} changes
 * @returns {import("./online.js").Hand | undefined}
 */
export function handlePiles(layer, changes) {
  /** @type {Take[]} */
  const takes = [...document.querySelectorAll("#from-list option")].map((o) =>
    JSON.parse(o.getAttribute("value") ?? ""),
  );
  if (takes.length === 0) return;
  /** @type {number[]} */
  let picked = [];
  const covering = (/** @type {number[]} */ pieces) =>
    takes.filter((take) => pieces.every((pile) => countOf(pieces, pile) <= countOf(piecesOf(take), pile)));

  const pick = (/** @type {number[]} */ pieces) => {
    picked = pieces;
    layer.querySelectorAll(":scope > .pieces .pile").forEach((pile, i) => {
      [...pile.querySelectorAll("use")].reverse().forEach((piece, depth) => {
        piece.classList.toggle("spent", depth < countOf(picked, i + 1));
      });
    });
    const all = takes.flatMap(piecesOf);
    markZones(layer, all, -1, picked.length > 0 ? all.filter((pile) => covering([...picked, pile]).length > 0) : []);
    say(picked.join(" "));
    changes.changed();
  };

  listenToZones(layer, {
    tap(pile) {
      sound("checker");
      const anew = picked.includes(pile) ? [] : [pile];
      pick([[...picked, pile], anew].find((pieces) => covering(pieces).length > 0) ?? picked);
    },
  });
  pick([]);

  return {
    whole: () => covering(picked).find((take) => piecesOf(take).length === picked.length),
    begun: () => picked.length > 0,
    undo: () => pick(picked.slice(0, -1)),
  };
}
