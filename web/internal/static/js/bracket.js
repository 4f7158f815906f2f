// Opens a bracket that is wider than the screen where the play is: at the marked
// player's match, else at the first still to be played, else at the final. A row of links opens
// at the current one.

for (const sheet of document.querySelectorAll(".sheet-scroll, .strip-nav")) {
  const wanted =
    sheet.querySelector("[aria-current]") ??
    [...sheet.querySelectorAll(".ready, .playing, .waiting")].find((match) => match.querySelector(".own")) ??
    sheet.querySelector(".ready, .playing") ??
    sheet.querySelector(".waiting") ??
    sheet.querySelector("a:last-of-type");
  if (wanted) sheet.scrollLeft += wanted.getBoundingClientRect().right - sheet.getBoundingClientRect().right + 24;
}
