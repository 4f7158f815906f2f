// Changes the pieces on a board, sliding those that have moved.

const SLIDE_MS = 260;

/**
 * @param {Element} shown the pieces on the page
 * @param {Element} fresh those that take their place
 */
export function slidePieces(shown, fresh) {
  const before = new Map([...shown.querySelectorAll("[data-id]")].map((p) => [p.getAttribute("data-id"), placeOf(p)]));
  shown.replaceWith(fresh);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const piece of fresh.querySelectorAll("[data-id]")) {
    const from = before.get(piece.getAttribute("data-id"));
    const to = placeOf(piece);
    if (from && from !== to) piece.animate({ transform: [from, to] }, { duration: SLIDE_MS, easing: "ease-out" });
  }
}

/**
 * @param {Element} piece
 * @returns {string} its transform attribute, as CSS writes it
 */
export function placeOf(piece) {
  return (piece.getAttribute("transform") ?? "").replace(/(-?\d+) (-?\d+)/, "$1px, $2px");
}
