// Keeps the chosen file through a check or a refusal. A browser empties a file
// field when its page loads again, so the form is sent from here instead.

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || !("upload" in form.dataset) || form.ariaBusy === "true") return;
  event.preventDefault();
  const body = new FormData(form, event.submitter);
  const buttons = form.querySelectorAll("button");
  const setBusy = (/** @type {boolean} */ busy) => {
    for (const button of buttons) button.disabled = busy;
  };
  setBusy(true);
  try {
    const answer = await fetch(form.action, { method: "POST", body });
    if (answer.redirected) return location.assign(answer.url);
    const fresh = new DOMParser().parseFromString(await answer.text(), "text/html").querySelector("main");
    const chosen = fileField(form)?.files;
    const field = fresh && fileField(fresh);
    if (field && chosen) field.files = chosen;
    if (fresh) document.querySelector("main")?.replaceWith(fresh);
    scrollTo(0, 0);
  } catch {
    // Send it the plain way, so that the browser says what is wrong.
    form.ariaBusy = "true";
    setBusy(false);
    form.requestSubmit(event.submitter);
  }
});

/**
 * @param {Element} parent
 * @returns {HTMLInputElement | null}
 */
function fileField(parent) {
  return parent.querySelector("input[type=file]");
}
