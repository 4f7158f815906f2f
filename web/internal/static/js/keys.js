// Result by keys without leaving the page: Enter shows what the server understood, a second Enter
// saves it, and Escape goes back to the line.

const understood = () => document.getElementById("understood");
const line = () => /** @type {HTMLInputElement | null} */ (document.getElementById("shorthand"));

/** @type {AbortController | undefined} */
let request;

/** A reading must never outlive the text that it was made from. */
function forget() {
  request?.abort();
  understood()?.replaceChildren();
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement} into
 */
async function read(form, into) {
  forget();
  request = new AbortController();
  const { signal } = request;
  const address = `${form.action}?${new URLSearchParams({ shorthand: line()?.value ?? "" })}`;
  try {
    const answer = await fetch(address, { signal, headers: { "Zary-Refresh": "1" } });
    const fresh = new DOMParser().parseFromString(await answer.text(), "text/html").getElementById(into.id);
    if (!fresh) return location.assign(address); // to sign in again, say
    into.replaceChildren(...fresh.childNodes);
    /** @type {HTMLElement | null} */ (into.querySelector("[autofocus]"))?.focus();
  } catch {
    if (!signal.aborted) into.textContent = into.dataset.offline ?? "";
  }
}

document.addEventListener("submit", (event) => {
  const [form, into, field] = [event.target, understood(), line()];
  if (!(form instanceof HTMLFormElement) || !into) return;
  if (form.id === "keys-line") {
    event.preventDefault();
    read(form, into);
  } else if (into.contains(form)) {
    // The result is sent like any other, and the next line can be typed meanwhile.
    if (field) field.value = "";
    field?.focus();
    for (const reading of into.children) reading.setAttribute("hidden", "");
  }
});

document.addEventListener("input", ({ target }) => {
  if (target === line()) forget();
});

document.addEventListener("keydown", (event) => {
  if (!(event.target instanceof Node) || !understood()?.contains(event.target)) return;
  if (event.key === "Escape") {
    forget();
    line()?.focus();
  } else if (event.key === "Enter" && event.repeat) {
    event.preventDefault(); // a key that is held down must not save what nobody has read
  }
});
