import {
  fail,
  isNotationWord,
  splitLetterRuns,
  type Token,
  UNIT_SYMBOLS,
  withTimesLetters,
} from '@quaestio/math';
import { BLANK, nameOf } from '../values/terms.js';
import { Vocabulary } from '../words/vocabulary.js';
import { withAngleBrackets } from './angle-brackets.js';
import { mayBeOneName } from './doubtful-products.js';
import { withNumberSets } from './editor-output.js';
import { withRoundOpenEnds } from './open-intervals.js';
import { isComparator, isOperator } from './signs.js';
import { withPlainSystems } from './system-layout.js';

const GAP = nameOf(BLANK);
export const ORDINAL_SUFFIX = /^(?:st|nd|rd|th|°|ª)$/;

/** Settles what only the surrounding prose can: which words are products, and which signs blanks. */
export function prepareTokens(written: Token[], vocabulary: Vocabulary): Token[] {
  const tokens = withNumberSets(written);
  const split = withAngleBrackets(
    withRoundOpenEnds(splitLetterRuns(tokens, productTest(tokens, vocabulary))),
  );
  // In "Simplify 5x2" the x is a letter, and the 2 a power that lost its superscript.
  const isAlgebra = tokens.some((token) =>
    means(token, vocabulary, ['simplify', 'expand', 'factor']),
  );
  const mayBeLostPower = isAlgebra && split.some((token) => token.text === 'x' && !token.spaced);
  const blanked = withBlanks(withPlainSystems(mayBeLostPower ? split : withTimesLetters(split)));
  if (blanked.some(mayBeNoFactor))
    fail('unsupported', 'the blank may be a digit, a fraction or a sign');
  return withSpokenFractions(blanked, vocabulary);
}

function means(token: Token | undefined, vocabulary: Vocabulary, names: string[]): boolean {
  const meanings = token?.type === 'word' ? vocabulary.meaningsOf(token.text) : [];
  return meanings.some(({ word }) => names.includes(word.name));
}

const isOperand = (token: Token | undefined) =>
  token !== undefined &&
  (token.type !== 'sign' || /^[)}]$/.test(token.text)) &&
  !isNotationWord(token.text);

/** A product keeps the alphabet's order or lacks vowels, which the "from" of `5x^6from` does not. */
function readsAsWord(letters: string[], isKnown: boolean): boolean {
  const run = letters.join('');
  const isSpeakable =
    /^[a-z]+$/.test(run) && /[aeiou]/.test(run) && run !== letters.toSorted().join('');
  return isSpeakable && run.length === letters.length && run.length >= (isKnown ? 3 : 5);
}

function productTest(tokens: Token[], vocabulary: Vocabulary) {
  const loneLetters = new Set(tokens.flatMap(({ type, text }) => (type === 'letter' ? text : [])));
  const hasIntegral = tokens.some(({ text }) => text === '∫');
  return (letters: string[], index: number): boolean => {
    const [before, token, after] = [tokens[index - 1], tokens[index], tokens[index + 1]];
    if (!token || ORDINAL_SUFFIX.test(token.text) || ['inf', 'oo'].includes(token.text))
      return false;
    if (mayBeOneName(token.text, tokens)) return false;
    const isUnit = UNIT_SYMBOLS.has(token.text);
    if (token.span > 0) {
      // Books leave words inside the dollar signs: `$a = 2 and b = 3$`.
      const standsApart =
        (token.spaced && isOperand(before)) ||
        (after?.spaced === true && after.span === token.span && isOperand(after));
      const [isKnown, isLong] = [vocabulary.knows(token.text), letters.length > 2];
      const isWord = standsApart
        ? isKnown || isLong
        : (isKnown && isLong && token.spaced) || readsAsWord(letters, isKnown);
      return !isWord && !(isUnit && token.spaced && before?.type === 'number');
    }
    // The "at" of "Solve v = u + at for t" ends a formula, where no word can stand.
    const endsFormula =
      isOperator(before) && (after?.type === 'sign' || after?.text === 'for' || !after);
    if (token.text === 'at' && endsFormula && tokens.some(({ text }) => text === '=')) return true;
    if (isUnit || vocabulary.knows(token.text) || letters.length > 3) return false;
    if (hasIntegral && /^d[a-z]$/.test(token.text)) return true;
    if (letters.length < token.text.length)
      return letters.every((letter) => letter === 'x' || loneLetters.has(letter));
    const touchesNumber = !token.spaced && before?.type === 'number';
    const inFormula = touchesNumber || isOperator(before) || isOperator(after);
    // Bare braces, as in {xy}^2, print as nothing.
    const isOfAxes =
      /^[xyz]+$/.test(token.text) && (before?.text !== '{' || tokens[index - 2]?.text === '^');
    return inFormula || isOfAxes || letters.every((letter) => loneLetters.has(letter));
  };
}

/** The blank of `2__` may be a digit, that of `3 __` a fraction, and that of `(3) __ (2)` a sign. */
function mayBeNoFactor({ text }: Token, index: number, tokens: Token[]): boolean {
  if (text !== GAP) return false;
  const [before, after] = [tokens[index - 1], tokens[index + 1]];
  const standsBetween =
    (before?.type === 'letter' || /^[)|%]$/.test(before?.text ?? '')) &&
    (after?.type === 'letter' || /^[(|]$/.test(after?.text ?? ''));
  return standsBetween || [before, after].some((one) => one?.type === 'number');
}

/** `3 + ? = 5`, `3 + __ = 5` and `3 + 2 =` all ask for the blank. */
function withBlanks(tokens: Token[]): Token[] {
  // Where "< or >" is on offer, the gap stands for a sign and is no operand.
  const offersSigns = tokens.some(
    ({ text }, index) =>
      /^[<>]$/.test(text) &&
      tokens.slice(index + 1, index + 3).some(isComparator) &&
      /^(?:,|or|ou|o)$/.test(tokens[index + 1]?.text ?? ''),
  );
  const text = offersSigns ? '○' : GAP;
  const asBlank = (token: Token): Token => ({ ...token, type: 'sign', text });
  return tokens.flatMap((token, index) => {
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    if (token.text === GAP) return asBlank(token);
    if (token.text === '=' && !after) return [token, { ...asBlank(token), spaced: true }];
    if (token.text === '?') {
      const opensSum = isOperator(after) && (!before || token.spaced);
      return isOperator(before) || opensSum ? asBlank(token) : token;
    }
    if (token.text !== '_') return token;
    if (before?.text === '_') return [];
    const isSubscript =
      !token.spaced && before !== undefined && !isOperator(before) && after?.text !== '_';
    return isSubscript || (before && isNotationWord(before.text)) ? token : asBlank(token);
  });
}

/** `4 over 7 + 2 over 7` is a sum of fractions. In `1 + 2 over 3` the bar's reach is unclear, so it stays. */
function withSpokenFractions(tokens: Token[], vocabulary: Vocabulary): Token[] {
  const isOver = (index: number) => means(tokens[index], vocabulary, ['over']);
  const isPart = (token: Token | undefined) =>
    token?.type === 'number' || token?.type === 'letter' || token?.text === GAP;
  const isApart = (signAt: number, overAt: number, touches: boolean) => {
    const sign = tokens[signAt];
    if (!sign) return true;
    if (/^[-+]$/.test(sign.text)) return isOver(overAt) || (touches && !isPart(tokens[signAt - 1]));
    return !/^(?:[/^÷]|\*\*)$/.test(sign.text) && !(touches && (isPart(sign) || sign.text === ')'));
  };
  const startsFraction = (index: number) =>
    isOver(index + 1) &&
    isPart(tokens[index]) &&
    isPart(tokens[index + 2]) &&
    isApart(index - 1, index - 3, !tokens[index]?.spaced) &&
    isApart(index + 3, index + 5, !tokens[index + 3]?.spaced);

  const rewritten: Token[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const [top, bar, bottom] = tokens.slice(index, index + 3);
    if (top && bar && bottom && startsFraction(index)) {
      const sign = (text: string, like: Token): Token => ({
        ...like,
        type: 'sign',
        text,
        numeral: undefined,
      });
      rewritten.push(sign('{', top), top, sign('/', bar), bottom, sign('}', bottom));
      index += 2;
    } else if (top) rewritten.push(top);
  }
  return rewritten;
}
