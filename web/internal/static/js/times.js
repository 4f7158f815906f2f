// Writes the times of a club that has no place in the reader's own zone.

const format = new Intl.DateTimeFormat(
  document.documentElement.lang === "en" ? "en-GB" : document.documentElement.lang,
  {
    weekday: "short",
    day: "numeric",
    month: "short",
    year: "numeric",
    hour: "2-digit",
    minute: "2-digit",
  },
);

function localise() {
  for (const time of document.querySelectorAll("time[data-local]")) {
    time.textContent = format.format(new Date(time.getAttribute("datetime") ?? ""));
  }
}

localise();
document.addEventListener("refreshed", localise);
