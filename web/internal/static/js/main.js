// Everything here is an extra: each page works without it.
import "./copy.js";
import "./live.js";
import "./picker.js";
import "./upload.js";
import "./zone.js";
