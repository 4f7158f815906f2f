// Everything here is an extra: each page works without it.
import "./bracket.js";
import "./copy.js";
import "./live.js";
import "./picker.js";
import "./replay.js";
import "./upload.js";
import "./zone.js";
