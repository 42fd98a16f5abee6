import type { Atom } from './atom.js';
import { atomsIn, type Phrase } from './phrases.js';
import { isBracket, symbolLatex } from './symbols.js';
import { type Token, tokensOf } from './tokens.js';
import { WORD_GAP } from './write-latex.js';

/** In ems: the widest space that a formula has between two of its own operands. */
const OPERAND_GAP = 0.5;

const baseOf = (token: Token) => token.items[0]?.base as Atom;
const isMath = (token: Token) => atomsIn(token.items).some((atom) => atom.isMath);

/** The stretches of a row of text that are formulas. Each holds something that only a formula would. */
export function formulaStretches({ items, size }: Phrase): Token[][] {
  const tokens = tokensOf(items, size);
  const stretches: Token[][] = [];
  tokens.forEach((token, index) => {
    if (isProse(token)) return;
    const before = tokens[index - 1];
    const open = before && !isProse(before) ? stretches.at(-1) : undefined;
    if (open && joins(open, token, tokens[index + 1])) open.push(token);
    else stretches.push([token]);
  });
  return stretches.filter(isFormula).map(trimmed).filter(isFormula);
}

function isFormula(stretch: readonly Token[]): boolean {
  const isTexScript = (token: Token) =>
    /[\d)]/.test(token.text) &&
    token.items.some(({ scripts }) =>
      scripts.some(({ text, glyphs }) => /\d/.test(text) && glyphs[0]?.face.isTex),
    );
  const isTexFunction = (token: Token) =>
    token.kind === 'function' && stretch.length > 1 && baseOf(token).glyphs[0]?.face.isTex;
  const hasOperand = stretch.some(({ kind }) => kind !== 'operator');
  return stretch.some(
    (token) =>
      (isMath(token) && (hasOperand || baseOf(token).glyphs[0]?.face.role === 'math')) ||
      isTexScript(token) ||
      isTexFunction(token),
  );
}

function isProse(token: Token): boolean {
  const { kind, text } = token;
  if (kind === 'word') return !(baseOf(token).isItalic && text.length === 2);
  return kind === 'other' && !isMath(token) && symbolLatex(text) === undefined;
}

function joins(stretch: readonly Token[], token: Token, next: Token | undefined): boolean {
  const before = stretch.at(-1) as Token;
  const { gap } = token;
  if (gap < WORD_GAP) return true;
  const isUprightLetter = (one: Token) =>
    /^\p{L}$/u.test(one.text) && !isMath(one) && !baseOf(one).isItalic;
  // A sign that is nearer to what follows opens a formula, and a colon that is nearer to what comes before ends a phrase.
  if (token.kind === 'operator')
    return (
      !next || next.gap > gap * 0.45 || before.kind === 'operator' || (isMath(before) && gap < 0.3)
    );
  if (before.kind === 'operator') return before.text !== ':' || before.gap > gap * 0.45;
  if (before.text === ',' && isMath(before) && isOpen(stretch)) return true;
  if (gap > OPERAND_GAP || isUprightLetter(before) || isUprightLetter(token)) return false;
  if (before.kind === 'function') return true;
  if (/^[([]$/.test(token.text) && isMath(before) && gap < 0.4) return true;
  if (/^[.,;]$/.test(before.text)) return isMath(before);
  if (token.kind === 'function' && before.text !== ')') return gap < 0.3;
  const hangs = (one: Token) => baseOf(one).kind !== 'glyph';
  // TeX leaves a little room on each side of a fraction, and a label's space is wider.
  const isFactor = /\d/.test(before.text) && baseOf(token).isItalic && stretch.some(isMath);
  const isTight = gap < 0.32 && (hangs(before) || hangs(token) || isFactor);
  return isTight || ((isMath(token) || hangs(before)) && stretch.some(isMath));
}

function isOpen(stretch: readonly Token[]): boolean {
  const count = (bracket: RegExp) => stretch.filter(({ text }) => bracket.test(text)).length;
  return count(/^[([{]$/) > count(/^[)\]}]$/);
}

/** How many tokens make a label such as "D)", where it stands too close to be told by its gap. */
function labelLength(stretch: readonly Token[]): number {
  const length = stretch.slice(0, 3).findIndex(({ text }) => text === ')') + 1;
  const label = stretch.slice(0, length);
  return label.some((token) => isMath(token) || token.text === '(') ? 0 : length;
}

/** Leaves out the punctuation and the brackets that belong to the sentence. */
function trimmed(stretch: readonly Token[]): Token[] {
  const tokens = stretch.slice(labelLength(stretch));
  const isPlain = (token: Token | undefined, pattern: RegExp) =>
    token !== undefined && pattern.test(token.text) && token.items[0]?.scripts.length === 0;
  const isOdd = () =>
    tokens.filter(({ text }) => isBracket(text) && /[()[\]]/.test(text)).length % 2 === 1;
  const isSentences = (token: Token | undefined, bracket: RegExp) =>
    isPlain(token, bracket) && !isMath(token as Token) && isOdd();
  for (let count = 0; count !== tokens.length;) {
    count = tokens.length;
    const isEllipsis = tokens.slice(-3).every(({ text }) => text === '.');
    const isAsked = tokens.at(-2)?.kind === 'operator';
    if (isPlain(tokens.at(-1), /^[.,;:?]$/) && !isEllipsis && !isAsked) tokens.pop();
    else if (isSentences(tokens.at(-1), /^\)$/)) tokens.pop();
    if (isPlain(tokens[0], /^[,;:)?]$/) || isSentences(tokens[0], /^\($/)) tokens.shift();
  }
  return tokens;
}
