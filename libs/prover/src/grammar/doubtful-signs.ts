// Signs that one writer uses in one sense and the next in another.

import { fail, rational, spend, type Token } from '@quaestio/math';
import type { Dialect } from './dialect.js';
import { isOperator } from './signs.js';

const DOTTED = /^([1-9]\d*)\.([1-9]\d*)$/;

/** The point of `3.10^4` may be a times sign, as it often is where the comma marks decimals. */
export function withTimesDots(tokens: Token[], dialect: Dialect): Token[] {
  const points = tokens.filter(
    ({ numeral, text }) => numeral?.spelling?.style === 'decimal' && text.includes('.'),
  );
  if (points.length === 0) return tokens;
  // 0.5 and 1.25 are no products, and whoever types × has no need of a dot.
  const showsPoint =
    points.some(({ text }) => !DOTTED.test(text) || text.startsWith('1.')) ||
    tokens.some(({ text }) => text === '*');
  return tokens.flatMap((token, index) => {
    const [, left, right] = (points.includes(token) && DOTTED.exec(token.text)) || [];
    if (!left || !right) return token;
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    const isRaised = /^(?:[\^!]|\*\*)$/.test(after?.text ?? '');
    const isInCalculation = [before, after].some((next) => /^[-+/÷:^!]$/.test(next?.text ?? ''));
    const isInDoubt =
      (isRaised && (right === '10' || before?.text === '^')) ||
      (!showsPoint && dialect.decimalMark !== '.' && (isRaised || before?.text === '^')) ||
      (!showsPoint && dialect.decimalMark === ',' && isInCalculation);
    if (!isInDoubt || !dialect.choose('a point may mark decimals or a product', [false, true]))
      return token;
    const whole = (text: string) => ({
      ...token,
      text,
      numeral: { value: rational(BigInt(text)) },
    });
    const times: Token = { ...token, type: 'sign', text: '*', numeral: undefined, spaced: false };
    return [whole(left), times, { ...whole(right), spaced: false }];
  });
}

const isSquare = (token: Token | undefined) => Number.isInteger(Math.sqrt(Number(token?.text)));

/** With no bar over it, the sign of `√x+1 = 3` or `√9/4` may be meant to cover all that is typed close to it. */
export function requireClearRadicals(tokens: Token[]): void {
  const isOpen = (token: Token, index: number) => {
    const [radicand, sign] = [tokens[index + 1], tokens[index + 2]];
    if (token.text !== '√' || !radicand || sign?.spaced !== false) return false;
    if (radicand.type === 'letter') return /^[-+]$/.test(sign.text);
    return sign.text === '/' && [radicand, tokens[index + 3]].every(isSquare);
  };
  if (tokens.some(isOpen)) fail('unsupported', 'a root with no brackets may cover more or less');
}

/** In English, `2-1/2` may be two and a half, unless other signs are typed as closely. */
export function requireClearHyphens(tokens: Token[], { language }: Dialect): void {
  if (language !== 'en') return;
  const joins = (index: number) => {
    const [whole, hyphen, top, bar, bottom] = tokens.slice(index - 1, index + 4);
    const isClose = [hyphen, top].every((token) => token?.spaced === false && token.span === 0);
    const isProper = top?.numeral && bottom?.numeral && top.numeral.value.lt(bottom.numeral.value);
    return whole?.numeral && hyphen?.text === '-' && bar?.text === '/' && isClose && isProper;
  };
  const closeSigns = tokens.flatMap(({ text, spaced }, index) =>
    /^[-+*]$/.test(text) && !spaced && index > 0 ? index : [],
  );
  if (closeSigns.length > 0 && closeSigns.every(joins)) {
    fail('unsupported', 'a hyphen may subtract or make a mixed number');
  }
}

/** British books write 0·5 for 0.5. Nobody multiplies by a leading 0, or with two kinds of sign. */
export function requireClearRaisedPoints(text: string, { language }: Dialect): void {
  const isInDoubt = /(?<![\d.])0·\d/.test(text) || (/\d·\d/.test(text) && text.includes('×'));
  if (language === 'en' && isInDoubt)
    fail('unsupported', 'a raised point may mark decimals or a product');
}

/** `2e3` may be 2e³ that lost its superscript. A point or a sign, as in `2.5e3` and `2e-3`, settles it. */
export function requireClearExponents(tokens: Token[]): void {
  if (tokens.some(({ type, text }) => type === 'number' && /^\d+e\d$/.test(text))) {
    fail('unsupported', 'e may be the constant or mark a power of ten');
  }
}

/** Where points part thousands, the `1.5` of "1.5% de 20.000" does not make a decimal of `20.000`. */
export function requireClearThousands(tokens: Token[], { language }: Dialect): void {
  const isInDoubt = ({ numeral, text }: Token) =>
    numeral?.spelling?.style === 'decimal' && /^[1-9]\d{0,2}\.\d\d0$/.test(text);
  if (language !== 'en' && tokens.some(isInDoubt)) {
    fail('unsupported', 'a point may mark decimals or part thousands');
  }
}

/** LaTeX does not print its braces, so `{xy}^2` shows as xy² while it reads as (xy)². */
export function requireVisibleGroups(tokens: Token[]): void {
  if (!tokens.some(({ text }) => text === '{')) return;
  const letters = tokens.map(({ type, text }) =>
    type === 'letter' ? text : /^[{}]$/.test(text) ? '' : ' ',
  );
  if (/s[ei]n|cos|tan|log/.test(letters.join(''))) {
    fail('unsupported', 'braces may split the name of a function');
  }
  const isDoubled = tokens.some(({ text }, at) => text === '{' && tokens[at + 1]?.text === '{');
  if (isDoubled && tokens.some(({ text }) => /^[∪∩∖∈⊂⊆]$/.test(text))) {
    fail('unsupported', 'doubled braces may be a set within a set');
  }
  const openers: number[] = [];
  tokens.forEach(({ text }, index) => {
    if (text === '{') openers.push(index);
    const opener = text === '}' ? openers.pop() : undefined;
    if (opener === undefined || isArgument(tokens[opener - 1])) return;
    const inside = outermost(tokens.slice(opener + 1, index));
    const isSetOff =
      /^[({[|=+<>≤≥,.:]?$/.test(tokens[opener - 1]?.text ?? '') &&
      /^[-)}\]|=+<>≤≥,.]?$/.test(tokens[index + 1]?.text ?? '');
    const isSum = !isSetOff && inside.slice(1).some((token) => /^[-+]$/.test(token.text));
    const isRaised = tokens[index + 1]?.text === '^' && inside.length > 1;
    const isLatex =
      tokens[opener]?.span !== 0 && !inside.some((token) => token.text === '\\choose');
    if (isLatex ? isSum || isRaised : isRaised && !inside.some(isOperator)) {
      fail('unsupported', 'braces may group what they hold, or not be meant to show');
    }
  });
}

const isArgument = (before: Token | undefined) =>
  before !== undefined &&
  (before.type === 'command' || before.type === 'word' || /^[\^_}\]√]$/.test(before.text));

/** The tokens outside all brackets, with each bracketed group as its opening one. */
function outermost(tokens: Token[]): Token[] {
  spend(tokens.length / 10);
  let depth = 0;
  return tokens.filter(({ text }) => {
    const isOutside = depth === 0;
    if (/^[([{]$/.test(text)) depth++;
    if (/^[)\]}]$/.test(text)) depth--;
    return isOutside;
  });
}

/** Spanish may write 2'5 for 2,5. Beside degrees the sign marks minutes, and in 1'000,000 millions. */
export function withDecimalCommas(text: string, { language }: Dialect): string {
  if (language !== 'es' || /[°º"″]|''|circ|degree|grado/.test(text)) return text;
  return text.replace(/(?<=\d)['’´](?=\d|\\(?:wide|over))(?!\d{3}[.,'’´]\d)/g, ',');
}

const PLANE = /\\vec|\\overrightarrow|\b(?:vec?tor(?:es)?|p[ou]ntos?)\b/i;
const NAMED_PAIR =
  /(?<=[\p{L}}] ?= ?(?:\\left)?\(-?\d+),(?=\d+(?:\\right)?\)(?! ?[-+*/^·×\d\\(]))/gu;

/** Where vectors or points are spoken of, the `(3,4)` that a name stands for is a pair. */
export function withNamedPairs(text: string, { language }: Dialect): string {
  if (language === 'en' || !PLANE.test(text)) return text;
  return text.replace(NAMED_PAIR, ';');
}
