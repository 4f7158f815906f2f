// Runs the page of an online match. The server draws each state into #position and lists what may
// be done; this shows it with motion and sound, and sends what the player does.

import { placeOf } from "./board.js";
import { guardTap, prolongGuard } from "./bounce.js";
import { handleCheckers } from "./checkers.js";
import { remember } from "./fair.js";
import { refresh } from "./live.js";
import { prefers } from "./look.js";
import { handlePiles } from "./piles.js";
import { agreed, asks } from "./question.js";
import { ring } from "./ring.js";
import { buttonOf, fieldsOf, post } from "./send.js";
import { sound } from "./sounds.js";
import "./timers.js";

/**
 * @typedef {object} Match
 * @property {string} id
 * @property {number} seq
 * @property {string} state
 * @property {string} title
 * @property {number} seat
 * @property {boolean} plays whether the visitor has a seat
 * @property {boolean} yours whether play waits for the visitor
 * @property {boolean} moves whether the visitor has a play to make
 * @property {boolean} thrown whether the dice are still to be played
 * @property {boolean} moved whether the board shows a play just made
 * @property {boolean} offered whether a double waits for its answer
 * @property {boolean} eager whether being on the page is being ready
 * @property {number} game
 * @property {number[]} dice
 * @property {string} commitment
 * @property {import("./checkers.js").Way[][] | null} forks
 * @property {import("./checkers.js").Handling | null} handling
 */

/**
 * @typedef {object} Hand a play that is being made
 * @property {() => object | undefined} whole the action, once it is complete
 * @property {() => boolean} begun
 * @property {() => void} undo
 */

const FORCED_MS = 900;
const RETRY_MS = 1500;
const FINALE_MS = 2200;

/** @type {Match | undefined} */
let match;
/** @type {Hand | undefined} */
let hand;
let sentSeq = -1;
let playedSeq = -1;

/**
 * Sends an action until the server has answered. The seq makes a repeat harmless.
 * @param {string} action
 * @param {number} seq
 */
async function send(action, seq) {
  if (!match || seq !== match.seq || seq === sentSeq) return;
  sentSeq = seq;
  const type = JSON.parse(action).type;
  if (type === "play") playedSeq = seq;
  const fields = { do: "act", seq: String(seq), action, seed: type === "ready" ? remember(match) : "" };
  showButtons();
  let answer = await deliver(fields, seq);
  if (answer && asks(answer) && (await agreed(answer))) answer = await deliver({ ...fields, sure: "yes" }, seq);
  await refresh();
  if (!answer || answer.status === 204) return;
  if (!answer.ok && match.seq === seq) complain(await answer.text());
  // Both players were ready at the same moment.
  else if (!answer.ok && type === "ready" && match.state === "waiting") button("do-ready")?.click();
  if (sentSeq === seq) sentSeq = -1;
  showButtons();
}

/**
 * @param {Record<string, string>} fields
 * @param {number} seq
 * @returns {Promise<Response | undefined>} nothing if the match has moved on meanwhile
 */
async function deliver(fields, seq) {
  while (match?.seq === seq) {
    const answer = await post(fields);
    if (answer) return answer;
    await new Promise((go) => setTimeout(go, RETRY_MS));
  }
  return undefined;
}

/** @param {string} page */
function complain(page) {
  const problem = new DOMParser().parseFromString(page, "text/html").querySelector(".problem, .empty");
  if (problem) document.getElementById("prompt")?.append(problem);
}

/** @param {string} id */
function button(id) {
  const found = document.getElementById(id);
  return found instanceof HTMLButtonElement ? found : undefined;
}

function showButtons() {
  const [undo, confirm, free] = [button("undo"), button("confirm"), match?.seq !== sentSeq];
  if (undo) undo.disabled = !(free && hand?.begun());
  if (confirm) confirm.disabled = !(free && hand?.whole());
  document.querySelector(".shown")?.classList.toggle("sent", !free);
}

function confirmPlay() {
  const action = hand?.whole();
  if (!action || !match) return;
  guardTap();
  send(JSON.stringify(action), match.seq);
}

function show() {
  const drawn = document.querySelector("#position [data-match]");
  if (!(drawn instanceof HTMLElement)) return;
  /** @type {Match} */
  const now = JSON.parse(drawn.dataset.match ?? "");
  const [before, old] = [match, document.querySelector(".shown")];
  if (old && before?.seq === now.seq && before.commitment === now.commitment) return showButtons();

  const layer = document.createElement("div");
  layer.className = "shown";
  layer.append(...[...drawn.children].map((part) => part.cloneNode(true)));
  const hadFocus = old?.contains(document.activeElement);
  old?.remove();
  drawn.closest(".board")?.append(layer);
  drawn.closest(".board")?.classList.add("layered");
  if (before?.seq === sentSeq) prolongGuard();
  match = now;
  const changes = { changed: showButtons, confirm: confirmPlay };
  hand = now.handling ? handleCheckers(layer, now, changes) : handlePiles(layer, changes);
  showButtons();
  if (hadFocus) button("do-roll")?.focus();
  document.title = now.yours ? `● ${now.title}` : now.title;
  if (before) announce(layer, before, now);
  if (before && now.yours && !before.yours && document.hidden && !prefers("muted")) ring();
  actUnasked(now);
}

/**
 * @param {Element} layer
 * @param {Match} before
 * @param {Match} now
 */
function announce(layer, before, now) {
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (now.state !== before.state || now.game !== before.game) sound("chime");
  else if (now.offered) sound("cube");
  if (now.game !== before.game && layer.querySelector(".finale")) {
    layer.classList.add("ending");
    layer.classList.toggle("covered", layer.querySelector(".finale svg") !== null);
    setTimeout(() => layer.classList.remove("ending", "covered"), FINALE_MS);
  }
  if (now.thrown && (!before.thrown || now.game !== before.game || String(now.dice) !== String(before.dice))) {
    sound("dice");
    if (!still) layer.classList.add("thrown");
  }
  if (!now.moved || before.moved || playedSeq === before.seq) return;
  sound("checker");
  for (const [id, [x, y]] of still ? [] : Object.entries(now.handling?.came ?? {})) {
    const from = `translate(${x}px, ${y}px)`;
    const piece = layer.querySelector(`[data-id="${id}"]`);
    piece?.animate({ transform: [from, placeOf(piece)] }, { duration: 420, easing: "ease-in-out" });
  }
}

/**
 * A turn that cannot be played passes by itself. So does one with no choice in it, if the player likes.
 * @param {Match} now
 */
function actUnasked(now) {
  const plays = [...document.querySelectorAll("#from-list option")].map((option) => option.getAttribute("value") ?? "");
  const roll = button("do-double") ? undefined : button("do-roll");
  const ready = button("do-ready");
  if (ready && now.eager && !document.hidden) send(ready.value, now.seq);
  else if (roll && prefers("forced")) setTimeout(send, FORCED_MS, roll.value, now.seq);
  else if (plays.length === 1 && (now.forks?.length === 1 || prefers("forced"))) {
    setTimeout(send, FORCED_MS, plays[0], now.seq);
  }
}

/**
 * Without loading the page again, so that a play that has been begun stays.
 * @param {Event} event
 */
async function askHint(event) {
  event.preventDefault();
  history.replaceState(null, "", `?hint=${match?.seq}`);
  await refresh();
  document.getElementById("hint")?.scrollIntoView({ block: "nearest" });
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const typing = event.target instanceof Element && event.target.closest("input, select");
  if (typing || event.altKey || event.ctrlKey || event.metaKey) return;
  // By the key's place, so that they work in the Russian layout too.
  const id = { KeyR: "do-roll", KeyU: "undo", Backspace: "undo", KeyC: "confirm" }[event.code];
  if (id) button(id)?.click();
}

if (document.querySelector(".sitting")) {
  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement) || !form.hasAttribute("data-act")) return;
    event.preventDefault();
    const fields = fieldsOf(form, buttonOf(event));
    // Otherwise the next resignation would move under a finger that taps twice.
    form.closest("[id^=give-up]")?.removeAttribute("open");
    send(String(fields.get("action")), Number(fields.get("seq")));
  });
  document.addEventListener("click", (event) => {
    if (event.target === button("undo")) hand?.undo();
    else if (event.target === button("confirm")) confirmPlay();
    else if (event.target === document.getElementById("ask-hint")) askHint(event);
    else if (event.target instanceof Element && event.target.closest(".shown .die") && !match?.moves) {
      button("do-roll")?.click();
    }
  });
  document.addEventListener("visibilitychange", () => match && actUnasked(match));
  document.addEventListener("keydown", pressKey);
  document.addEventListener("refreshed", show);
  show();
}
