// Searches a live list as one types. The words go into the address, which is what the page reads itself from.
import { refresh } from "./live.js";

document.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "search" && document.querySelector("[data-searched]")) {
    history.replaceState(null, "", `?${new URLSearchParams({ q: target.value })}`);
    refresh();
  }
});
