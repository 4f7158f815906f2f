// The browser's part in fair dice: it adds a seed, and afterwards checks every roll for itself.

import { keep, kept } from "./kept.js";

/** @typedef {{commitment: string, secret: string, seeds: string[], rolls: number[][], lot?: number}} DiceRecord */

const FAIR = 252;
const bytes = (/** @type {string} */ text) => new TextEncoder().encode(text);
const hex = (/** @type {Uint8Array} */ data) => [...data].map((b) => b.toString(16).padStart(2, "0")).join("");
const keyOf = (/** @type {string} */ id) => `zary-dice-${id}`;

/**
 * Makes a seed, and notes it with the commitment that was shown before it was sent.
 * @param {{id: string, commitment: string}} match
 */
export function remember({ id, commitment }) {
  const noted = kept(keyOf(id));
  const seed = (noted?.commitment === commitment && noted.seed) || hex(crypto.getRandomValues(new Uint8Array(16)));
  keep(keyOf(id), { commitment, seed });
  return seed;
}

/**
 * @param {DiceRecord} record
 * @param {Record<string, string> | undefined} noted
 */
async function verify({ commitment, secret, seeds, rolls, lot }, noted) {
  const key = await crypto.subtle.importKey("raw", bytes(secret), { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  const roll = async (/** @type {number} */ n) => {
    const dice = [];
    for (let block = 0; dice.length < 2; block++) {
      const mac = new Uint8Array(await crypto.subtle.sign("HMAC", key, bytes([...seeds, n, block].join("\n"))));
      dice.push(...[...mac].filter((b) => b < FAIR).map((b) => (b % 6) + 1));
    }
    return dice.slice(0, 2);
  };
  return (
    hex(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes(secret)))) === commitment &&
    (!noted || noted.commitment === commitment) &&
    (!noted || lot === undefined || seeds.some((seed) => seed === noted.seed)) &&
    (lot === undefined || lot === Number((await roll(0))[0]) % 2) &&
    String(await Promise.all(rolls.map((_, i) => roll(i + 1)))) === String(rolls)
  );
}

// Over plain HTTP a browser has no hashing, and the server's own check stands.
const verdict = document.getElementById("verdict");
if (verdict && crypto.subtle) {
  const { id = "", record = "", good = "", same = "", bad = "" } = verdict.dataset;
  const noted = kept(keyOf(id));
  verify(JSON.parse(record), noted).then((fair) => {
    verdict.firstElementChild?.replaceChildren(fair ? `${good} ${noted ? same : ""}` : bad);
    verdict.firstElementChild?.classList.toggle("problem", !fair);
  });
}
