// Finds newer syntax with a parser of that year, and newer objects, members and parameters by their types.
// A use is allowed before ?. or ??, or in a file that tests with "Name" in window for the name, its type or its owner.
import { parse } from "acorn";
import ts from "typescript-api";
import { data, isNewer } from "./floor-data.js";

const SYNTAX = 2021;

export function checkScripts(files) {
  const lib = ["lib.esnext.d.ts", "lib.dom.d.ts", "lib.dom.iterable.d.ts"];
  const program = ts.createProgram(files, {
    allowJs: true,
    strict: true,
    target: ts.ScriptTarget.ESNext,
    lib,
    types: [],
  });
  return files.flatMap((file) => {
    const source = program.getSourceFile(file);
    return [...newerSyntax(source.text), ...newerNames(source, program)].map((found) => ({ file, ...found }));
  });
}

function newerSyntax(text) {
  const found = [];
  const onToken = ({ value, loc }) => {
    if (/\(\?<[=!]/.test(value?.pattern)) found.push({ line: loc.start.line, feature: "lookbehind" });
  };
  try {
    parse(text, { ecmaVersion: SYNTAX, sourceType: "module", locations: true, onToken });
  } catch (error) {
    found.push({ line: error.loc.line, feature: `syntax after ES${SYNTAX}` });
  }
  return found;
}

function newerNames(source, program) {
  const checker = program.getTypeChecker();
  const found = [];
  const lookUp = (name) => {
    const declarations = symbolOf(name, checker)?.declarations;
    const declared = declarations?.find((d) => program.isSourceFileDefaultLibrary(d.getSourceFile()));
    return declared && entryOf(name, declared, checker);
  };
  const visit = (node) => {
    const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    const entry = ts.isIdentifier(node) && lookUp(node);
    // In a.b?.c, where b is newer, only a browser that has b reaches c.
    const before = node.parent?.questionDotToken && node.parent.expression.name;
    if (entry && !isGuarded(node, source, checker) && !(before && isNewer(lookUp(before)))) {
      if (isNewer(entry)) found.push({ line, feature: node.text });
      for (const name of newerParameters(node, entry, checker)) found.push({ line, feature: `${node.text}(${name})` });
    }
    if (ts.isStringLiteralLike(node) && /:(has\(|focus-visible)/.test(node.text))
      found.push({ line, feature: node.text });
    ts.forEachChild(node, visit);
  };
  visit(source);
  return found;
}

function symbolOf(name, checker) {
  const { parent } = name;
  const destructured = ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === name;
  if (destructured && ts.isObjectBindingPattern(parent.parent)) {
    return checker.getTypeAtLocation(parent.parent).getProperty(name.text);
  }
  return checker.getSymbolAtLocation(name);
}

/** The expression that a name ends: a.b for b. */
const useOf = (name) => (ts.isPropertyAccessExpression(name.parent) && name.parent.name === name ? name.parent : name);

function isGuarded(name, source, checker) {
  const { parent } = useOf(name);
  const optional = parent.questionDotToken && parent.expression === useOf(name);
  const defaulted = parent.operatorToken?.kind === ts.SyntaxKind.QuestionQuestionToken && parent.left === useOf(name);
  const owner = symbolOf(name, checker).declarations[0].parent;
  const type = checker.getTypeAtLocation(name).getSymbol();
  const tested = [name.text, type?.name, (owner.name ?? owner.parent?.name)?.text];
  return optional || defaulted || tested.some((known) => source.text.includes(`"${known}" in window`));
}

function entryOf(name, declared, checker) {
  const { api, javascript } = data;
  const owners = ownersOf(name, declared, checker).map((owner) => owner.replace(/^Readonly|Constructor$/g, ""));
  const entries = owners.flatMap((owner) => {
    const members = api[owner] ?? javascript.builtins[owner] ?? javascript.builtins.Intl[owner];
    return [members?.[name.text], members?.[`${name.text}_static`]];
  });
  if (useOf(name) === name) entries.push(api[name.text], javascript.builtins[name.text], api.Window[name.text]);
  return entries.find(Boolean);
}

/** A member of a mixin is listed under the interfaces that have it, so this names the object's type and its bases too. */
function ownersOf(name, declared, checker) {
  const lineage = (type) => {
    if (type.isUnion()) return type.types.flatMap(lineage);
    return [type.getSymbol()?.name, ...(type.getBaseTypes() ?? []).flatMap(lineage)];
  };
  const object = useOf(name) !== name && name.parent.expression;
  const declaredIn = declared.parent.name?.text ?? declared.parent.parent?.name?.text;
  return [declaredIn, ...(object ? lineage(checker.getTypeAtLocation(object)) : [])].filter(Boolean);
}

function newerParameters(name, entry, checker) {
  const call = useOf(name).parent;
  if (!ts.isCallOrNewExpression(call) || call.expression !== useOf(name)) return [];
  const callable = ts.isNewExpression(call) ? entry?.[name.text] : entry;
  const given = checker.getResolvedSignature(call)?.parameters.slice(0, call.arguments?.length ?? 0) ?? [];
  // The data's "unused" is a parameter of History that browsers are meant to ignore.
  return given
    .map((p) => p.name)
    .filter((p) => p !== "unused")
    .filter((p) => isNewer(callable?.[p]) || isNewer(callable?.[`${p}_parameter`]));
}
