// The sounds of the board and the bell, made from plain tones.

import { prefers } from "./look.js";

/** @typedef {[start: number, seconds: number, firstPitch: number, lastPitch: number]} Note */

/** @type {Record<"checker" | "hit" | "dice" | "cube" | "chime" | "ring", Note[]>} */
const NOTES = {
  checker: [[0, 0.07, 420, 140]],
  hit: [
    [0, 0.06, 700, 200],
    [0.09, 0.1, 300, 90],
  ],
  dice: [0, 0.06, 0.15, 0.2, 0.29].map((at, i) => [at, 0.03, 1500 - 170 * i, 600]),
  cube: [
    [0, 0.16, 330, 330],
    [0.14, 0.28, 440, 440],
  ],
  ring: [0, 0.25, 0.8, 1.05, 1.6, 1.85].map((at, i) => [at, 0.4, i % 2 ? 660 : 880, i % 2 ? 660 : 880]),
  chime: [523, 659, 784].map((pitch, i) => [0.11 * i, 0.35, pitch, pitch]),
};

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof NOTES} name */
export function sound(name) {
  // A browser keeps a page quiet until it has been touched, and would then play all at once.
  if ((prefers("muted") && name !== "ring") || navigator.userActivation?.hasBeenActive === false) return;
  if (!("AudioContext" in window)) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [after, length, from, to] of NOTES[name]) {
    const [tone, loudness] = [new OscillatorNode(audio, { type: "triangle" }), new GainNode(audio)];
    const start = audio.currentTime + after;
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
    loudness.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
