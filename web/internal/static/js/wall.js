// Turns the wall screen's slides. The arrow keys turn them by hand, and a double click fills the screen.

const SLIDE_MS = 10_000;

let index = 0;
let timer = 0;

function show() {
  const slides = [...document.querySelectorAll(".slide")];
  index = (index + slides.length) % slides.length || 0;
  slides.forEach((slide, i) => {
    slide.classList.toggle("shown", i === index);
    slide.querySelector("h2")?.setAttribute("data-page", slides.length > 1 ? `${i + 1} / ${slides.length}` : "");
  });
}

/** @param {number} by */
function turn(by) {
  index += by;
  show();
  clearTimeout(timer);
  timer = setTimeout(() => turn(1), SLIDE_MS);
}

async function stayAwake() {
  // Only a secure page may ask, and the browser may still say no.
  if (!document.hidden) await navigator.wakeLock?.request().catch(() => {});
}

if (document.querySelector(".wall")) {
  document.documentElement.dataset.turning = "";
  turn(0);
  stayAwake();
  document.addEventListener("refreshed", show);
  document.addEventListener("visibilitychange", stayAwake);
  document.addEventListener("dblclick", () => document.documentElement.requestFullscreen?.());
  document.addEventListener("keydown", ({ key }) => {
    if (key === "ArrowRight" || key === "ArrowLeft") turn(key === "ArrowRight" ? 1 : -1);
  });
}
