// Listens for the server's change events, and notices when the stream goes silent.
import { leavePlace, onPlaces, takePlace } from "./tabs.js";

const RETRY_MS = 3000;
const POLL_MS = 2000;
/** The server sends a heartbeat every 5 seconds. */
const SILENCE_MS = 12_000;

/**
 * @typedef {object} Listener
 * @property {(copy?: {address: string, page: string}) => void} changed is given the new page, if that came with the word
 * @property {(connected: boolean) => void} connected
 */

/** The address of the guests' page whose copies will do for this one. */
export const here = () => document.querySelector("main")?.dataset.carry ?? location.pathname + location.search;

/** @param {Listener} listener */
export function listen({ changed, connected }) {
  /** @type {EventSource | undefined} */
  let stream;
  let timer = 0;
  let gone = false;

  /**
   * @param {() => void} next
   * @param {number} ms
   */
  function after(next, ms) {
    clearTimeout(timer);
    timer = setTimeout(next, ms);
  }

  function close() {
    clearTimeout(timer);
    stream?.close();
    stream = undefined;
  }

  /** @param {boolean} used whether the visitor has just turned to this tab */
  function review(used = false) {
    const main = document.querySelector("main");
    const address = main?.dataset.changes;
    // A hidden tab closes its stream, except a player's board, which must still call them to their turn.
    if (gone || !address || (document.hidden && !main.hasAttribute("data-awake"))) {
      close();
      leavePlace();
      connected(true);
    } else if (!takePlace(used)) {
      close();
      connected(true);
      after(poll, POLL_MS);
    } else if (!stream) open(address);
  }

  function poll() {
    changed();
    review();
  }

  function alive() {
    connected(true);
    after(() => lost(0), SILENCE_MS);
  }

  /** @param {number} pause */
  function lost(pause) {
    close();
    connected(false);
    changed(); // which also finds out whether the session has ended
    after(review, pause);
  }

  /** @param {string} address */
  function open(address) {
    const own = here();
    const carries = "DecompressionStream" in window;
    const outlook = document.querySelector("main")?.dataset.outlook;
    const wish = new URLSearchParams(outlook === undefined ? { carry: own } : { carry: own, outlook });
    const opened = new EventSource(carries ? `${address}&${wish}` : address);
    opened.addEventListener("open", alive);
    opened.addEventListener("beat", alive);
    opened.addEventListener("change", (event) => {
      const { page } = JSON.parse(event.data);
      alive();
      changed(page && { address: own, page });
      if (!page || own === here()) return;
      close();
      review();
    });
    opened.addEventListener("error", () => {
      // After an error status, as from a proxy, the browser does not try again.
      if (opened.readyState === EventSource.CLOSED) lost(RETRY_MS);
      else connected(false);
    });
    stream = opened;
    after(() => lost(0), SILENCE_MS);
  }

  onPlaces(review);
  document.addEventListener("visibilitychange", () => review(!document.hidden));
  addEventListener("focus", () => review(true));
  addEventListener("pageshow", () => {
    gone = false;
    review(!document.hidden);
  });
  addEventListener("pagehide", () => {
    gone = true;
    review();
  });
}
