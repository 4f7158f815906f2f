// Shows a rollout as it goes, and stops it. The server sends each draft of the result as a comment ahead of its page.

import { encoded } from "./send.js";

const DRAFT = "<!--draft ";

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement} result
 */
function rollOut(form, result) {
  const request = new XMLHttpRequest();
  const [begin, stop] = form.querySelectorAll("button");
  /** @param {boolean} running */
  const setRunning = (running) => {
    begin?.toggleAttribute("hidden", running);
    stop?.toggleAttribute("hidden", !running);
    (running ? stop : begin)?.focus({ preventScroll: true });
  };
  const parse = (/** @type {string} */ html) => new DOMParser().parseFromString(html, "text/html");
  const abort = () => request.abort();

  request.addEventListener("progress", () => {
    const end = request.responseText.lastIndexOf("-->\n");
    const start = request.responseText.lastIndexOf(DRAFT, end);
    if (end < 0 || start < 0) return;
    result.replaceChildren(...parse(request.responseText.slice(start + DRAFT.length, end)).body.childNodes);
  });
  request.addEventListener("load", () => {
    result.replaceChildren(parse(request.responseText).querySelector("#rollout > *, .empty > p") ?? "");
  });
  request.addEventListener("error", () => result.replaceChildren(result.dataset.failed ?? ""));
  request.addEventListener("loadend", () => {
    result.querySelector("progress")?.remove();
    setRunning(false);
  });
  stop?.addEventListener("click", abort, { once: true });
  document.addEventListener("outdated", abort, { once: true });

  request.open("GET", `${form.action}?${encoded(new FormData(form))}`);
  request.setRequestHeader("Zary-Progress", "1");
  request.send();
  result.replaceChildren(document.createElement("progress"));
  setRunning(true);
}

document.addEventListener("submit", (event) => {
  const [form, result] = [event.target, document.getElementById("rollout")];
  if (!(form instanceof HTMLFormElement) || form.id !== "roll-out" || !result) return;
  event.preventDefault();
  rollOut(form, result);
});
