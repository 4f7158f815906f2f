// Keeps how this browser likes its board.

import { keep, kept } from "./kept.js";

const KEY = "zary-board";

/** @type {Record<string, string>} */
let choices = kept(KEY) ?? {};

/** @param {string} name */
export const prefers = (name) => name in choices;

function apply() {
  const root = document.documentElement;
  root.dataset.theme = choices.theme ?? "";
  root.toggleAttribute("data-mirrored", prefers("mirrored"));
  for (const field of document.querySelectorAll("#look [name]")) {
    if (field instanceof HTMLInputElement) field.checked = prefers(field.name);
    if (field instanceof HTMLSelectElement) field.value = choices[field.name] ?? field.value;
  }
}

document.addEventListener("change", (event) => {
  const form = event.target instanceof Element && event.target.closest("#look");
  if (!(form instanceof HTMLFormElement)) return;
  choices = Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  keep(KEY, choices);
  apply();
});

const fillsScreen = () => Boolean(document.fullscreenElement ?? false);

// Where a browser has no full screen, as on an iPhone, the board still gets the whole page.
document.addEventListener("click", (event) => {
  if (!(event.target instanceof Element) || event.target.id !== "full-screen") return;
  if (document.documentElement.toggleAttribute("data-full")) document.documentElement.requestFullscreen?.();
  else if (fillsScreen()) document.exitFullscreen?.();
  event.target.closest("details")?.removeAttribute("open");
});
document.addEventListener("fullscreenchange", () => {
  document.documentElement.toggleAttribute("data-full", fillsScreen());
});
document.addEventListener("refreshed", apply);
apply();
