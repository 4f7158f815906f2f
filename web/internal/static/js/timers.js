// Runs the clocks of an online match between the server's readings.
import { minutesAndSeconds } from "./minutes.js";

const [TICK_MS, LOW_MS] = [200, 20_000];
let readAt = performance.now();

function tick() {
  for (const clock of document.querySelectorAll(".strip .time")) {
    const [bank, left] = [Number(clock.getAttribute("data-bank")), Number(clock.getAttribute("data-left"))];
    if (left === 0) continue;
    const untilFlag = Math.max(left - (performance.now() - readAt), 0);
    const delay = Math.ceil((untilFlag - bank) / 1000);
    const time = minutesAndSeconds(Math.min(bank, untilFlag));
    clock.textContent = delay > 0 ? `${time} +${delay}` : time;
    clock.classList.toggle("loss", untilFlag < LOW_MS);
  }
}

if (document.querySelector(".sitting")) {
  setInterval(tick, TICK_MS);
  document.addEventListener("refreshed", () => {
    readAt = performance.now();
    tick();
  });
}
