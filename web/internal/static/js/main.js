// Everything here is an extra: each page works without it. The larger scripts load only on the pages that use them.
import "./bounce.js";
import "./copy.js";
import "./live.js";
import "./print.js";
import "./quiet.js";
import "./search.js";

/** @type {Record<string, () => Promise<unknown>>} by the selector of what each serves */
const SCRIPTS = {
  ".wall, .pad": () => import("./awake.js"),
  ".sheet-scroll, .strip-nav": () => import("./bracket.js"),
  "#verdict": () => import("./fair.js"),
  "[data-fees]": () => import("./fees.js"),
  "#shorthand": () => import("./keys.js"),
  ".sitting:not(.study)": () => import("./online.js"),
  "[data-source]": () => import("./picker.js"),
  "form[data-previewed], .presets": () => import("./preview.js"),
  "#bell": () => Promise.all([import("./push.js"), import("./ring.js")]),
  ".board": () => import("./replay.js"),
  "#roll-out": () => import("./rollout.js"),
  "#set-up": () => import("./setup.js"),
  ".live-sheet": () => Promise.all([import("./clock.js"), import("./taps.js")]),
  "form[data-upload]": () => import("./upload.js"),
  "time[data-local]": () => import("./times.js"),
  ".wall": () => import("./wall.js"),
  "#time_zone": () => import("./zone.js"),
};

function loadScripts() {
  const needed = Object.entries(SCRIPTS).filter(([selector]) => document.querySelector(selector));
  return Promise.all(needed.map(([, load]) => load()));
}

document.addEventListener("refreshed", loadScripts);
loadScripts().then(() => {
  document.documentElement.toggleAttribute("data-scripted", true);
  import("./offline.js"); // It comes last, since it keeps the files that have been loaded.
});
