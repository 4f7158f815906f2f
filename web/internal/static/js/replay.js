// Steps through a replay without loading pages. The server has drawn each move into
// a template, under the address that shows it; a link to any other is left alone.

import { slidePieces } from "./board.js";

const SWIPE_PIXELS = 40;
/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last" };

/**
 * @param {string} address
 * @returns {boolean} whether the page holds that move
 */
function show(address) {
  const template = document.querySelector(`template[data-at="${CSS.escape(address)}"]`);
  if (!(template instanceof HTMLTemplateElement)) return false;
  const focused = document.activeElement?.getAttribute("data-go");
  for (const fresh of document.importNode(template.content, true).querySelectorAll("[data-part]")) {
    const name = fresh.getAttribute("data-part");
    const shown = document.querySelector(`[data-part="${name}"]`);
    if (shown && name === "pieces") slidePieces(shown, fresh);
    else shown?.replaceWith(fresh);
  }
  if (focused) control(focused)?.focus({ preventScroll: true });
  for (const link of document.querySelectorAll(".moves a")) {
    link.removeAttribute("aria-current");
    if (link.getAttribute("href") === address.replace("&better", "")) link.setAttribute("aria-current", "true");
  }
  revealMove();
  try {
    history.replaceState(null, "", address);
  } catch {
    // Safari allows only so many in a row, and a held key makes more.
  }
  return true;
}

// Only the list scrolls: the board must stay where it is.
function revealMove() {
  const list = document.querySelector(".moves");
  const move = list?.querySelector("[aria-current]");
  if (list && move instanceof HTMLElement) list.scrollTop = move.offsetTop - list.clientHeight / 2;
}

/**
 * @param {string} name
 * @returns {HTMLElement | null}
 */
function control(name) {
  return document.querySelector(`[data-go="${name}"]`);
}

/** @param {HTMLElement} board */
function listenToPointer(board) {
  let downX = 0;
  board.addEventListener("pointerdown", (event) => {
    downX = event.clientX;
  });
  board.addEventListener("pointerup", (event) => {
    if (event.button !== 0) return;
    const swipe = event.clientX - downX;
    const box = board.getBoundingClientRect();
    const forwards = Math.abs(swipe) > SWIPE_PIXELS ? swipe < 0 : event.clientX > box.x + box.width / 2;
    control(forwards ? "next" : "previous")?.click();
  });
}

const board = () => document.querySelector(".replay .board");

/** @type {Element | null} */
let listening = null;

// A review's board comes into the page when the computer has finished.
function begin() {
  const shown = board();
  if (!(shown instanceof HTMLElement) || shown === listening) return;
  listening = shown;
  listenToPointer(shown);
  revealMove();
}

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest(".replay a") : null;
  const plain = !(event.ctrlKey || event.metaKey || event.shiftKey);
  if (!link || !plain || !show(link.getAttribute("href") ?? "")) return;
  event.preventDefault();
  if (link.hasAttribute("data-to-board")) board()?.closest(".stage")?.scrollIntoView();
});
document.addEventListener("keydown", (event) => {
  const name = KEYS[event.key];
  if (!name || !board() || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  control(name)?.click();
});
document.addEventListener("refreshed", begin);
begin();
