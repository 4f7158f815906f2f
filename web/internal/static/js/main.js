// Everything here is an extra: each page works without it.
import "./awake.js";
import "./bounce.js";
import "./bracket.js";
import "./clock.js";
import "./copy.js";
import "./keys.js";
import "./live.js";
import "./online.js";
import "./picker.js";
import "./preview.js";
import "./print.js";
import "./quiet.js";
import "./replay.js";
import "./search.js";
import "./taps.js";
import "./upload.js";
import "./wall.js";
import "./zone.js";

document.documentElement.toggleAttribute("data-scripted", true);
