// Sends the forms marked data-quiet without leaving the page, so that a director keeps
// their place in a long list. One that is refused is sent again plainly, to show why.
import { prolongGuard } from "./bounce.js";
import { refresh } from "./live.js";
import { agreed, asks } from "./question.js";
import { buttonOf, encoded, fetchInTime, fieldsOf, renewKey } from "./send.js";

const TOAST_MS = 6000;
const PATIENCE_MS = 20_000;

/** @type {WeakSet<HTMLFormElement>} */
const sending = new WeakSet();
let toastTimer = 0;

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || !("quiet" in form.dataset)) return;
  event.preventDefault();
  if (sending.has(form)) return;
  sending.add(form);
  const body = encoded(fieldsOf(form, buttonOf(event)));
  await send(form, body);
  sending.delete(form);
});

/**
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} body
 */
async function send(form, body) {
  const request = { method: "POST", body, headers: { Accept: "text/html" } };
  const answer = await fetchInTime(form.action, request, PATIENCE_MS).catch(() => {});
  if (answer && asks(answer)) {
    body.set("sure", "yes");
    if (await agreed(answer)) await send(form, body);
    return;
  }
  const html = answer?.ok ? await answer.text().catch(() => "") : "";
  const notice = new DOMParser().parseFromString(html, "text/html").getElementById("notice");
  if (answer && refused(answer)) return sendPlainly(form, body);
  if (answer && html && !notice) return location.assign(answer.url); // to sign in again, say
  // Without an answer the key stays, so that pressing again cannot count twice.
  if (notice || answer?.redirected) clear(form);
  toast(notice?.textContent ?? document.querySelector(".toast")?.getAttribute("data-unsure") ?? "");
  prolongGuard();
  refresh().then(prolongGuard);
}

/** @param {Response} answer */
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
  renewKey();
  for (const input of form.querySelectorAll("input")) {
    if (input.type !== "text") continue;
    input.value = "";
    input.removeAttribute("aria-invalid");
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
  const typing = event.target instanceof HTMLInputElement && (event.target !== field || event.target.value !== "");
  if (event.key === "/" && field instanceof HTMLElement && !typing) {
    event.preventDefault();
    field.focus();
  }
});
