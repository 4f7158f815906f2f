// What every script that sends a form needs: its fields, its key, and requests that never hang.

const KEY = "[name=form_key]";
const PATIENCE_MS = 8000;
const READING_MS = 30_000;

/** @type {HTMLButtonElement | null} */
let clicked = null;

// Enter in a field clicks the form's first button too, so a click precedes every submit.
document.addEventListener(
  "click",
  ({ target }) => {
    clicked = target instanceof Element ? target.closest("button") : null;
  },
  true,
);

/**
 * Safari before 15.4 does not name the button in the event.
 * @param {SubmitEvent} event
 */
export function buttonOf(event) {
  const button = event.submitter ?? clicked;
  return button instanceof HTMLButtonElement && button.form === event.target ? button : undefined;
}

/**
 * Older browsers ignore a button that is given to FormData, so it is added here.
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement} [button]
 */
export function fieldsOf(form, button) {
  const fields = new FormData(form);
  if (button?.name) fields.append(button.name, button.value);
  return fields;
}

/** @param {FormData} fields of a form without a file */
export const encoded = (fields) => new URLSearchParams([...fields].map(([name, value]) => [name, `${value}`]));

/**
 * Gives a new copy of the page the key of the one that is shown, so that a swap between two clicks does not make two requests of them.
 * @param {Document} fresh
 */
export function keepKey(fresh) {
  const key = document.querySelector(KEY)?.getAttribute("value");
  if (key) setKey(fresh, key);
}

/** Once a form has been answered, sending the same fields again is a new request. */
export function renewKey() {
  setKey(document, crypto.getRandomValues(new Uint32Array(4)).join("-"));
}

/**
 * @param {Document} page
 * @param {string} key
 */
function setKey(page, key) {
  for (const field of page.querySelectorAll(KEY)) field.setAttribute("value", key);
}

/**
 * Fetches, but gives up on a connection that has gone silent.
 * @param {string} address
 * @param {RequestInit} request
 * @param {number} patience how long the answer may take to begin, in milliseconds
 */
export async function fetchInTime(address, request, patience = PATIENCE_MS) {
  const control = new AbortController();
  const waiting = setTimeout(() => control.abort(), patience);
  const answer = await fetch(address, { ...request, signal: control.signal }).finally(() => clearTimeout(waiting));
  setTimeout(() => control.abort(), READING_MS);
  return answer;
}

/** @param {Response} answer */
export const settles = (answer) => answer.status < 500 && answer.status !== 429;

/**
 * Posts to the page's own address.
 * @param {Record<string, string>} fields
 * @returns {Promise<Response | undefined>} nothing if it is worth trying again
 */
export async function post(fields) {
  const request = { method: "POST", body: new URLSearchParams(fields), headers: { "Zary-Refresh": "1" } };
  const answer = await fetchInTime(location.pathname, request).catch(() => {});
  return answer && settles(answer) ? answer : undefined;
}
