// Writes the time on a clock.

/** @param {number} ms rounded up, so that 0:00 shows only once the time has run out */
export function minutesAndSeconds(ms) {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
