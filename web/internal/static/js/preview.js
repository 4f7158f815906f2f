// Keeps a form's previews in step with it, by asking for the page that the form would give.
import { encoded } from "./send.js";

const form = document.querySelector("form[data-previewed]");
const WORDS = ["name", "about", "venue"];

/** @type {AbortController | undefined} */
let request;

form?.addEventListener("input", async ({ target }) => {
  const words = target instanceof HTMLElement && WORDS.includes(target.id);
  if (words || !(form instanceof HTMLFormElement)) return;
  request?.abort();
  request = new AbortController();
  const fields = encoded(new FormData(form));
  fields.delete("about");
  fields.delete("form_key");
  try {
    const answer = await fetch(`?${fields}`, { signal: request.signal });
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    for (const fresh of page.querySelectorAll("[data-preview]")) {
      document.getElementById(fresh.id)?.replaceChildren(...fresh.childNodes);
    }
  } catch {
    // Typing went on, or the network is down.
  }
});

// Choosing another preset keeps the name.
document.querySelector(".presets")?.addEventListener("click", ({ target }) => {
  const link = target instanceof Element && target.closest("a");
  const name = document.getElementById("name");
  if (link && name instanceof HTMLInputElement) link.search += `&${new URLSearchParams({ name: name.value })}`;
});
