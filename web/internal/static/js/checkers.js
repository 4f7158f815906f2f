// Lets a player make a play by tapping, dragging or keys. It knows no rules: the server lists every
// part-made play as a fork, with the ways on from it.

import { slidePieces } from "./board.js";
import { lastOf } from "./last.js";
import { sound } from "./sounds.js";
import { at, BAR, withCheckers } from "./stacks.js";
import { listenToZones, markZones, say } from "./zones.js";

/** @typedef {{from: number, to: number, die: number, hit?: boolean, next: number}} Way */

/** @typedef {import("./stacks.js").Handling} Handling */

/** @typedef {{changed: () => void, confirm: () => void}} Changes */

const NONE = -1;

/**
 * @param {Handling} handling
 * @param {number} seat
 * @param {Way[]} steps
 * @returns {number[][][]} the stacks after the steps
 */
function stacksAfter(handling, seat, steps) {
  const stacks = handling.stacks.map((places) => places.map((ids) => [...(ids ?? [])]));
  const [own, other] = [at(stacks, seat), at(stacks, 1 - seat)];
  for (const step of steps) {
    at(own, step.to).push(...at(own, step.from).splice(-1));
    if (step.hit) at(other, BAR).push(...at(other, at(handling.across, step.to)).splice(-1));
  }
  return stacks;
}

/**
 * The places that one checker can reach, each by its shortest path. Among equal paths, it takes one that hits
 * nothing on the way, and then the larger die first.
 * @param {Way[][]} forks
 * @param {number} fork
 * @param {number} from
 * @returns {Map<number, Way[]>}
 */
function journeys(forks, fork, from) {
  const found = new Map();
  /** @type {Way[][]} */
  let paths = [[]];
  while (paths.length > 0) {
    paths = paths.flatMap((path) => {
      const last = lastOf(path);
      const ways = at(forks, last?.next ?? fork).filter((way) => way.from === (last?.to ?? from));
      return ways.map((way) => [...path, way]);
    });
    paths.sort((a, b) => a.filter((way) => way.hit).length - b.filter((way) => way.hit).length);
    for (const path of paths) if (!found.has(lastOf(path)?.to)) found.set(lastOf(path)?.to, path);
  }
  return found;
}

/**
 * @param {Element} layer
 * @param {import("./online.js").Match} match
 * @param {Changes} changes
 * @returns {import("./online.js").Hand | undefined}
 */
export function handleCheckers(layer, { forks, handling, seat, dice }, changes) {
  const untouched = layer.querySelector(".pieces")?.cloneNode(true);
  if (!forks || !handling || !(untouched instanceof Element)) return;
  /** @type {Way[][]} each is what one gesture did */
  const made = [];
  let held = NONE;
  const fork = () => lastOf(made.flat())?.next ?? 0;
  const ways = () => at(forks, fork());
  const whole = () => ways().length === 0;
  const targets = () => journeys(forks, fork(), held);
  const movable = () => ways().map((way) => way.from);
  const topOf = (/** @type {number} */ place) =>
    layer.querySelector(`[data-id="${lastOf(at(stacksAfter(handling, seat, made.flat()), seat)[place])}"]`);

  const hold = (/** @type {number} */ place) => {
    held = place;
    markZones(layer, movable(), held, [...targets().keys()]);
    layer.querySelector(".lifted")?.classList.remove("lifted");
    if (held !== NONE) topOf(held)?.classList.add("lifted");
  };

  const draw = () => {
    const [shown, steps] = [layer.querySelector(".pieces"), made.flat()];
    if (!shown) return;
    const fresh = withCheckers(untouched, handling, stacksAfter(handling, seat, steps));
    fresh.querySelectorAll(".die").forEach((die, i) => {
      const used = dice[0] === dice[1] ? steps.length >= 2 * (i + 1) : steps.some((step) => step.die === dice[i]);
      die.classList.toggle("spent", used || whole());
    });
    layer.classList.remove("thrown");
    slidePieces(shown, fresh);
    hold(NONE);
    say(steps.map((step) => `${step.from}/${step.to}`).join(" "));
    changes.changed();
  };

  const go = (/** @type {Way[] | undefined} */ path) => {
    if (path) made.push(path);
    if (path) sound(path.some((way) => way.hit) ? "hit" : "checker");
    const byKeys = layer.querySelector(".keyed");
    draw();
    if (byKeys && whole()) document.getElementById("confirm")?.focus();
  };

  listenToZones(layer, {
    // A second tap on a checker plays the larger die, as does the first where it has but one way to go.
    tap(place) {
      const again = place === held;
      if (targets().has(place)) return go(targets().get(place));
      hold(movable().includes(place) ? place : NONE);
      if (again || targets().size === 1)
        go(
          ways()
            .filter((way) => way.from === place)
            .slice(0, 1),
        );
    },
    lift(place) {
      if (!movable().includes(place)) return null;
      hold(place);
      return topOf(place);
    },
    drop: (place) => go(targets().get(place)),
    tapDice: changes.confirm,
  });
  hold(NONE);

  return {
    whole: () => (whole() ? { type: "play", steps: made.flat() } : undefined),
    begun: () => made.length > 0,
    undo() {
      made.pop();
      draw();
    },
  };
}
