// Makes a button with data-copy copy the field that it names.

document.addEventListener("click", async (event) => {
  const button = event.target instanceof Element && event.target.closest("[data-copy]");
  if (!(button instanceof HTMLElement)) return;
  const field = document.getElementById(button.dataset.copy ?? "");
  if (!(field instanceof HTMLInputElement)) return;
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Plain HTTP, as on a club's own network, has only the older way.
    if (!document.execCommand("copy")) return;
  }
  button.textContent = button.dataset.done ?? "";
});
