// Keeps a new tournament's estimate in step with its form, by asking for the page that the form would give.

const form = document.querySelector("form[data-estimated]");
/** @type {AbortController | undefined} */
let request;

form?.addEventListener("input", async ({ target }) => {
  const words = target instanceof HTMLElement && (target.id === "name" || target.id === "about");
  if (words || !(form instanceof HTMLFormElement)) return;
  request?.abort();
  request = new AbortController();
  const fields = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, `${value}`]));
  fields.delete("about");
  try {
    const answer = await fetch(`?${fields}`, { signal: request.signal });
    const fresh = new DOMParser().parseFromString(await answer.text(), "text/html").getElementById("estimate");
    if (fresh) document.getElementById("estimate")?.replaceChildren(...fresh.childNodes);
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
