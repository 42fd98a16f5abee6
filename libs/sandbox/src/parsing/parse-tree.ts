import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type * as TreeSitter from '@vscode/tree-sitter-wasm';
import type { Language } from '../languages.js';
import { SyntaxNode } from './syntax-node.js';

const PACKAGE = '@vscode/tree-sitter-wasm';

const GRAMMARS: Record<Language, string> = {
  python: 'python',
  javascript: 'javascript',
  jsx: 'javascript',
  typescript: 'typescript',
  tsx: 'tsx',
  java: 'java',
  // The grammar of C++ extends that of C, which the package lacks.
  c: 'cpp',
  cpp: 'cpp',
  csharp: 'c-sharp',
  go: 'go',
};

const load = createRequire(import.meta.url);
const parsers = new Map<string, TreeSitter.Parser>();

/** The grammar reads `respelt`, which has the length of `source`. Nodes show `source`. */
export async function parseTree(language: Language, source: string, respelt = source) {
  // Some grammars need the last line ended.
  const tree = (await parserFor(GRAMMARS[language])).parse(`${respelt}\n`);
  if (!tree) throw new Error('the grammar gave no tree');
  const cursor = tree.walk();
  try {
    return { root: copyTree(cursor, source), hasError: tree.rootNode.hasError };
  } finally {
    cursor.delete();
    tree.delete();
  }
}

async function parserFor(grammar: string): Promise<TreeSitter.Parser> {
  const known = parsers.get(grammar);
  if (known) return known;
  const { Language, Parser } = load(PACKAGE) as typeof TreeSitter;
  await Parser.init();
  const wasm = await readFile(load.resolve(`${PACKAGE}/wasm/tree-sitter-${grammar}.wasm`));
  const parser = new Parser().setLanguage(await Language.load(wasm));
  parsers.set(grammar, parser);
  return parser;
}

function copyTree(cursor: TreeSitter.TreeCursor, source: string): SyntaxNode {
  const copy = (parent: SyntaxNode | undefined) => {
    const node = new SyntaxNode(source, parent);
    node.type = cursor.nodeType;
    node.field = cursor.currentFieldName;
    node.isNamed = cursor.nodeIsNamed;
    node.start = cursor.startIndex;
    node.end = cursor.endIndex;
    node.isMissing = node.start === node.end && cursor.nodeIsMissing;
    parent?.children.push(node);
    return node;
  };

  let node = copy(undefined);
  for (;;) {
    if (cursor.gotoFirstChild()) {
      node = copy(node);
      continue;
    }
    while (!cursor.gotoNextSibling()) {
      if (!node.parent) return node;
      cursor.gotoParent();
      node = node.parent;
    }
    node = copy(node.parent);
  }
}
