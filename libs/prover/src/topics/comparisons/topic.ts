import { call, type Comparator, type Expr, literal, relation } from '@quaestio/math';
import { common } from '../../grammar/common-words.js';
import { either, table } from '../../grammar/parser.js';
import { flag, itself, rule } from '../../grammar/rule.js';
import { type Offer, slots } from '../../grammar/slots.js';
import { compared, denial, denied, predicate } from '../../grammar/statements.js';
import type { Topic } from '../../grammar/topic.js';
import { isRealNumber } from '../../solving/realness.js';
import { IT, negated, oneOf, saidOf } from '../../values/terms.js';
import { isBetween, isIrrationalNumber, isRationalNumber } from './operations.js';
import { w } from './words.js';

const { term } = slots;

const within = (from: Expr, to: Expr): Expr => ({
  kind: 'relation',
  comparators: ['≤', '≤'],
  operands: [from, IT, to],
});
const zero = literal(0);

function grammar(): Offer[] {
  const comparator = either<Comparator>(
    table(common, { equalTo: '=', atLeast: '≥', atMost: '≤' }),
    table(w, { unequalTo: '≠', greaterThan: '>', lessThan: '<' }),
  );
  const ends = rule([common.between, term, 'and', term], (from, to): [Expr, Expr] => [from, to]);
  const range = rule([common.from, term, common.through, term], within);
  return [
    slots.adjective.add(
      table(w, {
        real: isRealNumber(IT),
        rational: isRationalNumber(IT),
        irrational: isIrrationalNumber(IT),
        positive: compared('>', zero),
        negative: compared('<', zero),
        nonNegative: compared('≥', zero),
        nonZero: compared('≠', zero),
      }),
    ),
    slots.qualifier.add(
      rule([comparator, term], compared),
      rule([ends], ([from, to]) => isBetween(IT, from, to)),
      rule([ends, ',?', w.inclusive], ([from, to]) => oneOf([within(from, to), within(to, from)])),
      range,
      rule([range, ',?', w.inclusive], itself),
    ),
    slots.verbPhrase.add(
      rule([flag(common.not), 'is', predicate], denied),
      rule([denial, common.equals, term], (isNegated, other) =>
        negated(isNegated, compared('=', other)),
      ),
      rule(
        [table(w, { proportionalTo: false, cannotBeProportionalTo: true }), term],
        (isNegated, other) => negated(isNegated, compared('=', other)),
      ),
      rule(['has', 'a', common.absoluteValue, slots.qualifier], (quality) =>
        saidOf(quality, call('abs', IT)),
      ),
    ),
    slots.mutualRelation.add(
      table(w, {
        areEqual: (a: Expr, b: Expr) => relation(a, '=', b),
        areUnequal: (a: Expr, b: Expr) => relation(a, '≠', b),
      }),
    ),
  ];
}

export const comparisonsTopic: Topic = { words: w, grammar };
