import {
  binary,
  call,
  type Expr,
  isCall,
  list,
  literal,
  parseNotation,
  print,
  symbol,
  symbolsOf,
  unless,
} from '@quaestio/verifier/internal';
import { ask, type Clause, given, type Wanted, wanted } from '../clause.js';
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
import { form, notationForm } from './forms.js';
import { unit } from './measures.js';
import { formula, mentions, relationInNotation, variable } from './notation.js';
import { operation, shiftedTime, stop } from './nouns.js';
import { radix } from './numbers.js';
import { adjective, equations, qualifier, statement, verbPhrase } from './predicates.js';
import { namesOf, request, valueOf } from './requests.js';
import { term } from './terms.js';

const subject: Parser<Expr> = shared(() =>
  either(term, describedCollection, shiftedTime, operation),
);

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

/** "f(x) = x² + 2x" at "x = -1": its right side, if the values are for just its variables. */
function definitionAt(definition: Expr, values: Expr): Clause[] | undefined {
  if (definition.kind !== 'relation' || definition.comparators.join() !== '=') return undefined;
  const [head, body] = definition.operands;
  if (!head || !body) return undefined;
  const variables = symbolsOf(body).sort().join();
  const isDefinition =
    head.kind === 'apply'
      ? head.primes === 0 &&
        head.args
          .map((arg) => print(arg))
          .sort()
          .join() === variables
      : head.kind === 'symbol' && !mentions(body, head.name);
  return isDefinition && symbolsOf(values).sort().join() === variables
    ? [given(values), ...valueOf(body)]
    : undefined;
}

/** "The percentage of 50" lacks its rate, and "the decimal equivalent of 101" its base. */
function isConversion(number: Expr, { forms }: Wanted): boolean {
  if (!forms) return false;
  if (number.kind !== 'number' || forms.includes('scientific')) return true;
  return !forms.includes('decimal') && number.value.d !== 1n;
}

/** A sentence that asks for a value, in any of the usual word orders. */
export const valueQuestion = () =>
  either<Clause[]>(
    rule([request, subject, flag('equalTo')], (_, asked) => valueOf(asked)),
    rule([request, 'resultOf?', form, ',?', subject], (_, how, asked) =>
      how.radix ? undefined : [...valueOf(asked), wanted(how)],
    ),
    rule(
      [
        request,
        'the',
        'representation?',
        notationForm(),
        'representation?',
        ['of', 'equalTo'],
        formula,
      ],
      (_, how, number) =>
        isConversion(number, how) ? [...valueOf(number), wanted(how)] : undefined,
    ),
    rule(
      [
        request,
        optional(words('the', 'values', 'of')),
        relationInNotation,
        ',?',
        'suppose',
        equations,
      ],
      (_request, _noun, definition, values) => definitionAt(definition, values),
    ),
    rule(['what', 'does', term, 'equals'], valueOf),
    rule(['what', 'does', items, 'addsUpTo'], (all) => valueOf(call('sum', list(all)))),
    rule(['what', 'remainder', 'aside', 'when', 'division', term, 'by', term], (a, b) =>
      valueOf(call('remainder', a, b)),
    ),
    rule(['substitute', equations, ['in', 'to'], term], (values, expr) => [
      given(values),
      ...valueOf(expr),
    ]),
    rule(['whatPercent', 'is', term, 'outOfWhole', term], (part, whole) =>
      valueOf(call('asPercent', binary(part, '/', whole))),
    ),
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
