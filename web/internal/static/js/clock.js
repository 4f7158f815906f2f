// The match clock of a score sheet. It runs here, so that a press needs no connection, and the
// server passes each press on to the other phone.
import { minutesAndSeconds } from "./minutes.js";
import { post } from "./send.js";

const TICK_MS = 200;
const RETRY_MS = 2000;

/** @typedef {{seq: number, left: number[], delay: number, running: number | null, at: number}} Reading */

/** @type {Reading | undefined} */
let clock;
let sentSeq = 0;
let sending = false;
let ticker = 0;

const dials = () => [...document.querySelectorAll(".dial")].filter((dial) => dial instanceof HTMLElement);

function read() {
  const text = document.getElementById("clock-reading")?.textContent;
  clearInterval(ticker);
  if (!text) {
    clock = undefined;
    return;
  }
  const { ago, ...stored } = JSON.parse(text);
  if (!clock || stored.seq > clock.seq) {
    clock = { ...stored, at: Date.now() - ago };
    sentSeq = stored.seq;
  }
  ticker = setInterval(draw, TICK_MS);
  draw();
}

/**
 * A side's time runs only once the delay of its turn has passed.
 * @param {Reading} reading
 * @param {number} side
 */
function timeOf({ left, delay, running, at }, side) {
  const spent = side === running ? Math.max(Date.now() - at, 0) : 0;
  return { delay: Math.max(delay - spent, 0), left: Math.max((left[side] ?? 0) - Math.max(spent - delay, 0), 0) };
}

function draw() {
  for (const [side, dial] of dials().entries()) {
    const [, time, note] = dial.children;
    if (!clock || !time || !note) return;
    const { left, delay } = timeOf(clock, side);
    const running = side === clock.running;
    time.textContent = minutesAndSeconds(left);
    note.textContent = running && delay > 0 ? `+${Math.ceil(delay / 1000)}` : "";
    if (left === 0) note.textContent = dial.dataset.fallen ?? "";
    dial.classList.toggle("running", running);
    dial.classList.toggle("fallen", left === 0);
  }
}

/** @param {number | null} running */
function press(running) {
  const was = clock;
  if (!was || running === was.running) return;
  clock = { ...was, seq: was.seq + 1, left: [0, 1].map((side) => timeOf(was, side).left), running, at: Date.now() };
  draw();
  send();
}

async function send() {
  if (sending) return;
  sending = true;
  while (clock && sentSeq < clock.seq) {
    const { seq, left, delay, running, at } = clock;
    const fields = { seq, first: left[0], second: left[1], delay, running, ago: Math.max(Date.now() - at, 0) };
    const texts = Object.entries(fields).map(([name, value]) => [name, String(value ?? "")]);
    if (await post({ do: "press-clock", ...Object.fromEntries(texts) })) sentSeq = Math.max(sentSeq, seq);
    else await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  sending = false;
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const side = dials().findIndex((dial) => dial.contains(target));
  if (side >= 0) press(1 - side);
  if (target.closest("[data-pause]")) press(null);
});
document.addEventListener("tapped", (event) => {
  if (event instanceof CustomEvent && event.detail.startsWith("win")) press(null);
});
document.addEventListener("refreshed", read);
read();
