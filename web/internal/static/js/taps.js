// Sends a score sheet's taps without leaving the page. One that cannot be sent waits, in
// storage too, and goes when it can. Each names its place on the sheet, so the server takes
// it once however often it arrives.
import { addConflicts, onSettled } from "./conflicts.js";
import { keep, kept } from "./kept.js";
import { lastOf } from "./last.js";
import { refresh } from "./live.js";
import { foresee } from "./pad.js";
import { buttonOf, post } from "./send.js";

const RETRY_MS = 2000;
const BOUNCE_MS = 700;
const storageKey = `taps:${location.pathname}`;

/** @type {{seq: number, tap: string, words: string}[]} */
let unsent = kept(storageKey) ?? [];
let sending = false;
let offline = unsent.length > 0;
let latest = { tap: "", at: 0 };
/** @type {typeof unsent} Those that the server has taken, until the page shows them. */
let unshown = [];

const shownSeq = () => Number(document.querySelector("[data-taps] [name=seq]")?.getAttribute("value"));

function update() {
  keep(storageKey, unsent.length > 0 ? unsent : undefined);
  const box = document.getElementById("unsent");
  const items = unsent.map(({ words }) => Object.assign(document.createElement("li"), { textContent: words }));
  box?.querySelector("ol")?.replaceChildren(...items);
  box?.toggleAttribute("hidden", !offline || unsent.length === 0);
  unshown = unshown.filter(({ seq }) => seq >= shownSeq());
  foresee([...unshown, ...unsent].filter(({ seq }) => seq >= shownSeq()));
}

document.addEventListener("submit", (event) => {
  const [form, button] = [event.target, buttonOf(event)];
  if (!(form instanceof HTMLFormElement && "taps" in form.dataset && button)) return;
  event.preventDefault();
  if (button.value === latest.tap && event.timeStamp - latest.at < BOUNCE_MS) return;
  latest = { tap: button.value, at: event.timeStamp };
  document.dispatchEvent(new CustomEvent("tapped", { detail: button.value }));
  add([{ tap: button.value, words: button.dataset.words ?? "" }]);
});

/** @param {{tap: string, words: string}[]} taps to go after all that the sheet has */
function add(taps) {
  const seq = Math.max(shownSeq(), (lastOf([...unshown, ...unsent])?.seq ?? -1) + 1);
  unsent.push(...taps.map(({ tap, words }, i) => ({ seq: seq + i, tap, words })));
  document.getElementById("refusal")?.replaceChildren();
  update();
  send();
}

async function send() {
  if (sending) return;
  sending = true;
  for (let next = unsent[0]; next; next = unsent[0]) {
    const answer = await post({ do: "tap", seq: String(next.seq), tap: next.tap });
    offline = !answer;
    if (answer?.status === 204) unshown.push(...unsent.splice(0, 1));
    else if (answer) await setAside(answer);
    update();
    if (!answer) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    else if (unsent.length === 0) refresh();
  }
  sending = false;
}

/**
 * The taps after a refused one were made on top of it, so all are set aside for the player to settle.
 * @param {Response} answer
 */
async function setAside(answer) {
  if (answer.redirected) {
    location.assign(answer.url); // to sign in again, after which the taps are still here
    await new Promise(() => {});
  }
  const page = new DOMParser().parseFromString(await answer.text().catch(() => ""), "text/html");
  const why = page.querySelector(".problem, .empty");
  addConflicts(unsent);
  [unsent, unshown] = [[], []];
  update();
  await refresh();
  if (why) document.getElementById("refusal")?.replaceChildren(why);
}

onSettled(add);
document.addEventListener("refreshed", update);
if (unsent.length > 0) {
  update();
  send();
}
