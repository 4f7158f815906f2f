// Adds up the fees that are ticked in an event's entry form.

function addUp() {
  for (const choices of document.querySelectorAll("[data-fees]")) {
    const [output, currency] = [choices.querySelector("output"), choices.getAttribute("data-fees")];
    const ticked = [...choices.querySelectorAll("[data-fee]:checked:enabled")];
    const total = ticked.reduce((sum, box) => sum + Number(box.getAttribute("data-fee")), 0);
    const unit = currency ? { currency, minimumFractionDigits: 0, maximumFractionDigits: 0 } : {};
    const format = new Intl.NumberFormat(document.documentElement.lang, {
      style: currency ? "currency" : "decimal",
      ...unit,
    });
    if (output) output.textContent = format.format(total);
    output?.closest("p")?.toggleAttribute("hidden", total === 0);
  }
}

document.addEventListener("change", addUp);
document.addEventListener("refreshed", addUp);
addUp();

export {};
