import { binary, type Expr, literal, print, relation } from '@quaestio/math';
import { askValue, given } from '../../core/clause.js';
import { applies, defineMention, operationOf } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import { Input } from '../../grammar/input.js';
import { nounPhrase } from '../../grammar/noun-phrases.js';
import { count, ordinal } from '../../grammar/numbers.js';
import { either, keeping, type Parser, shared, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import {
  anyNumberOf,
  itself,
  maybe,
  perhaps,
  type Phrase,
  phrase,
  rule,
} from '../../grammar/rule.js';
import { type Change, type Offer, slots } from '../../grammar/slots.js';
import { statement } from '../../grammar/statements.js';
import type { Topic } from '../../grammar/topic.js';
import { allOf, countIn, IT, raised, THE_NUMBER } from '../../values/terms.js';
import { changed, isLoose, joined } from '../arithmetic/terms.js';
import { sumOfAll, sumOfPowers } from '../collections/aggregates.js';
import { isEven, isInteger, isNatural, isOdd, isWholeNumber } from '../integers/properties.js';
import { inRatio } from '../ratios/topic.js';
import { digitProblem } from './digits.js';
import { fractionProblem } from './fractions.js';
import {
  aGroup,
  eachOf,
  endMembers,
  middleMember,
  nthMember,
  oneMember,
  otherMember,
  secondMember,
  spread,
  theGroup,
  them,
} from './mentions.js';
import { withGroupAsLetters } from './one-group.js';
import { oneNumberOffers, withOneNumber } from './one-number.js';
import { w } from './words.js';

const { term } = slots;
const MAX_RUN = 100;

/** "numbers", "integers": a noun, with what it says of each. */
const noun: Parser<Expr[]> = shared(() =>
  either(
    rule(['numbers'], (): Expr[] => []),
    rule([slots.kindOfNumber], (kind) => [kind]),
  ),
);

/** A noun that only points back at the numbers. */
const plainNoun: Phrase = {
  parse: rule([noun], (kinds) => kinds.every((kind) => applies(kind, isInteger)) || undefined),
};

function groupOf(size: number, isConsecutive: boolean, properties: Expr[]): Expr | undefined {
  const hasParity = properties.some((one) => applies(one, isEven, isOdd));
  // Consecutive primes or multiples do not go up by one.
  const keepsStep = (one: Expr) =>
    applies(one, isInteger, isNatural, isWholeNumber, isEven, isOdd) || one.kind === 'relation';
  const isSaidTwice =
    new Set(properties.map((one) => operationOf(one)?.name ?? print(one))).size < properties.length;
  if (size < 2 || isSaidTwice || size > MAX_RUN || (isConsecutive && !properties.every(keepsStep)))
    return undefined;
  const step = isConsecutive ? 1 + Number(hasParity) : 0;
  const isCalledWhole = properties.some((one) => applies(one, isInteger));
  const implied = isConsecutive && !isCalledWhole ? [isInteger(IT)] : [];
  return aGroup(literal(size), literal(step), allOf([...implied, ...properties]));
}

/** "two numbers", "three consecutive odd integers", "dois números pares consecutivos". */
const newGroup: Parser<Expr> = shared(() => {
  const qualities = anyNumberOf(
    either(
      rule([slots.adjective], (quality) => [quality]),
      rule([w.consecutive], (): Expr[] => []),
    ),
  );
  return rule([count, qualities, noun, qualities], (size, before, kinds, after) => {
    const all = [...before, ...after];
    return groupOf(
      size,
      all.some((one) => one.length === 0),
      [...all.flat(), ...kinds],
    );
  });
});

/** "the numbers", "the same two integers". */
const knownGroup: Parser<Expr> = shared(() =>
  either(
    rule([[phrase('this', 'numbers'), phrase('this', w.same, 'numbers')]], () => theGroup()),
    rule([common.both, plainNoun], () => theGroup(literal(2))),
    rule([[phrase(common.these), phrase('this', w.same)], plainNoun], () => theGroup()),
    rule([['this', phrase('this', w.same)], count, plainNoun], (size) => theGroup(literal(size))),
  ),
);

const anyGroup = shared(() =>
  either(newGroup, rule(['the', keeping(newGroup, isRun)], itself), keeping(knownGroup, isPlural)),
);

/** "The three consecutive integers" may bring them in, while "the two numbers" points back. */
function isRun(input: Input, start: number, end: number): boolean {
  const positions = Array.from({ length: end - start }, (_, offset) => start + offset);
  return positions.some((position) =>
    input.phrasesAt(position).some(({ word }) => word === w.consecutive),
  );
}

/** "The number" is one unknown, and "the numbers" several. */
function isPlural({ tokens }: Input, _: number, end: number): boolean {
  return /s$/i.test(tokens[end - 1]?.text ?? '');
}

/** "sum", "product", "difference": something that the numbers have together. */
const together: Parser<Change> = shared(() =>
  either<Change>(
    rule([slots.aggregate], (named) => named.of),
    table(w, { difference: spread }),
  ),
);

/** In "one is twice the other" the word is no numeral. In "one more than the other" it is. */
const onePronoun = () =>
  keeping(
    rule([w.one], () => oneMember()),
    (input, _, end) => !input.phrasesAt(end).some(({ word }) => word === w.moreOrLessThan),
  );

function totalling(of: Change, value: Expr): Expr | undefined {
  const whole = of(them());
  return whole && relation(whole, '=', value);
}

/** "have a sum of 150". */
const havingTogether: Parser<Expr> = shared(() =>
  rule([common.with, ['a', 'the'], together, common.measuring, term], totalling),
);

const RECIPROCAL = binary(literal(1), '/', IT);

function nouns(): Parser<Expr> {
  const eachChange = table(w, {
    reciprocals: RECIPROCAL,
    squares: raised(IT, 2),
    cubes: raised(IT, 3),
  });
  const place = either(
    rule([ordinal], (position) => nthMember(literal(position))),
    table(w, { last: nthMember(literal(-1)), middle: middleMember(), other: otherMember() }),
  );
  return either(
    rule([place, [maybe('numbers'), plainNoun]], itself),
    rule(['numbers', place], itself),
    rule([ordinal, 'of', anyGroup], (position, group) => nthMember(literal(position), group)),
    rule([together], (of) => of(them())),
    rule([together, [w.ofThem, phrase(common.between, common.these)]], (of) => of(them())),
    rule([w.difference, ['of', common.between], anyGroup], (group) => spread(group)),
    rule([common.sum, 'of', w.theirSquares], () => sumOfPowers(them(), literal(2))),
    rule([common.sum, 'of', w.theirReciprocals], () => sumOfAll(eachOf(them(), RECIPROCAL))),
    rule([common.sum, 'of', w.reciprocals, 'of', anyGroup], (group) =>
      sumOfAll(eachOf(group, RECIPROCAL)),
    ),
    rule([w.difference, ['of', common.between], eachChange, 'of', anyGroup], (change, group) =>
      spread(eachOf(group, change)),
    ),
  );
}

function inProportion(group: Expr, parts: Expr[]): Expr | undefined {
  const [first] = parts;
  if (!first || parts.length !== countIn(group, 0)) return undefined;
  const nth = (index: number) => nthMember(literal(index + 1));
  return allOf([
    group,
    ...parts
      .slice(1)
      .map((part, index) =>
        relation(binary(part, '*', nth(0)), '=', binary(first, '*', nth(index + 1))),
      ),
  ]);
}

function statements(): Parser<Expr> {
  const equal = (left: Expr | undefined, right: Expr) => left && relation(left, '=', right);
  const doing = table(w, {
    addedTo: (a: Expr, b: Expr) => changed(b, '+', a),
    subtractedFrom: (a: Expr, b: Expr) => changed(b, '-', a),
    multipliedBy: (a: Expr, b: Expr) => joined(a, '*', b),
    dividedBy: (a: Expr, b: Expr) => joined(a, '/', b),
    increasedBy: (a: Expr, b: Expr) => changed(a, '+', b),
    decreasedBy: (a: Expr, b: Expr) => changed(a, '-', b),
  });
  const isPlain = (size: Expr) => size.kind === 'number';
  // In "multiply it by 2 plus 1", the last words may be a deed of their own.
  const last = rule([either(slots.operand, nounPhrase)], (one) => (isLoose(one) ? undefined : one));
  const ownDeed = either(
    rule([w.youAdd, term, 'to', last], (a, b) => changed(b, '+', a)),
    rule([w.youSubtract, term, common.from, last], (a, b) => changed(b, '-', a)),
    rule([w.youMultiply, term, common.by, last], (a, b) => joined(a, '*', b)),
    rule([w.youDivide, term, common.by, last], (a, b) => joined(a, '/', b)),
    rule(['to', term, w.toIt, table(w, { youAdd: '+', youSubtract: '-' }), term], changed),
  );
  return either(
    rule([term, doing, term, ',?', w.resultIs, term], (a, operate, b, result) =>
      equal(operate(a, b), result),
    ),
    rule([ownDeed, ',?', w.resultIs, term], equal),
    rule([term, w.exceeds, term, w.byAmount, term], (large, small, gap) =>
      isPlain(gap) ? equal(large, binary(small, '+', gap)) : undefined,
    ),
    rule([term, 'is', term, w.asLargeAs, term], (a, times, b) =>
      isPlain(times) ? equal(joined(times, '*', b), a) : undefined,
    ),
    rule(
      ['the', ordinal, 'and', 'the?', ordinal, 'of', anyGroup, w.areAdded, ',?', w.resultIs, term],
      (first, second, group, result) =>
        equal(binary(nthMember(literal(first)), '+', nthMember(literal(second), group)), result),
    ),
    rule([anyGroup, w.totals, term], (group, total) => equal(sumOfAll(group), total)),
    rule([anyGroup, w.differBy, term], (group, gap) => equal(spread(group), gap)),
  );
}

/** "The sum of the numbers squared" may square each. */
const eachChanged = defineMention(
  'eachChanged',
  'the last word may be said of each number, or of the whole',
);

/** "The first two integers", "the two largest". */
function ends(): Parser<Expr> {
  const direction = table(w, { firstOnes: 1, lastOnes: -1 });
  const some = (length: number, from: number) =>
    length > 1 ? endMembers(literal(length), literal(from)) : undefined;
  return either(
    rule(['the', direction, count, perhaps(plainNoun)], (from, length) => some(length, from)),
    rule(['the', count, direction, perhaps(plainNoun)], some),
  );
}

function grammar(): Offer[] {
  return [
    slots.collection.add(
      anyGroup,
      rule([anyGroup, slots.suffix], (group, change) => eachChanged(change(group) ?? group)),
    ),
    slots.collection.add(ends()),
    slots.subject.add(anyGroup),
    ...oneNumberOffers(),
    slots.noun.add(nouns()),
    slots.operand.add(
      rule([w.one, [plainNoun, w.ofThem, phrase('of', 'the?', plainNoun)]], () => oneMember()),
      onePronoun(),
      rule([w.aSecond, plainNoun], () => secondMember()),
      rule([w.another, [maybe('numbers'), plainNoun]], () => otherMember()),
      rule(['the', w.same, 'numbers'], () => THE_NUMBER),
    ),
    slots.statement.add(statements()),
    slots.detail.add(rule([together, ['is', common.equals], term], totalling)),
    slots.thing.add(
      rule(['thereAre', newGroup], itself),
      rule([newGroup, havingTogether], (group, fact) => allOf([group, fact])),
      rule([newGroup, w.areSuchThat, statement], (group, fact) => allOf([group, fact])),
      rule([newGroup, inRatio], inProportion),
    ),
    slots.asking.add(
      digitProblem(),
      fractionProblem(),
      rule([[request, common.what], anyGroup, havingTogether], (group, fact) => [
        ...askValue(group),
        given(fact),
      ]),
    ),
  ];
}

export const numberProblemsTopic: Topic = {
  words: w,
  grammar,
  prepare: (statements) => withGroupAsLetters(withOneNumber(statements)),
};
