// Keeps an open page current. The server says only that something has changed;
// the page then fetches itself and swaps the parts marked data-live.

const RETRY_MS = 3000;

/** @type {EventSource | undefined} */
let stream;
let fetching = false;
let stale = false;

/** @param {Document} page */
const mainOf = (page) => page.querySelector("main");

function connect() {
  stream?.close();
  const address = mainOf(document)?.dataset.changes;
  // A browser allows six connections to a site, so hidden tabs give theirs up.
  if (!address || document.hidden) return;
  const opened = new EventSource(address);
  opened.addEventListener("change", refresh);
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

async function refresh() {
  stale = true;
  if (fetching) return;
  fetching = true;
  while (stale) {
    stale = false;
    if (!(await fetchAndSwap())) {
      stale = true;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  fetching = false;
}

/** @returns {Promise<boolean>} false if it is worth trying again */
async function fetchAndSwap() {
  try {
    const answer = await fetch(location.href, { headers: { "Zary-Refresh": "1" } });
    if (answer.status >= 500) return false;
    const fresh = mainOf(new DOMParser().parseFromString(await answer.text(), "text/html"));
    const shown = mainOf(document);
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
    return;
  }
  shown.dataset.changes = fresh.dataset.changes ?? "";
  for (const part of fresh.querySelectorAll("[data-live]")) {
    const old = document.getElementById(part.id);
    if (old && old.innerHTML !== part.innerHTML) refill(old, part);
  }
}

/**
 * Keeps the part itself, and so its scroll position, and the focus on a link.
 * @param {Element} old
 * @param {Element} fresh
 */
function refill(old, fresh) {
  const focused = old.contains(document.activeElement) && document.activeElement?.getAttribute("href");
  old.replaceChildren(...fresh.childNodes);
  const link = focused && old.querySelector(`[href="${CSS.escape(focused)}"]`);
  if (link instanceof HTMLElement || link instanceof SVGElement) link.focus({ preventScroll: true });
}

document.addEventListener("visibilitychange", connect);
addEventListener("pageshow", connect);
addEventListener("pagehide", () => stream?.close());
