// Keeps the chosen file through a check or a refusal, and shows how far a long upload has got. A
// browser empties a file field when its page loads again, so the form is sent from here instead.
import { lastOf } from "./last.js";
import { buttonOf, fieldsOf } from "./send.js";

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || !("upload" in form.dataset) || "plain" in form.dataset) return;
  event.preventDefault();
  const pressed = buttonOf(event);
  const body = fieldsOf(form, pressed);
  const setBusy = (/** @type {boolean} */ busy) => {
    for (const button of form.querySelectorAll("button")) button.disabled = busy;
  };
  setBusy(true);

  // Unlike fetch, this reports on the upload too.
  const request = new XMLHttpRequest();
  request.upload.addEventListener("progress", ({ loaded, total }) => showProgress(form, loaded / total));
  request.addEventListener("progress", () => {
    const last = lastOf([...request.responseText.matchAll(/^<!--progress (\S+) (.*)-->$/gm)]);
    if (last) showProgress(form, Number(last[1]), last[2]);
  });
  request.addEventListener("load", () => showAnswer(form, request));
  request.addEventListener("error", () => {
    // Send it the plain way, so that the browser says what is wrong. Its key keeps it from counting twice.
    form.dataset.plain = "";
    setBusy(false);
    pressed?.click();
  });
  request.open("POST", form.action);
  request.setRequestHeader("Zary-Progress", "1");
  request.send(body);
});

/**
 * @param {HTMLFormElement} form
 * @param {number} fraction 1 or more where it is not known how much is left
 * @param {string} [words]
 */
function showProgress(form, fraction, words) {
  const panel = form.querySelector("[data-progress]");
  const [bar, label] = [panel?.querySelector("progress"), panel?.querySelector("span")];
  if (!(panel instanceof HTMLElement) || !bar || !label) return;
  if (panel.hidden) {
    panel.hidden = false;
    panel.scrollIntoView({ block: "nearest" });
  }
  if (fraction < 1) bar.value = fraction;
  else bar.removeAttribute("value");
  if (words) label.textContent = words;
}

/**
 * @param {HTMLFormElement} form
 * @param {XMLHttpRequest} request
 */
function showAnswer(form, { responseText, responseURL }) {
  // An answer that began with progress can no longer redirect, and says where to go instead.
  const next = /^(?:<!--progress .*\n)+<!--goto (\S+)-->/.exec(responseText)?.[1];
  if (next || responseURL !== form.action.split("#")[0]) return location.assign(next ?? responseURL);
  const fresh = new DOMParser().parseFromString(responseText, "text/html").querySelector("main");
  if (!fresh) return location.reload();
  const [chosen, field] = [fileField(form)?.files, fileField(fresh)];
  if (field && chosen) field.files = chosen;
  document.querySelector("main")?.replaceWith(fresh);
  scrollTo(0, 0);
}

/**
 * @param {Element} parent
 * @returns {HTMLInputElement | null}
 */
function fileField(parent) {
  return parent.querySelector("input[type=file]");
}
