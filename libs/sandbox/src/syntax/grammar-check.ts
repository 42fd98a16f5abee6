import { parseTree } from '../parsing/parse-tree.js';
import type { SyntaxFault } from '../parsing/remark.js';
import { type SyntaxNode, walk } from '../parsing/syntax-node.js';
import { cppOnlyFaults, respellCppWords } from './c-syntax.js';
import { goFaults } from './go-syntax.js';
import { type GrammarLanguage, reasonForDoubt } from './grammar-gaps.js';
import { oneBranchOnly } from './preprocessor.js';
import { pythonFaults } from './python-syntax.js';
import { respellGaps } from './respell.js';
import { syntaxIssues, type Verdict } from './verdict.js';

const POLICY = 'advisory: a grammar (tree-sitter), which can miss an error or refuse rare syntax.';
const SHOWN_CHARS = 30;
const PREPROCESSED: readonly GrammarLanguage[] = ['c', 'cpp', 'csharp'];

/** What a grammar lets through although its language does not. */
const FURTHER_FAULTS: Partial<Record<GrammarLanguage, (root: SyntaxNode) => SyntaxFault[]>> = {
  python: pythonFaults,
  c: cppOnlyFaults,
  go: goFaults,
};

export async function checkWithGrammar(
  language: GrammarLanguage,
  source: string,
): Promise<{ verdict: Verdict; root: SyntaxNode }> {
  const { root, faults } = await read(language, source);
  const doubt = faults[0] && reasonForDoubt(language, source, faults[0]);
  const verdict = {
    isValid: doubt ? null : faults.length === 0,
    diagnostics: syntaxIssues(language, source, faults, doubt ? 'warning' : 'error'),
    policy: doubt ? `${POLICY} This code may be valid: ${doubt}.` : POLICY,
  };
  return { verdict, root };
}

/** Refused code is tried again in forms that the grammar knows better. */
async function read(language: GrammarLanguage, source: string) {
  const parse = async (respelt: string) => {
    const { root, hasError } = await parseTree(language, source, respelt);
    const faults = hasError ? treeFaults(root) : (FURTHER_FAULTS[language]?.(root) ?? []);
    return { root, faults, hasError };
  };
  const whole = language === 'c' ? respellCppWords(source) : source;
  let reading = await parse(whole);
  if (reading.faults.length === 0) return reading;

  // The grammar knows a conditional around whole statements, but one can cut across anything.
  const plain = PREPROCESSED.includes(language) ? oneBranchOnly(whole) : whole;
  if (plain !== whole) reading = await parse(plain);
  const bridged = reading.hasError ? respellGaps(language, plain) : plain;
  const last = bridged === plain ? reading : await parse(bridged);
  return last.hasError ? reading : last;
}

function treeFaults(root: SyntaxNode): SyntaxFault[] {
  const faults: SyntaxFault[] = [];
  walk(root, true, (node) => {
    if (node.isMissing) {
      const missing = node.isNamed ? node.type.replaceAll('_', ' ') : `"${node.type}"`;
      faults.push({ message: `Missing ${missing}.`, offset: node.start });
    }
    if (node.type !== 'ERROR') return true;
    faults.push(unreadable(node));
    return undefined;
  });
  // A token that the grammar hides, such as a line's end, can be missing too.
  return faults.length > 0 ? faults : [{ message: 'Invalid syntax.', offset: root.start }];
}

function unreadable(error: SyntaxNode): SyntaxFault {
  // An error can take in the sound statements before it.
  const isSound = ({ type }: SyntaxNode) =>
    /(?:comment|statement|declaration|definition|include)$/.test(type);
  const { start } = error.children.find((child) => !isSound(child)) ?? error;
  const [line = ''] = error.source
    .slice(start, Math.min(error.end, start + 2 * SHOWN_CHARS))
    .split('\n');
  const shown = [...line].slice(0, SHOWN_CHARS).join('').trim();
  return { message: `Invalid syntax at or after "${shown}".`, offset: start, end: error.end };
}
