import { binary, enclose, type Expr, fail, itemAt, literal, rational } from '@quaestio/math';
import type { Context } from '../../core/context.js';
import { defineOperation } from '../../core/operation.js';
import { smallCount, type Worked } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import { agree } from '../../values/evaluation.js';
import { scalar } from '../../values/value.js';
import { numericallySorted, sorted } from '../collections/aggregates.js';
import { data } from './spread.js';

/** Where the lower quartile of n values stands, counted from 1, by each rule that schools teach. */
const POSITIONS = {
  medianOfLowerHalf: (n: number) => (Math.floor(n / 2) + 1) / 2,
  medianOfHalfWithMedian: (n: number) => (Math.ceil(n / 2) + 1) / 2,
  quarterOfNPlusOne: (n: number) => (n + 1) / 4,
  firstPastAQuarter: (n: number) => (n % 4 === 0 ? n / 4 + 0.5 : Math.ceil(n / 4)),
};

const RULES = Object.values(POSITIONS) as [(n: number) => number, ...((n: number) => number)[]];

function positionOf(rank: number, count: number, { choose }: Context): number {
  if (count < 4) fail('unsupported', 'quartiles need four or more values');
  if (rank === 2) return (count + 1) / 2;
  const lower = choose('books find quartiles by different rules', RULES)(count);
  return rank === 1 ? lower : count + 1 - lower;
}

/** A position between two values is that far from one to the next. */
function valueAt(inOrder: readonly Worked[], position: number): Expr {
  const [whole, quarters] = [Math.floor(position), (position % 1) * 4];
  const low = itemAt(inOrder, whole - 1).plain;
  if (quarters === 0) return low;
  const gap = enclose(binary(itemAt(inOrder, whole).plain, '-', low));
  return binary(low, '+', binary(literal(rational(quarters, 4)), '*', gap));
}

/** The same place, counted from the top of the values as the numeric route sorts them. */
const fromTheTop = (members: Worked[], position: number) =>
  valueAt(numericallySorted(members).reverse(), members.length + 1 - position);

export const quartile = defineOperation({
  name: 'quartile',
  takes: [data, smallCount],
  solve: ([members, rank], context) =>
    scalar(valueAt(sorted(members, 1), positionOf(rank, members.length, context))),
  check: ([members, rank], { plain }, context) =>
    agree(plain, fromTheTop(members, positionOf(rank, members.length, context)), context) &&
    CHECKED.byCounting,
  answer: { prefersDecimals: true },
  wording: { en: 'quartile {1} of {0}', pt: 'o quartil {1} de {0}', es: 'el cuartil {1} de {0}' },
});

export const interquartileRange = (members: Expr): Expr =>
  binary(quartile(members, literal(3)), '-', quartile(members, literal(1)));
