import {
  binary,
  call,
  type Expr,
  isCall,
  literal,
  parseNotation,
  symbol,
  unless,
} from '@quaestio/verifier/math';
import { ask, type Clause, given, wanted } from '../clause.js';
import {
  either,
  flag,
  optional,
  type Parser,
  repeated,
  rule,
  shared,
  words,
} from '../combinators.js';
import { BLANK } from '../prepare-tokens.js';
import { waysToCount } from './chance.js';
import { bareCollection, collection, describedCollection, items } from './collections.js';
import { figure, measureName } from './figures.js';
import { form } from './forms.js';
import { unit } from './measures.js';
import { formula, mentions, variable } from './notation.js';
import { shiftedTime, stop } from './nouns.js';
import { radix } from './numbers.js';
import { adjective, qualifier, statement, verbPhrase } from './predicates.js';
import { term } from './terms.js';

import { namesOf, request, valueOf } from './requests.js';
const subject: Parser<Expr> = shared(() => either(term, describedCollection, shiftedTime));

/** "real values of x is x² < 4 true", after "for what" or "for how many". */
const valuesThatMake: Parser<Expr> = shared(() =>
  rule(
    [
      optional(repeated(adjective)),
      ['values', 'numbers'],
      optional(repeated(adjective)),
      'of?',
      variable,
      optional(words(['isIt', 'has', 'itHolds'])),
      statement,
    ],
    (before, after, name, _, fact) =>
      call('select', call('valuesOf', name, fact), ...(before ?? []), ...(after ?? [])),
  ),
);

function solveFor(names: Expr[]): Clause[] | undefined {
  return names.every(({ kind }) => kind === 'symbol')
    ? [ask('solve', call('and')), namesOf(names)]
    : undefined;
}

/** A sentence that asks for a value, in any of the usual word orders. */
export const valueQuestion = () =>
  either<Clause[]>(
    rule([request, subject, flag('equalTo')], (_, asked) => valueOf(asked)),
    rule([request, 'resultOf?', form, ',?', subject], (_, how, asked) =>
      how.radix ? undefined : [...valueOf(asked), wanted(how)],
    ),
    rule(['what', 'does', term, 'equals'], valueOf),
    rule(
      [
        optional(request),
        'the?',
        either(words('representation', 'in?'), words()),
        radix,
        'representation?',
        'of',
        term,
      ],
      (_request, _noun, base, number) => [...valueOf(number), wanted({ radix: base })],
    ),
    rule([subject, either(words('is', 'equalTo?'), words('equals'), words('equalTo'))], (asked) =>
      valueOf(asked),
    ),
    rule(['whatTime', shiftedTime], valueOf),
    rule([request, 'the', measureName, ',', form, ',', 'of', figure], (_, name, how, owner) => [
      ...valueOf(call('measure', symbol(name), owner)),
      wanted(how),
    ]),
    rule([request, 'the?', 'orderedPair', formula], (_, tuple) =>
      tuple.kind === 'list' ? solveFor(tuple.items) : undefined,
    ),
    rule([['what', 'whatIs'], 'the?', 'wholeNumber', 'is?', 'closest', term], (number) => [
      ...valueOf(number),
      wanted({ step: literal(1) }),
    ]),
    rule(
      ['whatPower', 'of', term, either(words('is', 'equalTo?'), words('equals')), term],
      (base, _, result) => valueOf(call('log', result, base)),
    ),
    rule(['isolate', describedCollection], valueOf),
    rule([request, optional(words('the?', 'values', 'of')), items], (_request, _noun, names) =>
      solveFor(names),
    ),
    rule(['forWhat', bareCollection], valueOf),
    rule(['forWhat', valuesThatMake], valueOf),
    rule([optional(either(request, words('fillIn', optional(stop)))), statement], (_, fact) =>
      fact.kind === 'relation' && fact.comparators.join() === '=' && mentions(fact, BLANK)
        ? [given(fact), ...valueOf(symbol(BLANK))]
        : undefined,
    ),
    rule([request, term, 'of', term, ['in', 'of'], 'percentForm'], (_, part, whole) => [
      ask('value', call('asPercent', binary(part, '/', whole))),
    ]),
    rule([term, ['is', 'equals'], 'whatPercent', 'of', term], (part, whole) =>
      valueOf(call('asPercent', binary(part, '/', whole))),
    ),
    rule(['whatPercent', term, ['is', 'equals'], 'of', term], (part, whole) =>
      valueOf(call('asPercent', binary(part, '/', whole))),
    ),
    rule(['whatPercent', ['is', 'equals'], term, 'of', term], (part, whole) =>
      valueOf(call('asPercent', binary(part, '/', whole))),
    ),
  );

export const countingQuestion = () => {
  const within = (members: Expr, quality: Expr | undefined) =>
    quality && members.kind === 'call' ? { ...members, args: [...members.args, quality] } : members;
  const more = either(
    verbPhrase,
    rule(['thereAre', qualifier], (quality) => quality),
  );
  return either<Clause[]>(
    rule(['howMany', bareCollection, 'thereAre?', optional(more)], (members, quality) =>
      isCall(members, 'select') ? valueOf(call('count', within(members, quality))) : undefined,
    ),
    rule(
      [
        'howMany',
        unit,
        optional(
          words(['thereAre', 'has', 'equals', 'elapse'], optional(words(['in', 'to', 'equalTo']))),
        ),
        term,
      ],
      (measure, _, amount) => [...valueOf(amount), wanted({ unit: measure })],
    ),
    rule([term, ['is', 'equals', 'has'], 'equalTo?', 'to?', 'howMany', unit], (amount, measure) => [
      ...valueOf(amount),
      wanted({ unit: measure }),
    ]),
    rule(['howMany', valuesThatMake], (members) => valueOf(call('count', members))),
    rule(['howMany', 'of', collection, verbPhrase], (members, quality) =>
      valueOf(call('count', call('select', members, quality))),
    ),
    rule(['howMany', ['numbers', 'term'], 'thereAre', 'in', collection], (members) =>
      valueOf(call('count', members)),
    ),
    rule([waysToCount], valueOf),
  );
};

/** The rest of the sentence as arithmetic in another base, where letters are digits. */
const sumInBase =
  (base: number): Parser<Expr> =>
  (input, position) => {
    const rest = input.source
      .slice(input.tokens[position]?.start ?? input.source.length)
      .replace(/[.?\s]+$/, '');
    const value = /^[\da-f\s()+*×-]+$/i.test(rest)
      ? unless(['notation'], () => parseNotation(rest, { radix: base }))
      : undefined;
    return value ? [{ value, end: input.tokens.length }] : [];
  };

export const inBaseQuestion: Parser<Clause[]> = shared(() => {
  const opening = rule(['in', radix, ',?', request], (base) => base);
  const whole: Parser<Clause[]> = (input, position) =>
    opening(input, position).flatMap(({ value: base, end }) =>
      sumInBase(base)(input, end).map((sum) => ({
        value: [ask('value', call('inBase', sum.value)), wanted({ radix: base })],
        end: sum.end,
      })),
    );
  return Object.assign(whole, { opens: opening.opens });
});
