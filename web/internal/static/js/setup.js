// Sets up a position on the analysis board. Any checker of either side is tapped or dragged to any place, and the
// form's field of checkers follows. The server says whether the result can be.

import { slidePieces } from "./board.js";
import { lastOf } from "./last.js";
import { at, BAR, OFF, withCheckers } from "./stacks.js";
import { listenToZones, markZones } from "./zones.js";

const NONE = -1;
/** The top side's places beside the points are numbered from here. */
const TOP = 100;
const NAMES = new Map([
  [BAR, "bar"],
  [BAR + 1, "wait"],
]);

/**
 * @param {HTMLFormElement} form
 * @param {Element} layer
 * @param {import("./stacks.js").Handling} handling
 */
function setUp(form, layer, handling) {
  const stacks = handling.stacks.map((places) => places.map((ids) => [...(ids ?? [])]));
  const zones = [...layer.querySelectorAll("[data-place]")].map((zone) => Number(zone.getAttribute("data-place")));
  const field = /** @type {HTMLInputElement} */ (form.elements.namedItem("position"));
  let held = NONE;

  const isPoint = (/** @type {number} */ zone) => zone > OFF && zone < BAR;
  /** @type {(seat: number, zone: number) => number[]} */
  const stackOf = (seat, zone) =>
    at(at(stacks, seat), isPoint(zone) && seat === 1 ? at(handling.across, zone) : zone % TOP);
  /** @type {(zone: number) => number} whose checkers are there, or NONE */
  const seatAt = (zone) =>
    (isPoint(zone) ? [0, 1] : [Math.floor(zone / TOP)]).find((seat) => zone >= 0 && stackOf(seat, zone).length > 0) ??
    NONE;

  /** @param {number} zone */
  function hold(zone) {
    held = seatAt(zone) === NONE ? NONE : zone;
    markZones(layer, zones, held, [held]);
    const id = held === NONE ? NONE : lastOf(stackOf(seatAt(held), held));
    for (const piece of layer.querySelectorAll("[data-id]")) {
      piece.classList.toggle("lifted", piece.getAttribute("data-id") === String(id));
    }
  }

  function draw() {
    const shown = layer.querySelector(".pieces");
    if (shown) slidePieces(shown, withCheckers(shown, handling, stacks));
  }

  /** @param {number[][]} places */
  const written = (places) =>
    places
      .map((ids, place) => (place === OFF || ids.length === 0 ? "" : `${NAMES.get(place) ?? place}:${ids.length}`))
      .filter(Boolean)
      .reverse()
      .join(",") || "-";

  function changed() {
    field.value = stacks.map(written).join("/");
    stacks.forEach((places, seat) => {
      const pips = places.reduce((sum, ids, place) => sum + Math.min(place, BAR) * ids.length, 0);
      const label = document.querySelector(`[data-seat="${seat}"] .pips`);
      label?.replaceChildren((label.textContent ?? "").replace(/\d+/, String(pips)));
    });
    outdate();
  }

  /**
   * A lone checker of the other side is hit, where there is a bar.
   * @param {number} zone
   * @returns {boolean} whether the checker that is held could go there
   */
  function put(zone) {
    const seat = seatAt(held);
    if (seat === NONE || zone === NONE || zone === held) return false;
    const theirs = isPoint(zone) ? stackOf(1 - seat, zone) : [];
    if (theirs.length > (zones.includes(BAR) ? 1 : 0)) return false;
    stackOf(1 - seat, BAR).push(...theirs.splice(0));
    stackOf(seat, zone).push(...stackOf(seat, held).splice(-1));
    changed();
    return true;
  }

  listenToZones(layer, {
    tap(zone) {
      if (zone % TOP === OFF && (held === NONE || held % TOP === OFF)) return hold(zone);
      const moved = put(zone);
      if (moved) draw();
      // A tray stays in hand, so that each further tap sets out one more of its checkers.
      if (moved) hold(held % TOP === OFF ? held : NONE);
      else hold(zone === held ? NONE : zone);
    },
    lift(zone) {
      hold(zone);
      return layer.querySelector(".lifted");
    },
    drop(zone) {
      put(zone);
      draw();
      hold(NONE);
    },
  });
  form.querySelector("[data-clear]")?.addEventListener("click", () => {
    for (const places of stacks) at(places, OFF).push(...places.slice(1).flatMap((ids) => ids.splice(0)));
    changed();
    draw();
    hold(OFF);
  });
  form.addEventListener("change", outdate);
  hold(NONE);
}

/** What the computer said is no longer about the position that is shown. */
function outdate() {
  document.querySelector("[data-weighed]")?.toggleAttribute("hidden", true);
  document.querySelector("[data-edited]")?.toggleAttribute("hidden", false);
  document.dispatchEvent(new Event("outdated"));
}

const [form, layer] = [document.getElementById("set-up"), document.querySelector(".study .board")];
if (form instanceof HTMLFormElement && layer) {
  setUp(form, layer, JSON.parse(document.getElementById("handling")?.textContent ?? ""));
}
