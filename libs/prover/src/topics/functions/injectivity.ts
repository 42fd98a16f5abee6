// A function is one-to-one if no two of its stretches and points share a value.

import { fail } from '@quaestio/math';
import { defineOperation } from '../../core/operation.js';
import { orderOfTendencies, type Tendency } from '../calculus/tendency.js';
import { graphedFunction } from './graphed.js';
import { heightAt, stretchesOfGraph } from './shape.js';
import { confirmsTrends, trendOf } from './trends.js';
import { w } from './words.js';

export const isOneToOne = defineOperation({
  name: 'isOneToOne',
  takes: [graphedFunction],
  solve([given], context) {
    const { points, stretches } = stretchesOfGraph(given, context, true);
    if (stretches.length === 0) fail('unsupported', 'the function is defined on no interval');
    const heights = points.flatMap((point) => heightAt(given, point, context) ?? []);
    const ranges = [
      ...stretches.map((stretch) => stretch.heights.toSorted(orderOfTendencies)),
      ...heights.map((height) => [height, height]),
    ];
    const overlap = ([low = 1, high = 1]: Tendency[], [otherLow = 1, otherHigh = 1]: Tendency[]) =>
      (orderOfTendencies(low, otherHigh) < 0 && orderOfTendencies(otherLow, high) < 0) ||
      [high, otherLow, otherHigh].every((end) => orderOfTendencies(low, end) === 0);
    const repeats =
      stretches.some((stretch) => trendOf(stretch) === 0) ||
      ranges.some((range, index) => ranges.slice(0, index).some((other) => overlap(range, other)));
    return {
      kind: 'finding' as const,
      word: repeats ? w.no : w.yes,
      rivals: [],
      affirms: !repeats,
      stretches,
    };
  },
  check: ([given], { stretches }) => confirmsTrends(given, stretches),
  wording: { en: '{0} is one-to-one', pt: '{0} é injetora', es: '{0} es inyectiva' },
});
