// Sends the forms marked data-quiet without leaving the page, so that a director keeps
// their place in a long list. One that is refused is sent again plainly, to show why.
import { refresh } from "./live.js";

const TOAST_MS = 6000;

/** @type {WeakSet<HTMLFormElement>} */
const sending = new WeakSet();
let toastTimer = 0;

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || !("quiet" in form.dataset)) return;
  event.preventDefault();
  if (sending.has(form)) return;
  sending.add(form);
  const body = new URLSearchParams([...new FormData(form, event.submitter)].map(([name, value]) => [name, `${value}`]));
  const answer = await fetch(form.action, { method: "POST", body, headers: { Accept: "text/html" } }).catch(() => {});
  const html = answer?.ok ? await answer.text().catch(() => "") : "";
  const notice = new DOMParser().parseFromString(html, "text/html").getElementById("notice");
  sending.delete(form);
  if (answer && refused(answer)) return sendPlainly(form, body);
  if (answer && html && !notice) return location.assign(answer.url); // to sign in again, say
  if (notice || answer?.redirected) clear(form);
  toast(notice?.textContent ?? document.querySelector(".toast")?.getAttribute("data-unsure") ?? "");
  refresh();
});

/**
 * Only then is it certain that nothing was stored. Sent twice, "ann 3" would decide Ann's next match too.
 * @param {Response} answer
 */
const refused = (answer) => !answer.redirected && answer.status >= 400 && answer.status < 500;

/**
 * The form itself may have left the page meanwhile, so this sends a copy of its fields.
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} fields
 */
function sendPlainly(form, fields) {
  const copy = Object.assign(document.createElement("form"), { method: "post", action: form.action });
  for (const [name, value] of fields) {
    copy.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  document.body.append(copy);
  copy.submit();
}

/** @param {HTMLFormElement} form */
function clear(form) {
  for (const input of form.querySelectorAll("input")) {
    if (input.type === "text") Object.assign(input, { value: "", ariaInvalid: null });
  }
  for (const old of document.querySelectorAll("#notice, .problem, .complaint")) old.remove();
}

/** @param {string} text */
function toast(text) {
  const shown = document.querySelector(".toast");
  if (!shown) return;
  shown.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => shown.replaceChildren(), TOAST_MS);
}

document.addEventListener("keydown", (event) => {
  const field = document.querySelector('[aria-keyshortcuts="/"]');
  if (event.key === "/" && field instanceof HTMLElement && !(event.target instanceof HTMLInputElement)) {
    event.preventDefault();
    field.focus();
  }
});
