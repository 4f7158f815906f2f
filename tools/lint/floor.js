// Holds the pages' scripts and styles to the oldest supported browsers, by MDN's compatibility data.
// Usage: node floor.js FOLDER. It prints each use of a newer feature, and fails if there is one.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { FLOOR } from "./floor-data.js";
import { checkScripts } from "./floor-scripts.js";
import { checkStyles } from "./floor-styles.js";

const folder = process.argv[2];
const files = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const findings = [
  ...checkScripts(files.filter((file) => file.endsWith(".js"))),
  ...files.filter((file) => file.endsWith(".css")).flatMap(checkStyles),
];
for (const { file, line, feature } of findings) console.error(`${file}:${line}: ${feature}`);
if (findings.length > 0) {
  console.error(`These are newer than ${JSON.stringify(FLOOR)}. See "Browsers" in docs/contributors/contributing.md.`);
  process.exitCode = 1;
}
