import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import ts from 'typescript';

/** Packages whose data files are found by path: the code that loads them, and what it names. */
const FOUND_BY_PATH = /["'`](@tesseract\.js-data\/|@vscode\/tree-sitter-wasm)/g;
const OCR_MODELS = ['eng', 'por', 'spa'].map((code) => `@tesseract.js-data/${code}`);

/** The packages that the shipped code and types in a folder need. */
export function packagesUsedIn(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => /\.[jt]s$/.test(name));
  const used = files.flatMap((name) => {
    const code = readFileSync(join(folder, name), 'utf8');
    return [...importsIn(name, code), ...dataPackagesIn(code)];
  });
  return [...new Set(used)].sort();
}

function importsIn(name, code) {
  const specifiers = [];
  const visit = (node) => {
    const specifier = specifierOf(node);
    if (specifier && ts.isStringLiteralLike(specifier)) specifiers.push(specifier.text);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(name, code, ts.ScriptTarget.Latest));
  return specifiers
    .filter((specifier) => !specifier.startsWith('.') && !isBuiltin(specifier))
    .map((specifier) => /^(?:@[^/]+\/)?[^/]+/.exec(specifier)[0]);
}

function specifierOf(node) {
  if (ts.isImportTypeNode(node)) return node.argument.literal;
  const isDynamic =
    ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword;
  return isDynamic ? node.arguments[0] : node.moduleSpecifier;
}

function dataPackagesIn(code) {
  return [...code.matchAll(FOUND_BY_PATH)].flatMap(([, name]) =>
    name.endsWith('/') ? OCR_MODELS : name,
  );
}
