// Keeps the screen on under a wall or a score sheet. Only a secure page may ask for that, and a browser may
// still say no, so then the page says that the screen will go dark.
import { keep, kept } from "./kept.js";

const KEY = "zary-dark";
const REMIND_MS = 12 * 60 * 60 * 1000;
/** Nobody stands at a wall to close the note. */
const WALL_MS = 60_000;

const note = document.getElementById("goes-dark");

async function stayAwake() {
  if (document.hidden) return;
  const lock = await navigator.wakeLock?.request("screen").catch(() => {});
  const told = Date.now() - Number(kept(KEY)?.at ?? 0) < REMIND_MS;
  note?.toggleAttribute("hidden", Boolean(lock) || told);
  if (document.querySelector(".wall")) setTimeout(() => note?.toggleAttribute("hidden", true), WALL_MS);
}

if (document.querySelector(".wall, .pad button")) {
  stayAwake();
  document.addEventListener("visibilitychange", stayAwake);
  // Safari grants the lock only to a page that has been touched.
  document.addEventListener("click", stayAwake, { once: true });
  note?.querySelector("button")?.addEventListener("click", () => {
    keep(KEY, { at: Date.now() });
    note.hidden = true;
  });
}
