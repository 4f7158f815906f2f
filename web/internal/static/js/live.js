// Keeps an open page current. When the server says that something has changed, the page fetches
// itself, unless the event carried its new copy, and swaps the parts marked data-live.
import { fetchInTime, keepKey, settles } from "./send.js";
import { here, listen } from "./stream.js";

const RETRY_MS = 3000;
const TICK_MS = 30_000;

const health = { hearing: true, reading: true };
let fetching = false;
/** @type {(() => void)[]} */
const waiting = [];
let stale = false;
/** Something has changed that a guest's copy would not show to this visitor. */
let personal = false;
/** @type {{ address: string, page: string } | undefined} what the stream's last word brought, gzipped and in base64 */
let carried;

/** @param {Document} page */
const mainOf = (page) => page.querySelector("main");
const signedIn = (/** @type {Element | null} */ main) => main?.hasAttribute("data-signed-in");
const beganSignedIn = signedIn(mainOf(document));

/** @param {Partial<typeof health>} news whether the stream is heard, and whether the page could be read */
function showHealth(news) {
  Object.assign(health, news);
  document.documentElement.dataset.connected = String(health.hearing && health.reading);
}

/** @returns {Promise<void>} once the page has tried to show what is so now */
export function refresh() {
  /** @type {Promise<void>} */
  const tried = new Promise((resolve) => waiting.push(resolve));
  markStale();
  return tried;
}

function markStale() {
  stale = true;
  if (!fetching) fetchWhileStale();
}

async function fetchWhileStale() {
  fetching = true;
  while (stale) {
    stale = false;
    const [began, asked] = [performance.now(), waiting.splice(0)];
    // A copy may be older than whatever a script is waiting to see, or from before a search.
    const copy = asked.length === 0 && !personal && carried?.address === here() ? carried.page : undefined;
    [carried, personal] = [undefined, false];
    const done = await (copy && beganSignedIn ? swapInShared(copy) : swapIn(copy ? unpack(copy) : fetchPage()));
    stale ||= !done;
    personal ||= !done;
    showHealth({ reading: done });
    for (const resolve of asked) resolve();
    // The slower the server answers, the longer it is left alone.
    const pause = done ? 2 * (performance.now() - began) : RETRY_MS;
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  fetching = false;
}

const fetchPage = () => fetchInTime(location.href, { headers: { "Zary-Refresh": "1" } });

/** @param {string} copy */
async function unpack(copy) {
  if (!("DecompressionStream" in window)) return fetchPage();
  const packed = new Response(Uint8Array.from(atob(copy), (c) => c.charCodeAt(0)));
  return new Response(packed.body?.pipeThrough(new DecompressionStream("gzip")));
}

/**
 * @param {Promise<Response>} coming
 * @returns {Promise<boolean>} false if it is worth trying again
 */
async function swapIn(coming) {
  try {
    const answer = await coming;
    if (!settles(answer)) return false;
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    const [shown, fresh] = [mainOf(document), mainOf(page)];
    if (!shown || !fresh) return false; // it is not zary's page, but perhaps that of a café's Wi-Fi
    const signedOut = Boolean(beganSignedIn && !signedIn(fresh));
    if (beganSignedIn) document.getElementById("signed-out")?.toggleAttribute("hidden", !signedOut);
    if (signedOut && (answer.redirected || !answer.ok)) return true;
    keepKey(page);
    const [bell, freshBell] = [document, page].map((from) => from.getElementById("bell"));
    if (bell && freshBell) update(bell, freshBell);
    swap(shown, fresh);
    return true;
  } catch {
    return false;
  }
}

/**
 * Takes from a guest's copy all that is the same for everybody, and marks the visitor's entry in it.
 * @param {string} copy
 */
async function swapInShared(copy) {
  const html = await unpack(copy)
    .then((answer) => answer.text())
    .catch(() => "");
  const page = new DOMParser().parseFromString(html, "text/html");
  const [shown, fresh] = [mainOf(document), mainOf(page)];
  if (!shown || !fresh || shown.dataset.phase !== fresh.dataset.phase) return swapIn(fetchPage());
  const own = shown.querySelector("[data-own-entry]");
  if (own instanceof HTMLElement) {
    const marked = !new URLSearchParams(location.search).has("entry");
    for (const side of fresh.querySelectorAll(`[data-entry="${own.dataset.ownEntry}"]`)) {
      side.classList.toggle("own", marked || side.classList.contains("own"));
    }
    for (const name of fresh.querySelectorAll(`.who > [href="${own.dataset.ownRow}"]`)) {
      name.closest("tr")?.classList.add("mine");
    }
  }
  keepKey(page);
  swapParts(fresh, "[data-live]:not([data-own])");
  document.dispatchEvent(new Event("refreshed"));
  return true;
}

/**
 * Forms stand outside the live parts, so that nothing typed is lost, until the
 * page enters another phase, as a tournament does at its draw.
 * @param {HTMLElement} shown
 * @param {HTMLElement} fresh
 */
function swap(shown, fresh) {
  if (shown.dataset.phase !== fresh.dataset.phase) {
    shown.replaceWith(fresh);
  } else {
    copyAttributes(shown, fresh);
    swapParts(fresh, "[data-live]");
  }
  document.dispatchEvent(new Event("refreshed"));
}

/**
 * @param {HTMLElement} fresh
 * @param {string} selector
 */
function swapParts(fresh, selector) {
  for (const part of fresh.querySelectorAll(selector)) {
    const old = document.getElementById(part.id);
    if (old && old.innerHTML !== part.innerHTML) refill(old, part);
  }
}

/**
 * Changes only the nodes that differ, so that what is open, scrolled, focused or
 * about to be tapped stays as it is. Nodes are matched by id, else by position.
 * @param {Element} old
 * @param {Element} fresh
 */
function refill(old, fresh) {
  const ids = new Set([...fresh.children].map((child) => child.id));
  for (const child of [...old.children]) {
    if (child.id && !ids.has(child.id)) child.remove();
  }
  const byID = new Map([...old.children].map((child) => [child.id, child]));
  let at = old.firstChild;
  for (const node of [...fresh.childNodes]) {
    const id = node instanceof Element && node.id;
    const fits = at?.nodeName === node.nodeName && !(at instanceof Element && at.id);
    const kept = id ? byID.get(id) : fits && at;
    if (kept && kept === at) at = kept.nextSibling;
    else old.insertBefore(kept || node, at);
    if (kept instanceof Element && node instanceof Element) update(kept, node);
    else if (kept && kept.nodeValue !== node.nodeValue) kept.nodeValue = node.nodeValue;
  }
  while (at) {
    const next = at.nextSibling;
    at.remove();
    at = next;
  }
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function update(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  // A time that is in the reader's zone by now would be read out again.
  if (old.matches("time[data-local]") && old.getAttribute("datetime") === fresh.getAttribute("datetime")) return;
  copyAttributes(old, fresh);
  refill(old, fresh);
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function copyAttributes(old, fresh) {
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
}

setInterval(() => {
  if (!document.hidden && document.querySelector("main[data-ticks]")) refresh();
}, TICK_MS);
listen({
  changed(copy) {
    carried = copy;
    personal ||= !copy && Boolean(beganSignedIn);
    markStale();
  },
  connected: (hearing) => showHealth({ hearing }),
});
