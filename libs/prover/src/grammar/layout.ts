import { fail, isNotationWord, itemAt, type Token } from '@quaestio/math';
import type { Dialect } from './dialect.js';
import { isOperator } from './signs.js';

// How a question is laid out can part or label its formulas, though no sign says so.

const endsOperand = ({ type, text }: Token) =>
  type === 'number' || type === 'letter' || /^[)\]}|%!°π]$/.test(text);
const startsOperand = ({ type, text }: Token) =>
  type === 'word' ? isNotationWord(text) : type !== 'sign' || /^[-+([|√∛π]$/.test(text);

/** A new line, or a new pair of dollar signs, starts another formula: `x + y = 5` above `-x + y = 1`. */
export function withFormulasParted(
  tokens: Token[],
  source: string,
  isWord: (text: string) => boolean,
): Token[] {
  return tokens.flatMap((token, index) => {
    const before = tokens[index - 1];
    if (!before || !endsOperand(before) || !startsOperand(token)) return token;
    const isJoiningWord = (at: number) => {
      const { type, text = '', span, spaced } = tokens[at] ?? {};
      const standsAlone = spaced && !isOperator(tokens[at - 1]) && !isOperator(tokens[at + 1]);
      return type === 'letter' && span === 0 && standsAlone && isWord(text);
    };
    const isParted =
      before.span > 0 && token.span > 0
        ? before.span !== token.span
        : /[\n\r\t\u2028]/.test(source.slice(before.end, token.start));
    if (!isParted || isJoiningWord(index - 1) || isJoiningWord(index)) return token;
    const mark: Token = {
      ...token,
      type: 'sign',
      text: ';',
      numeral: undefined,
      end: token.start,
      span: 0,
    };
    return [mark, token];
  });
}

/** Brackets around one number or letter multiply only where they touch their neighbours. */
export function requireClearBrackets(tokens: Token[]): void {
  tokens.forEach((opener, index) => {
    const [before, inside, closer, after] = [-1, 1, 2, 3].map((offset) => tokens[index + offset]);
    if (
      opener.text === ')' &&
      inside?.spaced === false &&
      inside.span === 0 &&
      /^[23]$/.test(inside.text)
    ) {
      fail('unsupported', 'a digit after a bracket may be a factor or an exponent');
    }
    if (!/^[([]$/.test(opener.text) || !inside || !/^[)\]]$/.test(closer?.text ?? '')) return;
    if (before?.numeral?.spelling?.style === 'decimal' && /^\d+$/.test(inside.text)) {
      fail('unsupported', 'digits in brackets after a decimal may repeat or multiply');
    }
    const isOwnFormula = opener.span !== before?.span && opener.span !== after?.span;
    const mayBePair = inside.text.includes(',') && opener.span !== 0 && isOwnFormula;
    const isLabel = !mayBePair && /^(?:\d{1,2}(?:[.,]\d+)?|[a-z])$/i.test(inside.text);
    const isAfterOperand =
      before !== undefined && opener.spaced && before.type !== 'letter' && endsOperand(before);
    const isAfterLetter =
      before?.type === 'letter' && opener.spaced && !/^[fgh]$/.test(before.text);
    const isBeforeOperand = after?.spaced === true && startsOperand(after);
    const opensFormula =
      !before ||
      !(
        isOperator(before) ||
        (!opener.spaced && before.text !== ':') ||
        isNotationWord(before.text)
      );
    if (isLabel && (isAfterOperand || isAfterLetter || (opensFormula && isBeforeOperand))) {
      fail('unsupported', `"(${inside.text})" may be a label or a factor`);
    }
  });
}

/** Does the stretch of notation that these tokens make hide a boundary, or a sign that is only punctuation? */
export function mayBeLaidOut(
  tokens: Token[],
  source: string,
  { chainsEqualSigns }: Dialect,
): boolean {
  const [first, second] = tokens;
  const isDash = first?.text === '-' && first.span === 0 && source[first.start] !== '−';
  if (isDash && second?.spaced) return true;
  // In `x + y = 6 x - y = 2` the middle is the end of one equation and the start of the next.
  const equalSigns = tokens.flatMap(({ text }, index) => (text === '=' ? index : []));
  return equalSigns.slice(1).some((end, nth) => {
    const middle = tokens.slice(itemAt(equalSigns, nth) + 2, end);
    const followsOperand = (index: number) =>
      endsOperand(middle[index - 1] ?? itemAt(tokens, itemAt(equalSigns, nth) + 1));
    return chainsEqualSigns
      ? middle.some(
          (token, index) =>
            token.spaced &&
            /^(?:letter|number)$/.test(token.type) &&
            followsOperand(index) &&
            token.span === 0,
        )
      : middle.some(({ spaced, text }) => spaced || /^[-+]$/.test(text));
  });
}
