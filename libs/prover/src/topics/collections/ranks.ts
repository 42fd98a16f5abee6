// The members that come first by size or by nearness.

import {
  absolute,
  binary,
  call,
  type Expr,
  fail,
  isEqual,
  itemAt,
  literal,
  order,
  subtract,
} from '@quaestio/math';
import { defineOperation, operationOf } from '../../core/operation.js';
import { collectionFor, membersFor, quantity, smallCount } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import { agree, requireOneDimension } from '../../values/evaluation.js';
import { listed } from '../../values/members.js';
import { finiteSet, type Scalar, scalarOf } from '../../values/value.js';
import type { Worded } from '../../words/word.js';
import { confirmsOrder, type Direction, extremes, named } from './ordering.js';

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
