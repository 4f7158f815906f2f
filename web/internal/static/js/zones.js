// Turns a pointer and the keys into taps and drags on the places of a board.

const DRAG_PIXELS = 9;

/**
 * @typedef {object} Gestures a place is -1 where there is none
 * @property {(place: number) => void} tap
 * @property {(place: number) => Element | null} [lift] gives the piece to drag, if one may be
 * @property {(place: number) => void} [drop]
 * @property {() => void} [tapDice]
 */

/** @param {EventTarget | null | undefined} zone */
const placeOf = (zone) => Number((zone instanceof Element ? zone.getAttribute("data-place") : null) ?? -1);

/**
 * @param {Element} layer
 * @param {number[]} movable
 * @param {number} held
 * @param {number[]} targets
 */
export function markZones(layer, movable, held, targets) {
  layer.querySelector(".zones")?.classList.toggle("aiming", targets.length > 0);
  for (const zone of layer.querySelectorAll("[data-place]")) {
    const place = placeOf(zone);
    zone.classList.toggle("movable", movable.includes(place));
    zone.classList.toggle("target", targets.includes(place));
    const offered = targets.includes(place) || movable.includes(place);
    zone.setAttribute("tabindex", offered ? "0" : "-1");
    zone.setAttribute("aria-disabled", String(!offered));
    zone.setAttribute("aria-pressed", String(place === held));
  }
}

/** @param {string} text for a screen reader */
export function say(text) {
  const spoken = document.getElementById("spoken");
  if (spoken) spoken.textContent = text;
}

/**
 * @param {Element} layer
 * @param {Gestures} gestures
 */
export function listenToZones(layer, gestures) {
  const zones = layer.querySelector(".zones");
  if (!(zones instanceof SVGSVGElement)) return;
  /** @type {{x: number, y: number, place: number, piece?: Element | null} | undefined} */
  let press;
  /** @param {PointerEvent} event */
  const under = (event) => document.elementsFromPoint(event.clientX, event.clientY);
  /** @param {PointerEvent} event */
  const placeAt = (event) => placeOf(under(event).find((element) => element.hasAttribute("data-place")));

  zones.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    zones.classList.remove("keyed");
    press = { x: event.clientX, y: event.clientY, place: placeAt(event) };
    zones.setPointerCapture(event.pointerId);
  });
  zones.addEventListener("pointermove", (event) => {
    if (!press || !event.isPrimary) return;
    if (Math.hypot(event.clientX - press.x, event.clientY - press.y) > DRAG_PIXELS) {
      press.piece ??= gestures.lift?.(press.place);
    }
    const [box, size] = [zones.getBoundingClientRect(), zones.viewBox.baseVal];
    const across = (event.clientX - box.x) / box.width;
    const x = Math.round(size.width * (zones.closest("[data-mirrored]") ? 1 - across : across));
    const y = Math.round((size.height * (event.clientY - box.y)) / box.height);
    press.piece?.setAttribute("transform", `translate(${x} ${y})`);
    if (press.piece?.nextSibling) press.piece.parentNode?.append(press.piece);
  });
  zones.addEventListener("pointerup", (event) => {
    if (!press || !event.isPrimary) return;
    const [{ piece, place }, end] = [press, placeAt(event)];
    press = undefined;
    if (piece) gestures.drop?.(end);
    else if (under(event).some((element) => element.closest(".die"))) gestures.tapDice?.();
    else gestures.tap(place);
  });
  zones.addEventListener("pointercancel", () => {
    if (press?.piece) gestures.drop?.(-1);
    press = undefined;
  });
  // A screen reader's click comes with no pointer.
  zones.addEventListener("click", (event) => {
    if (event.detail === 0) gestures.tap(placeOf(event.target));
  });
  zones.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    zones.classList.add("keyed");
    gestures.tap(placeOf(event.target));
  });
}
