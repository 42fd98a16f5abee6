import {
  absolute,
  binary,
  call,
  contains,
  type Exact,
  type Expr,
  fail,
  isEqual,
  itemAt,
  literal,
  nodesOf,
  order,
  subtract,
} from '@quaestio/math';
import type { OptionKind } from '../../core/clause.js';
import type { Context } from '../../core/context.js';
import { defineOperation, operationOf } from '../../core/operation.js';
import {
  aList,
  collectionFor,
  meeting,
  membersFor,
  membersOf,
  quantity,
  smallCount,
  unevaluated,
  type Worked,
} from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import type { Check } from '../../steps/step.js';
import { agree, exactly, requireOneDimension } from '../../values/evaluation.js';
import { isWithin, listed, take } from '../../values/members.js';
import { isPlaceholder } from '../../values/terms.js';
import {
  finiteSet,
  type NumberSet,
  type Scalar,
  scalarOf,
  truth,
  type Tuple,
} from '../../values/value.js';
import type { Worded } from '../../words/word.js';
import { inNotation } from '../../words/word.js';
import { numericallySorted, sorted } from './aggregates.js';

type Direction = 1 | -1;

const member = (value: Exact): Worked => ({ ...scalarOf(value), value });

/** The `howMany` smallest members in ascending order, or the largest in descending. */
function extremes(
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
function confirmsOrder(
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
function named({ kind, plain, written: spelling }: Worked): Scalar {
  const isShort =
    spelling &&
    nodesOf(spelling).length <= 4 &&
    !contains(spelling, (node) => /symbol|operation|apply/.test(node.kind));
  const isLetter = spelling?.kind === 'symbol' && !isPlaceholder(spelling.name);
  return { kind, plain, written: isLetter || isShort ? spelling : undefined };
}

function ranked(name: string, direction: Direction, wording: Worded, isAmongOptions: boolean) {
  return defineOperation({
    name,
    takes: [collectionFor('ordered'), smallCount],
    solve([collection, rank], context) {
      const members = extremes(
        collection,
        collection.kind === 'set' ? rank : Infinity,
        direction,
        context,
      );
      const ties = members
        .slice(1)
        .map((next, index) => isEqual(next.value, itemAt(members, index).value));
      // With a tie before it, "the second largest" depends on whether repeats are counted.
      if (ties.slice(0, rank - 1).includes(true) || (ties.length > 0 && ties.every(Boolean))) {
        fail('unsupported', 'some of the values are equal');
      }
      return named(members[rank - 1] ?? fail('undefined', 'there is no such number'));
    },
    check: ([collection, rank], result, context) =>
      confirmsOrder([result], rank - 1, collection, direction, context),
    answer: isAmongOptions ? { mayBeAmongOptions: true } : undefined,
    wording,
  });
}

function superlativeOf(name: string, direction: Direction, first: Worded, later: Worded) {
  return (collection: Expr, rank: number): Expr => {
    // "The largest factor of 12" may mean the largest among the options.
    const isDescribed = operationOf(collection)?.describesMembers === true;
    return ranked(
      name,
      direction,
      rank === 1 ? first : later,
      isDescribed,
    )(collection, literal(rank));
  };
}

export const largest = superlativeOf(
  'largest',
  -1,
  { en: 'the largest of {0}', pt: 'o maior entre {0}', es: 'el mayor entre {0}' },
  {
    en: 'number {1} from the top among {0}',
    pt: 'o {1}º maior entre {0}',
    es: 'el {1}.º mayor entre {0}',
  },
);

export const smallest = superlativeOf(
  'smallest',
  1,
  { en: 'the smallest of {0}', pt: 'o menor entre {0}', es: 'el menor entre {0}' },
  {
    en: 'number {1} from the bottom among {0}',
    pt: 'o {1}º menor entre {0}',
    es: 'el {1}.º menor entre {0}',
  },
);

export const closestTo = defineOperation({
  name: 'closest',
  takes: [membersFor('ordered'), quantity],
  solve([members, target]) {
    const gaps = members.map((one) => {
      requireOneDimension(subtract(one.value, target.value));
      return { one, gap: absolute(subtract(one.value, target.value)) };
    });
    const [best, second] = gaps.sort((a, b) => order(a.gap, b.gap));
    const isTied =
      best && second && isEqual(best.gap, second.gap) && !isEqual(best.one.value, second.one.value);
    return best && !isTied ? named(best.one) : fail('unsupported', 'no one number is the closest');
  },
  check([members, target], result, context) {
    const gapOf = ({ plain }: Scalar) => call('abs', binary(plain, '-', target.plain));
    return (
      agree(gapOf(result), call('min', gapOf(result), ...members.map(gapOf)), context) &&
      CHECKED.numerically
    );
  },
  wording: {
    en: 'the closest to {1} among {0}',
    pt: 'o mais próximo de {1} entre {0}',
    es: 'el más cercano a {1} entre {0}',
  },
});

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

function outermost(name: string, direction: Direction, wording: Worded) {
  return defineOperation({
    name,
    takes: [collectionFor('ordered'), smallCount],
    solve([collection, length], context) {
      const members = extremes(collection, length, direction, context);
      return members.length === length
        ? finiteSet(members.map(({ value }) => value))
        : fail('undefined', 'there are not so many');
    },
    check: ([collection], { members }, context) =>
      confirmsOrder(listed(members).map(scalarOf), 0, collection, direction, context),
    wording,
  });
}

export const lowestFew = outermost('lowestFew', 1, {
  en: 'the {1} smallest of {0}',
  pt: 'os {1} menores entre {0}',
  es: 'los {1} menores entre {0}',
});
export const highestFew = outermost('highestFew', -1, {
  en: 'the {1} largest of {0}',
  pt: 'os {1} maiores entre {0}',
  es: 'los {1} mayores entre {0}',
});

/** The members of a list, each of which must be written as the kind of thing that it is called. */
export function calledBy(kinds: OptionKind[], members: Expr): Expr {
  if (kinds.length === 0) return members;
  const fits = ({ written: spelling }: Scalar) =>
    spelling !== undefined && kinds.every((isOfKind) => isOfKind(spelling));
  return defineOperation({
    name: 'called',
    takes: [aList],
    solve: ([all]) =>
      all.parts.every(fits)
        ? all
        : fail('unsupported', 'a value is not the kind of thing that the question calls it'),
    check: (_, { parts }) => parts.every(fits) && CHECKED.eachStep,
    wording: inNotation('{0}'),
  })(members);
}

export const thoseThat = defineOperation({
  name: 'filter',
  takes: [membersFor('counted'), unevaluated],
  solve: ([members, properties], context): Tuple => ({
    kind: 'list',
    parts: members.filter(({ value }) => meeting(properties, [value], context).length > 0),
  }),
  check([members, properties], { parts }, context) {
    const others = meeting(
      call('not', properties),
      members.map(({ value }) => value),
      context,
    );
    return parts.length + others.length === members.length && CHECKED.byCounting;
  },
  wording: {
    en: 'those of {0} for which {1}',
    pt: 'aqueles de {0} em que {1}',
    es: 'aquellos de {0} en que {1}',
  },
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
