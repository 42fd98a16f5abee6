// The area or volume that vectors span.

import {
  childrenOf,
  divide,
  estimate,
  exact,
  type Exact,
  fail,
  isZero,
  itemAt,
  squareRoot,
  subtract,
} from '@quaestio/math';
import type { Context } from '../../core/context.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { itself } from '../../grammar/rule.js';
import { CHECKED } from '../../steps/checks.js';
import { scalarOf } from '../../values/value.js';
import { inEachLanguage, nameOfWord, type Word } from '../../words/word.js';
import { determinantOfRows } from './matrices.js';
import { aVector, dot, doubles, isClose } from './vectors.js';
import { w } from './words.js';

/** The square root of the determinant of their dot products. */
function spanOf(edges: Exact[][], context: Context): Exact {
  return squareRoot(
    determinantOfRows(
      edges.map((a) => edges.map((b) => dot(a, b))),
      context,
    ),
  );
}

/** The second route: the product of the heights, each edge being made square to those before it. */
function byHeights(edges: number[][]): number {
  const [first, ...others] = edges;
  if (!first) return 1;
  const length = Math.hypot(...first);
  const squared = others.map((edge) => {
    const along =
      edge.reduce((sum, part, axis) => sum + part * itemAt(first, axis), 0) / length ** 2;
    return edge.map((part, axis) => part - along * itemAt(first, axis));
  });
  return length * byHeights(squared);
}

function measureOf(
  word: Word,
  count: number,
  share: number,
  edgesOf: (all: Exact[][]) => Exact[][],
) {
  const edges: Taker<Exact[][]> = (term, context) => {
    const all = childrenOf(term).map((one) => aVector(one, context));
    const size = all[0]?.length ?? 0;
    return all.length === count && size >= 2 && all.every(({ length }) => length === size)
      ? edgesOf(all)
      : fail('unsupported', `${count} vectors of one size are needed`);
  };
  return defineOperation({
    name: word.name,
    takes: [edges],
    solve([all], context) {
      const size = spanOf(all, context);
      return isZero(size)
        ? fail('undefined', 'the figure is flat')
        : scalarOf(divide(size, exact(share)));
    },
    check: ([all], { plain }) =>
      isClose(byHeights(all.map(doubles)) / share, estimate(plain)) && CHECKED.byDefinition,
    wording: inEachLanguage((language) => `${nameOfWord(word)[language]} ({0})`),
  });
}

const fromFirst = ([corner = [], ...others]: Exact[][]) =>
  others.map((point) => point.map((part, axis) => subtract(part, itemAt(corner, axis))));

export const parallelogramArea = measureOf(w.parallelogramArea, 2, 1, itself);
export const parallelepipedVolume = measureOf(w.parallelepipedVolume, 3, 1, itself);
export const triangleArea = measureOf(w.triangleArea, 3, 2, fromFirst);
