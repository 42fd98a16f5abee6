import {
  binary,
  childrenOf,
  contains,
  type Expr,
  fail,
  literal,
  negate,
  nodesOf,
  parseNotation,
  print,
  readInRadix,
  type Token,
  unless,
} from '@quaestio/math';
import { askValue, type Clause, type Statements, wanted } from '../../core/clause.js';
import { applies, defineMention, operationOf } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import type { Input } from '../../grammar/input.js';
import { DISTINCT, modifiers, restriction, restrictions, takeMarker } from '../../grammar/lists.js';
import { unbrokenRun } from '../../grammar/notation.js';
import { count, placeSize } from '../../grammar/numbers.js';
import {
  either,
  fitOf,
  fitting,
  keeping,
  type Parser,
  shared,
  startingWith,
  table,
} from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { flag, itself, maybe, phrase, rule } from '../../grammar/rule.js';
import { type NamedFunction, type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { allOf, isNumeral, isSpelled, IT } from '../../values/terms.js';
import { isInteger } from '../integers/properties.js';
import {
  digitAt,
  digitsOf,
  digitWorth,
  distinctDigitsOf,
  hasDistinctDigits,
  havingDigits,
  lastDigit,
} from './operations.js';
import { w } from './words.js';

const { term } = slots;

const radix: Parser<number> = shared(() =>
  either(
    rule([common.base, count], (base) => (base >= 2 && base <= 36 ? base : undefined)),
    table(w, { binary: 2, octal: 8, hexadecimal: 16 }),
  ),
);

/** "1011 (base 2)", "binary 1011", "o número binário 1011". */
function numberInBase(): Parser<Expr> {
  const read = (isBelowZero: boolean, digits: string, base: number): Expr | undefined => {
    const numeral = readInRadix(digits, base);
    const value: Expr | undefined = numeral && { kind: 'number', ...numeral };
    return value && isBelowZero ? negate(value) : value;
  };
  // "de" and "add" are numerals in base 16, but likelier to be words.
  const digits = startingWith(
    ({ type, words }) =>
      type === 'number' || type === 'letter' || (type === 'word' && words.length === 0),
    (input, position) => unbrokenRun(input, position),
  );
  const anyRadix = either(radix, table(w, { decimalBase: 10 }));
  return either(
    rule([flag('-'), digits, '(', anyRadix, ')'], read),
    rule([flag('-'), digits, [maybe('in'), common.from], anyRadix], read),
    rule(['the?', anyRadix, 'numbers?', digits], (base, shown) => read(false, shown, base)),
  );
}

/** "In base 3, what is 12 + 21?": the rest of the sentence is arithmetic in which letters are digits. */
function inBaseQuestion(): Parser<Clause[]> {
  const opening = rule(['in', radix, ',?', request], itself);
  return fitting(
    (first) => fitOf(opening, first),
    (input, position) =>
      opening(input, position).flatMap(({ value: base, end }) => {
        const rest = input.source
          .slice(input.tokens[end]?.start ?? input.source.length)
          .replace(/[.?\s]+$/, '');
        const isSum = /^[\da-f\s()+*×-]+$/i.test(rest);
        const sum = isSum
          ? unless(['notation'], () => parseNotation(rest, { radix: base }))
          : undefined;
        // A lone numeral may be the one to convert.
        return sum && !isNumeral(sum)
          ? { value: [...askValue(sum), wanted({ radix: base })], end: input.tokens.length }
          : [];
      }),
  );
}

const eachDigit = defineMention('eachDigit', 'a property of every digit is not covered');

const isPlural = ({ type, text }: Token) => type === 'word' && /(?:s|ão|am|an|on)$/.test(text);

/** In "o menor número de três algarismos maiores que 4", only the digits are plural. */
function isPluralAfterSingular({ tokens }: Input, start: number, end: number): boolean {
  const link = tokens.slice(0, start).findLastIndex(({ text }) => /^(?:de|co[mn])$/.test(text));
  const noun = tokens[link - 1];
  return (
    noun !== undefined && !isPlural(noun) && tokens.slice(start, end).slice(0, 3).some(isPlural)
  );
}

const isBoundBelowTen = (quality: Expr) =>
  quality.kind === 'relation' &&
  childrenOf(quality).some((side) => side.kind === 'number' && side.value.lt(10));

/** What follows "three digits", and may describe them rather than the number. */
function qualityOfDigits(): Parser<Expr> {
  const fittingDigits = either(
    keeping(restriction(), isPluralAfterSingular),
    rule([restriction()], (quality) => (isBoundBelowTen(quality) ? quality : undefined)),
  );
  return either(slots.adjective, fittingDigits, rule([common.distinct, fittingDigits], itself));
}

function digitAdjectives(): Parser<Expr> {
  const digits = [w.digit, w.digits] as const;
  const sized = (length: number, areDistinct: boolean) =>
    length > 0 && length < 20
      ? allOf([havingDigits(length), ...(areDistinct ? [hasDistinctDigits(IT)] : [])])
      : undefined;
  const length = either(count, rule([common.with, count], itself));
  return either(
    rule([length, '-?', digits, flag(common.distinct)], sized),
    // In "números de três algarismos ímpares", it may be the digits that are odd.
    rule(
      [length, w.digits, qualityOfDigits()],
      (howMany, quality) =>
        sized(howMany, false) && allOf([havingDigits(howMany), eachDigit(quality)]),
    ),
    rule([length, common.distinct, digits], (howMany) => sized(howMany, true)),
    rule(
      [common.with, [phrase(common.distinct, w.digits), phrase(w.digits, common.distinct)]],
      () => hasDistinctDigits(IT),
    ),
  );
}

/** Whoever asks for the thousandths of 3.142 means a decimal, whatever the language's mark. */
function digitInPlaceOf(number: Expr, size: Expr): Expr {
  const isGrouped = contains(number, (node) => isSpelled(node, 'thousands'));
  const isDecimalPlace = size.kind !== 'number' || size.value.lt(1);
  if (isGrouped && isDecimalPlace) fail('unsupported', 'the mark may part thousands or decimals');
  return digitAt(number, size);
}

function grammar(): Offer[] {
  const place = (size: Expr): NamedFunction => ({ of: (number) => digitInPlaceOf(number, size) });
  const digitInPlace = either(
    rule([placeSize, w.digit], itself),
    rule([w.digit, ['of', 'in'], 'the?', maybe('place', 'of'), placeSize, 'place?'], itself),
  );
  const inRadix = (base: number, number: Expr) => [...askValue(number), wanted({ radix: base })];
  const representation = either(
    radix,
    rule([w.representation, 'in?', radix], itself),
    rule([radix, w.representation], itself),
  );
  return [
    slots.operand.add(numberInBase()),
    slots.adjective.add(digitAdjectives()),
    slots.form.add(rule([common.asForm, 'the?', radix, 'numbers?'], (base) => ({ radix: base }))),
    slots.wideFunction.add(
      rule([digitInPlace], place),
      rule([w.last, w.digit], () => ({ of: lastDigit })),
    ),
    slots.noun.add(
      // "The value of the tens digit" may be the digit, or what it is worth.
      rule(['resultOf', 'the?', digitInPlace, ['of', 'in'], term], (size, number) =>
        binary(digitAt(number, size), '*', size),
      ),
      rule(
        [
          [w.digitValue, phrase(w.placeValue, 'the?'), phrase(w.placeValue, 'the?', w.digit)],
          count,
          'in',
          term,
        ],
        (digit, number) => digitWorth(number, literal(digit)),
      ),
    ),
    slots.described.add(
      rule(
        [
          modifiers,
          w.digits,
          modifiers,
          ['of', 'has', 'does', 'in', 'thereAre'],
          'in?',
          term,
          'has?',
          restrictions,
        ],
        (before, after, number, rest) => {
          const [properties, isDistinct] = takeMarker([...before, ...after, ...rest], DISTINCT);
          return (isDistinct ? distinctDigitsOf : digitsOf)(number, allOf(properties));
        },
      ),
    ),
    slots.asking.add(
      inBaseQuestion(),
      rule([[request, maybe('the')], 'the?', representation, 'of', term], inRadix),
    ),
  ];
}

/** "A two-digit number" is positive, but "a two-digit integer" need not be. */
function refuseSignedDigits(statements: Statements): Statements {
  const nodes = [statements.subject, ...statements.facts].flatMap(nodesOf);
  const hasDigits = nodes.some((node) => operationOf(node)?.name === 'hasDigits');
  if (!hasDigits || !nodes.some((node) => applies(node, isInteger))) return statements;
  const isPositive = (node: Expr) => node.kind === 'relation' && /^\S+ [>≥] \d+$/.test(print(node));
  return nodes.some(isPositive)
    ? statements
    : fail('unsupported', 'integers of so many digits may include the negative ones or not');
}

export const numeralsTopic: Topic = { words: w, grammar, prepare: refuseSignedDigits };
