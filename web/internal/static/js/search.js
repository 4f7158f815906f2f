// Narrows a live list as one types or ticks. The form goes into the address, which is what the page reads itself from.
import { refresh } from "./live.js";

document.addEventListener("input", ({ target }) => {
  const form = target instanceof HTMLInputElement && target.form;
  if (
    form &&
    form.getAttribute("role") === "search" &&
    document.querySelector("[data-searched]") &&
    form.checkValidity()
  ) {
    const query = new URLSearchParams();
    for (const [name, value] of new FormData(form)) query.set(name, String(value));
    history.replaceState(null, "", `?${query}`);
    refresh();
  }
});
