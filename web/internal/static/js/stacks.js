// Draws the checkers of a board that a script has moved, as the server would have.

/**
 * @typedef {object} Handling
 * @property {(number[] | null)[][]} stacks
 * @property {{x: number, y: number, pitch: number, reach: number}[][]} rails
 * @property {number[]} across
 * @property {Record<string, number[]>} came
 */

export const [OFF, BAR] = [0, 25];
// A taller stack shows its height, as on the board that the server draws.
const [TALL, TALL_ON_BAR] = [5, 3];

/**
 * @template T
 * @param {T[]} list one that the server has filled
 * @param {number} index
 */
export const at = (list, index) => /** @type {T} */ (list[index]);

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
function shape(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

/**
 * @param {Handling} handling
 * @param {number[][][]} stacks
 */
function drawCheckers(handling, stacks) {
  return stacks.flatMap((places, seat) =>
    places.flatMap((ids, place) =>
      ids.map((id, i) => {
        const { x, y, pitch, reach } = at(at(handling.rails, seat), place);
        const gap = Math.sign(pitch) * Math.min(Math.abs(pitch), Math.abs(reach) / Math.max(ids.length - 1, 1));
        const transform = `translate(${x} ${Math.round(y + i * gap)})`;
        const checker = shape("g", { class: `seat-${seat}`, "data-id": id, transform });
        checker.append(shape("use", { href: `#${place === OFF ? "slab" : "checker"}-${seat}` }));
        if (place !== OFF && ids.length > (place === BAR ? TALL_ON_BAR : TALL) && i === ids.length - 1) {
          checker.appendChild(shape("text", { class: "mark" })).textContent = String(ids.length);
        }
        return checker;
      }),
    ),
  );
}

/**
 * @param {Node} pieces as the server drew them
 * @param {Handling} handling
 * @param {number[][][]} stacks
 * @returns {Element} a copy with the same dice and cube, and with the checkers on those stacks
 */
export function withCheckers(pieces, handling, stacks) {
  const fresh = /** @type {Element} */ (pieces.cloneNode(true));
  for (const part of fresh.querySelectorAll(".trail, .ghost, [data-id]:not(.cube)")) part.remove();
  fresh.prepend(...drawCheckers(handling, stacks));
  return fresh;
}
