// Keeps an open page current. When the server says that something has changed, the page fetches
// itself, unless its new copy came with that word, and swaps the parts marked data-live.

const RETRY_MS = 3000;
const TICK_MS = 30_000;
const PATIENCE_MS = 8000;

/** @type {EventSource | undefined} */
let stream;
let fetching = false;
/** @type {(() => void)[]} */
const waiting = [];
let stale = false;
/** @type {{ address: string, page: string } | undefined} what the stream's last word brought, gzipped and in base64 */
let carried;

/** @param {Document} page */
const mainOf = (page) => page.querySelector("main");
const here = () => location.pathname + location.search;

function connect() {
  stream?.close();
  const address = mainOf(document)?.dataset.changes;
  if (!address) showConnected(true);
  // A browser allows six connections to a site, so hidden tabs give theirs up, except a player's board.
  if (!address || (document.hidden && !document.querySelector("main[data-awake]"))) return;
  const own = here();
  const opened = new EventSource(
    "DecompressionStream" in window ? `${address}&carry=${encodeURIComponent(own)}` : address,
  );
  opened.addEventListener("change", (event) => {
    const { page } = JSON.parse(event.data);
    carried = page && { address: own, page };
    markStale();
    if (page && own !== here()) connect();
  });
  opened.addEventListener("open", () => showConnected(true));
  opened.addEventListener("error", () => {
    showConnected(false);
    // After an error status, as from a proxy, the browser does not try again.
    if (opened.readyState === EventSource.CLOSED) setTimeout(connect, RETRY_MS);
  });
  stream = opened;
}

/** @param {boolean} connected */
function showConnected(connected) {
  document.documentElement.dataset.connected = String(connected);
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
    const copy = asked.length === 0 && carried?.address === here() ? carried.page : undefined;
    carried = undefined;
    const done = await swapIn(copy ? unpack(copy) : fetchPage());
    stale ||= !done;
    for (const resolve of asked) resolve();
    // The slower the server answers, the longer it is left alone.
    const pause = done ? 2 * (performance.now() - began) : RETRY_MS;
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  fetching = false;
}

/**
 * Posts to the page's own address.
 * @param {Record<string, string>} fields
 * @returns {Promise<Response | undefined>} nothing if it is worth trying again
 */
export async function post(fields) {
  const request = { method: "POST", body: new URLSearchParams(fields), headers: { "Zary-Refresh": "1" } };
  const answer = await fetch(location.pathname, { ...request, signal: AbortSignal.timeout(PATIENCE_MS) }).catch(
    () => {},
  );
  return answer && settles(answer) ? answer : undefined;
}

/** @param {Response} answer */
const settles = (answer) => answer.status < 500 && answer.status !== 429;

const fetchPage = () => fetch(location.href, { headers: { "Zary-Refresh": "1" } });

/** @param {string} copy */
async function unpack(copy) {
  const packed = new Blob([Uint8Array.from(atob(copy), (c) => c.charCodeAt(0))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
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
    const [shown, fresh] = [document, page].map(mainOf);
    const [bell, freshBell] = [document, page].map((from) => from.getElementById("bell"));
    if (bell && freshBell) update(bell, freshBell);
    if (fresh && shown) swap(shown, fresh);
    return true;
  } catch {
    return false;
  }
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
    shown.dataset.changes = fresh.dataset.changes ?? "";
    for (const part of fresh.querySelectorAll("[data-live]")) {
      const old = document.getElementById(part.id);
      if (old && old.innerHTML !== part.innerHTML) refill(old, part);
    }
  }
  document.dispatchEvent(new Event("refreshed"));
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
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  refill(old, fresh);
}

setInterval(() => {
  if (!document.hidden && document.querySelector("main[data-ticks]")) refresh();
}, TICK_MS);
document.addEventListener("visibilitychange", connect);
addEventListener("pageshow", connect);
addEventListener("pagehide", () => stream?.close());
