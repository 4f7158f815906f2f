// Opens a bracket that is wider than the screen where the play is: at the visitor's
// own match, else at one being played, else at the final.

const sheet = document.getElementById("bracket");
const match =
  sheet?.querySelector(":is(.ready, .waiting):has(.own)") ??
  sheet?.querySelector(".ready") ??
  sheet?.querySelector("a:last-of-type");
if (sheet && match) {
  sheet.scrollLeft += match.getBoundingClientRect().right - sheet.getBoundingClientRect().right + 24;
}
