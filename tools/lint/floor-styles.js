// Finds newer selectors, properties, values and at-rules. They are allowed inside @supports and @page, and a newer
// value is allowed straight after a declaration of the same property, which older browsers keep.
import { readFileSync } from "node:fs";
import { parse, walk } from "css-tree";
import { data, isNewer } from "./floor-data.js";

/** Without these a page looks a little plainer, and works the same. */
const HARMLESS =
  /^(accent-color|break-.*|cursor|scroll-margin.*|scrollbar-width|text-wrap|-webkit-tap-highlight-color)$/;
const UNITS = /^(px|r?em|ch|ex|v[wh]|vmin|vmax|mm|cm|in|pt|fr|deg|turn|m?s)$/;

const { properties, selectors, types, "at-rules": atRules } = data.css;
const functions = { ...types["transform-function"], ...types.gradient, ...types.image, ...types.color, ...types };

export function checkStyles(file) {
  const found = [];
  const sheet = parse(readFileSync(file, "utf8"), { positions: true, parseCustomProperty: true });
  walk(sheet, function (node, item) {
    if (node.type === "Atrule" && ["supports", "page"].includes(node.name)) return walk.skip;
    if (node.type === "Declaration" && (HARMLESS.test(node.property) || hasFallback(node, item))) return walk.skip;
    const feature = newerFeature(node, this);
    if (feature) found.push({ file, line: node.loc.start.line, feature });
  });
  return found;
}

const hasFallback = ({ property }, item) => [property, `-webkit-${property}`].includes(item?.prev?.data.property);

function newerFeature(node, { declaration, rule }) {
  const { name } = node;
  switch (node.type) {
    case "Atrule":
      return isNewer(atRules[name]) && `@${name}`;
    case "Feature":
      return isNewer(atRules.media[name]) && `@media (${name})`;
    case "FeatureRange":
      return "a range in @media";
    case "Rule":
    case "NestingSelector":
      return rule && "nesting";
    case "Raw":
      return `what could not be parsed: ${node.value.slice(0, 30)}`;
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return isNewer(selectors[name]) && `:${name}`;
    case "Declaration":
      return isNewer(properties[node.property]) && node.property;
    case "Identifier":
      return declaration && (name === "subgrid" || isNewer(properties[declaration.property]?.[name])) && name;
    case "Function":
      return isNewer(functions[name]) && `${name}()`;
    case "Dimension":
      return !UNITS.test(node.unit) && node.unit;
  }
}
