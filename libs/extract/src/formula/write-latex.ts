import { DOUBTS } from '../layer/doubts.js';
import type { Atom } from './atom.js';
import { type Item, type Phrase, phrasesOf } from './phrases.js';
import { functionLatex, plainCharacter, symbolLatex } from './symbols.js';
import { type Token, tokensOf } from './tokens.js';

export interface Written {
  latex: string;
  doubt?: string;
}

const ACCENTS: Record<string, string | undefined> = {
  '\u0302': 'hat',
  '\u0303': 'tilde',
  '\u0304': 'bar',
  '\u0305': 'bar',
  '\u0307': 'dot',
  '\u0308': 'ddot',
  '\u20d7': 'vec',
};
/** In ems: a thin space, and the least space between words. */
const THIN_GAP = 0.14;
export const WORD_GAP = 0.21;

export function writePhrase({ items, size }: Phrase): Written {
  return writeTokens(tokensOf(items, size));
}

export function writeFraction(above: Phrase, below: Phrase): Written {
  const [top, bottom] = [writePhrase(above), writePhrase(below)];
  return { latex: `\\frac{${top.latex}}{${bottom.latex}}`, doubt: top.doubt ?? bottom.doubt };
}

export function writeTokens(tokens: readonly Token[]): Written {
  const parts = tokens.flatMap((token, index) => [
    { latex: mayBeDecimal(tokens, index) ? '' : spaceBefore(token, tokens[index - 1]) },
    writeToken(token),
    writeScripts(token.items.at(-1) as Item),
  ]);
  return joined(parts);
}

export function joined(parts: readonly Written[]): Written {
  let latex = '';
  for (const part of parts) {
    const endsCommand = /^[A-Za-z0-9]/.test(part.latex) && /\\[A-Za-z]+$/.test(latex.slice(-20));
    latex += endsCommand ? ` ${part.latex}` : part.latex;
  }
  return { latex, doubt: parts.find(({ doubt }) => doubt)?.doubt };
}

/** TeX sets "2,5" and "2, 5" alike, so its space after a comma says nothing unless a list goes on. */
function mayBeDecimal(tokens: readonly Token[], index: number): boolean {
  const [comma, token] = [tokens[index - 1], tokens[index]];
  if (comma?.text !== ',' || !token || token.gap >= WORD_GAP) return false;
  const spelt = (some: readonly Token[]) => some.map(({ text }) => text).join('');
  return (
    comma.items[0]?.base.glyphs[0]?.face.isTex === true &&
    /(?<![\d,])\d+,$/.test(spelt(tokens.slice(Math.max(0, index - 20), index))) &&
    /^\d+(?![\d,])/.test(spelt(tokens.slice(index, index + 20)))
  );
}

/** LaTeX ignores a plain space, so one that parts two operands must be written as a command. */
function spaceBefore({ gap, kind, text }: Token, before: Token | undefined): string {
  if (!before || gap < THIN_GAP) return '';
  if (/^[\d.,]$/.test(before.text) && /^\d$/.test(text) && gap < WORD_GAP)
    return /\d/.test(before.text) ? '\\,' : ' ';
  if (gap < WORD_GAP) return before.text === ',' ? ' ' : '';
  const isSpacedAnyway = [kind, before.kind].some(
    (one) => one === 'operator' || one === 'function',
  );
  const isNumberOrWord = (one: string) => /^(?:\d|\p{L}+)$/u.test(one);
  const partsOperands = gap > 0.6 || (isNumberOrWord(before.text) && isNumberOrWord(text));
  const isInRelation = /[=<>≤≥≠]/.test(before.text + text);
  return partsOperands && !isInRelation && (!isSpacedAnyway || gap > 0.9) ? '\\ ' : ' ';
}

function writeToken({ kind, text, items }: Token): Written {
  const doubt = items.find(({ base }) => base.doubt)?.base.doubt;
  const base = items[0]?.base as Atom;
  if (kind === 'function') return { latex: functionLatex(text) ?? text, doubt };
  if (kind === 'word') {
    const isVariables = base.isItalic && !base.isMath && /^[A-Za-z]{2,3}$/.test(text);
    return { latex: isVariables ? text : `\\text{${text}}`, doubt };
  }
  if (base.kind === 'built') return { latex: text, doubt };
  // A radical sign with no bar does not say what it covers.
  if (base.kind === 'radical') return { latex: '\\surd', doubt: DOUBTS.stacked };
  // Outside TeX a Greek letter was typed as itself.
  if (/^[Α-ω]$/.test(text) && !base.glyphs[0]?.face.isTex) return { latex: text, doubt };
  const latex = symbolLatex(text) ?? accented(text);
  if (latex) return { latex, doubt };
  if (/^[\p{Script=Latin}€¿]$/u.test(text)) return { latex: `\\text{${text}}`, doubt };
  return { latex: /^[\p{L}\p{Sm}\p{So}]$/u.test(text) ? text : '\ufffd', doubt: DOUBTS.glyphs };
}

function accented(text: string): string | undefined {
  const [letter = '', mark = '', ...rest] = text.normalize('NFD');
  const latex = symbolLatex(plainCharacter(letter));
  const accent = ACCENTS[mark];
  return latex && accent && rest.length === 0 ? `\\${accent}{${latex}}` : undefined;
}

function writeScripts({ base, scripts }: Item): Written {
  if (scripts.length === 0) return { latex: '' };
  const phrases = phrasesOf(scripts);
  const [below, above] = [true, false].map((isBelow) =>
    phrases.filter(({ anchor }) => anchor.axis > base.axis === isBelow),
  ) as [Phrase[], Phrase[]];
  const isOnOpening = /^[({⌊⌈⟨]$/.test(base.text) || /^[-−+=<>≤≥·×]$/.test(base.text);
  const isClear = below.length <= 1 && above.length <= 1 && !isOnOpening;
  return joined([
    { latex: '', doubt: isClear ? undefined : DOUBTS.stacked },
    ...below.map((phrase) => script('_', phrase)),
    ...above.map((phrase) => script('^', phrase)),
  ]);
}

export function script(sign: '^' | '_', phrase: Phrase): Written {
  const written = writePhrase(phrase);
  const { latex } = written;
  const isBalanced = latex.split('(').length === latex.split(')').length;
  const doubt = isBalanced ? written.doubt : DOUBTS.stacked;
  return { latex: sign === '^' && /^'+$/.test(latex) ? latex : `${sign}{${latex}}`, doubt };
}
