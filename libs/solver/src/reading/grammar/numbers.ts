import {
  binary,
  call,
  enclose,
  type Expr,
  isWhole,
  literal,
  negate,
  rational,
  rationalPower,
  readInRadix,
} from '@quaestio/verifier/internal';
import {
  chain,
  either,
  flag,
  lookUp,
  optional,
  type Parser,
  rule,
  shared,
  startingWith,
  table,
  token,
  words,
} from '../combinators.js';
import { ORDINAL_SUFFIX } from '../prepare-tokens.js';

const numberFrom = (name: Parameters<typeof lookUp>[0]) => rule([lookUp(name)], Number);

/** A number in words, part read: "two thousand | three hundred" is a `total` and a `group`. */
interface Partial {
  total: bigint;
  group: bigint;
  /** The next word must be smaller than this, as "five" after "twenty". */
  room: bigint;
  /** The next scale must be smaller than this, unless it multiplies everything, as in "mil millones". */
  lastScale: bigint;
}

type NumberWord = { adds: bigint } | { scales: bigint };

const numberWord = either<NumberWord>(
  rule([lookUp('cardinals')], (value) => ({ adds: BigInt(value) })),
  rule([lookUp('scales')], (exponent) => ({ scales: 10n ** BigInt(exponent) })),
);

function withWord(
  { total, group, room, lastScale }: Partial,
  word: NumberWord,
): Partial | undefined {
  if ('adds' in word) {
    const fits = word.adds < room && (word.adds > 0n || total + group === 0n);
    const nextRoom =
      word.adds >= 100n ? 100n : word.adds >= 20n && word.adds % 10n === 0n ? 10n : 0n;
    return fits ? { total, group: group + word.adds, room: nextRoom, lastScale } : undefined;
  }
  const { scales } = word;
  if (scales === 100n)
    return group < 100n
      ? { total, group: (group || 1n) * scales, room: scales, lastScale }
      : undefined;
  if (lastScale > 0n && scales > lastScale)
    return { total: (total + group) * scales, group: 0n, room: 1000n, lastScale: scales };
  if (scales === lastScale) return undefined;
  return { total: total + (group || 1n) * scales, group: 0n, room: 1000n, lastScale: scales };
}

const NOTHING_YET: Partial = { total: 0n, group: 0n, room: 1000n, lastScale: 0n };

export const numberInWords: Parser<bigint> = shared(() => {
  const first = either(
    rule([numberWord], (word) => withWord(NOTHING_YET, word)),
    rule(['a', numberWord], (word) => ('scales' in word ? withWord(NOTHING_YET, word) : undefined)),
  );
  const next = either(
    numberWord,
    rule([['and', '-'], numberWord], (word) => ('adds' in word ? word : undefined)),
  );
  return rule([chain(first, next, withWord)], ({ total, group }) => total + group);
});

export const numeral: Parser<Expr> = token(
  ({ numeral: written }): Expr | undefined => written && { kind: 'number', ...written },
  'number',
);

/** A small whole number, in digits or words. */
export const count: Parser<number> = shared(() =>
  either(
    token(
      ({ numeral: written, text }) =>
        written && /^\d{1,9}$/.test(text) ? Number(text) : undefined,
      'number',
    ),
    rule([numberInWords], (value) => (value < 1_000_000_000n ? Number(value) : undefined)),
  ),
);

export const ordinal: Parser<number> = shared(() =>
  either(
    numberFrom('ordinals'),
    rule([numberFrom('ordinals'), numberFrom('ordinals')], (tens, units) =>
      tens % 10 === 0 && units < 10 ? tens + units : undefined,
    ),
    rule(
      [count, '.?', token(({ text }) => ORDINAL_SUFFIX.test(text) || undefined)],
      (position) => position,
    ),
  ),
);

/** "two thirds", "a half". */
export const fractionInWords: Parser<Expr> = shared(() => {
  const over = (top: number, bottom: number) => enclose(binary(literal(top), '/', literal(bottom)));
  return either(
    rule([count, '-?', numberFrom('denominators')], over),
    rule([['a', 'the'], numberFrom('denominators')], (bottom) => over(1, bottom)),
  );
});

/** The size of a place in a numeral: "hundreds", "décimos". */
export const placeSize: Parser<Expr> = rule([lookUp('places')], (exponent) =>
  literal(rationalPower(rational(10), BigInt(exponent))),
);

export const radix: Parser<number> = either(
  rule(['base', count], (base) => (base >= 2 && base <= 36 ? base : undefined)),
  table({ binary: 2, octal: 8, hexadecimal: 16 }),
);

/** Letters and digits with no space between them, as typed. */
export const unbrokenRun: Parser<string> = startingWith(
  ({ type }) => type === 'number' || type === 'letter' || type === 'word',
  (input, position) => {
    const first = input.tokens[position];
    const run =
      first && /^[\p{L}\d]+/u.exec(input.source.slice(first.start, first.start + 1000))?.[0];
    if (!run) return [];
    let end = position;
    while ((input.tokens[end]?.end ?? Infinity) <= first.start + run.length) end++;
    return input.tokens[end - 1]?.end === first.start + run.length ? [{ value: run, end }] : [];
  },
);

/** "1011 (base 2)", "binary 1011", "o número binário 1011". */
const numberInBase: Parser<Expr> = (() => {
  const read = (isNegative: boolean, digits: string, base: number): Expr | undefined => {
    const written = readInRadix(digits, base);
    const value: Expr | undefined = written && { kind: 'number', ...written };
    return value && isNegative ? negate(value) : value;
  };
  // "de" and "add" are numerals in base 16, but likelier to be words.
  const digits = startingWith(
    ({ type, names }) =>
      type === 'number' || type === 'letter' || (type === 'word' && names.length === 0),
    (input, position) =>
      input.tokens[position]?.type === 'word' && input.phrasesAt(position).length > 0
        ? []
        : unbrokenRun(input, position),
  );
  const anyRadix = either(radix, table({ decimalBase: 10 }));
  return either(
    rule([flag('-'), digits, '(', anyRadix, ')'], read),
    rule([flag('-'), digits, optional(words(['from', 'in'])), anyRadix], (sign, written, _, base) =>
      read(sign, written, base),
    ),
    rule(['the?', anyRadix, 'numbers?', digits], (base, written) => read(false, written, base)),
  );
})();

/** A number that notation alone would not read. */
export const spelledNumber: Parser<Expr> = shared(() =>
  either(
    rule([numberInWords], literal),
    fractionInWords,
    numberInBase,
    rule([numeral, lookUp('scales')], (value, exponent) =>
      enclose(binary(value, '*', literal(10n ** BigInt(exponent)))),
    ),
    rule([numeral, 'repeating'], repeatingDecimal),
    rule([count, 'and', either(fractionInWords, spokenFraction)], (whole, part) =>
      mixedNumber(whole, part),
    ),
  ),
);

const spokenFraction = rule(['{', numeral, '/', numeral, '}'], (top, bottom) =>
  binary(top, '/', bottom),
);

function mixedNumber(whole: number, fraction: Expr): Expr | undefined {
  if (fraction.kind !== 'binary') return undefined;
  const { left, right } = fraction;
  const isProper =
    left.kind === 'number' &&
    right.kind === 'number' &&
    isWhole(left.value) &&
    left.value.lt(right.value);
  return isProper ? call('mixed', literal(whole), left, right) : undefined;
}

/** Only with one decimal is it clear what repeats: "0.21 repeating" may be 0.2121… or 0.2111…. */
function repeatingDecimal(written: Expr): Expr | undefined {
  if (written.kind !== 'number' || written.spelling?.places !== 1) return undefined;
  const digit = written.value.mul(10).mod(10);
  return {
    kind: 'number',
    value: written.value.add(digit.div(90)),
    spelling: { style: 'repeating' },
  };
}
