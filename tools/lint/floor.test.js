import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { checkScripts } from "./floor-scripts.js";
import { checkStyles } from "./floor-styles.js";

/** Writes each case into a file of its own, and expects the feature beside it, or none. */
function expect(t, extension, cases, check) {
  const folder = mkdtempSync(join(tmpdir(), "floor-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const files = cases.map((_, i) => join(folder, `${i}.${extension}`));
  for (const [i, [text]] of cases.entries()) writeFileSync(files[i], text);
  const found = check(files);
  const results = cases.map(([text], i) => [text, ...found.filter((f) => f.file === files[i]).map((f) => f.feature)]);
  assert.deepEqual(results, cases);
}

test("scripts", (t) => {
  const cases = [
    ["new FormData(document.forms[0], document.body)", "FormData(submitter)"],
    ["new FormData(document.forms[0])"],
    ["AbortSignal.timeout(1)", "timeout"],
    ["[1].at(-1)", "at"],
    ["structuredClone({})", "structuredClone"],
    ["document.forms[0].requestSubmit()", "requestSubmit"],
    ["document.forms[0].requestSubmit?.()"],
    ["navigator.wakeLock?.request()"],
    ["Notification.requestPermission()", "Notification", "requestPermission"],
    ['if ("Notification" in window) Notification.requestPermission()'],
    ["document.querySelector('form')?.requestSubmit()", "requestSubmit"],
    ["document.body.ariaInvalid", "ariaInvalid"],
    ["addEventListener('submit', ({ submitter }) => {})", "submitter"],
    ["Intl.supportedValuesOf('timeZone')", "supportedValuesOf"],
    ["document.querySelector('a:has(b)')", "a:has(b)"],
    ["class A { #b() {} }", "syntax after ES2021"],
    ["/(?<=a)b/", "lookbehind"],
  ];
  expect(t, "js", cases, checkScripts);
});

test("styles", (t) => {
  const cases = [
    ["a:has(b) { color: red }", ":has"],
    ["@supports selector(:has(b)) { a:has(b) { color: red } }"],
    ["a { height: 1dvh }", "dvh"],
    ["a { height: 1vh; height: 1dvh }"],
    ["a { aspect-ratio: 1 }", "aspect-ratio"],
    ["a { color: color-mix(in srgb, red, blue) }", "color-mix()"],
    ["a { overflow: clip }", "clip"],
    ["@media (scripting: none) { a { color: red } }", "@media (scripting)"],
    ["@container (min-width: 1px) { a { color: red } }", "@container"],
  ];
  expect(t, "css", cases, (files) => files.flatMap(checkStyles));
});
