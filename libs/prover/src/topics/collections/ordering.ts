import { contains, type Exact, itemAt, nodesOf, order } from '@quaestio/math';
import type { Context } from '../../core/context.js';
import { defineOperation } from '../../core/operation.js';
import { collectionFor, membersFor, membersOf, type Worked } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import type { Check } from '../../steps/step.js';
import { agree, exactly } from '../../values/evaluation.js';
import { isWithin, take } from '../../values/members.js';
import { isPlaceholder } from '../../values/terms.js';
import { type NumberSet, type Scalar, scalarOf, truth, type Tuple } from '../../values/value.js';
import type { Worded } from '../../words/word.js';
import { numericallySorted, sorted } from './aggregates.js';

export type Direction = 1 | -1;

const member = (value: Exact): Worked => ({ ...scalarOf(value), value });

/** The `howMany` smallest members in ascending order, or the largest in descending. */
export function extremes(
  collection: NumberSet | Tuple,
  length: number,
  direction: Direction,
  context: Context,
): Worked[] {
  const members = collection.kind === 'set' ? collection.members : undefined;
  if (members?.kind === 'integers') return [...take(members.walk(direction), length)].map(member);
  if (members?.kind === 'region' && length === 1) {
    const end = direction > 0 ? members.intervals[0]?.from : members.intervals.at(-1)?.to;
    return end?.isIncluded ? [member(end.value)] : [];
  }
  return sorted(membersOf(collection, context), direction).slice(0, length);
}

/** The second route: each is a member, in its place by the numeric order. */
export function confirmsOrder(
  picked: Scalar[],
  from: number,
  collection: NumberSet | Tuple,
  direction: Direction,
  context: Context,
): Check {
  const members = collection.kind === 'set' ? collection.members : undefined;
  if (members && members.kind !== 'finite') {
    const isMember = ({ plain }: Scalar) =>
      members.intervals.some((span) => isWithin(exactly(plain, context), span));
    return picked.every(isMember) && CHECKED.bySubstitution;
  }
  const ascending = numericallySorted(membersOf(collection, context));
  const inOrder = direction > 0 ? ascending : ascending.reverse();
  return (
    picked.every(({ plain }, index) =>
      agree(plain, itemAt(inOrder, from + index).plain, context),
    ) && CHECKED.numerically
  );
}

/** An answer names a member as the question wrote it, if that is short. */
export function named({ kind, plain, written: spelling }: Worked): Scalar {
  const isShort =
    spelling &&
    nodesOf(spelling).length <= 4 &&
    !contains(spelling, (node) => /symbol|operation|apply/.test(node.kind));
  const isLetter = spelling?.kind === 'symbol' && !isPlaceholder(spelling.name);
  return { kind, plain, written: isLetter || isShort ? spelling : undefined };
}

function ordering(name: string, direction: Direction, wording: Worded) {
  return defineOperation({
    name,
    takes: [collectionFor('ordered')],
    solve: ([collection], context): Tuple => ({
      kind: 'list',
      parts: sorted(membersOf(collection, context), direction).map(named),
    }),
    check: ([collection], { parts }, context) =>
      confirmsOrder(parts, 0, collection, direction, context),
    wording,
  });
}

export const inAscendingOrder = ordering('ascending', 1, {
  en: '{0}, in ascending order',
  pt: '{0}, em ordem crescente',
  es: '{0}, de menor a mayor',
});
export const inDescendingOrder = ordering('descending', -1, {
  en: '{0}, in descending order',
  pt: '{0}, em ordem decrescente',
  es: '{0}, de mayor a menor',
});

function inOrderBy(name: string, direction: Direction, wording: Worded) {
  return defineOperation({
    name,
    takes: [membersFor('ordered')],
    solve: ([members]) =>
      truth(
        members
          .slice(1)
          .every((next, index) => direction * order(itemAt(members, index).value, next.value) <= 0),
      ),
    check([members], verdict, context) {
      const ascending = numericallySorted(members);
      const expected = direction > 0 ? ascending : ascending.reverse();
      return (
        members.every(({ plain }, index) =>
          agree(plain, itemAt(expected, index).plain, context),
        ) === verdict.holds && CHECKED.numerically
      );
    },
    wording,
  });
}

export const isAscending = inOrderBy('isAscending', 1, {
  en: '{0} is in ascending order',
  pt: '{0} está em ordem crescente',
  es: '{0} está en orden creciente',
});
export const isDescending = inOrderBy('isDescending', -1, {
  en: '{0} is in descending order',
  pt: '{0} está em ordem decrescente',
  es: '{0} está en orden decreciente',
});
