// Swallows the second tap of a double tap. The first may have put another button under the finger, on this page or
// on the next, and to the server that would be a new request.
import { keep, kept } from "./kept.js";

const KEY = "zary-tap";
const BOUNCE_MS = 500;
const REACH_PIXELS = 30;

let pointer = { x: 0, y: 0, down: false };
/** @type {{x: number, y: number, until: number} | undefined} the last tap that sent something */
let sent = kept(KEY);
let timer = 0;

/** Notes that the tap under way, if there is one, has sent something. */
export function guardTap() {
  sent = pointer.down ? { x: pointer.x, y: pointer.y, until: 0 } : undefined;
  prolongGuard();
}

/** Guards the place of that tap afresh, for when its answer comes late and changes the buttons. */
export function prolongGuard() {
  if (sent) sent.until = Date.now() + BOUNCE_MS;
  keep(KEY, sent);
  showGuard();
}

function showGuard() {
  const left = (sent?.until ?? 0) - Date.now();
  document.documentElement.toggleAttribute("data-guarded", left > 0 && left <= BOUNCE_MS);
  clearTimeout(timer);
  if (left > 0) timer = setTimeout(showGuard, left);
}

/** @param {MouseEvent} event */
function swallowBounce(event) {
  if (!sent || event.detail === 0 || !document.documentElement.hasAttribute("data-guarded")) return;
  if (Math.hypot(event.clientX - sent.x, event.clientY - sent.y) > REACH_PIXELS) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {PointerEvent} event */
function notePointer({ clientX: x, clientY: y }) {
  pointer = { x, y, down: true };
}

addEventListener("pointerdown", notePointer, true);
addEventListener("keydown", () => Object.assign(pointer, { down: false }), true);
addEventListener("click", swallowBounce, true);
addEventListener("submit", guardTap, true);
showGuard();
