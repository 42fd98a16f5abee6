import { childrenOf, type Expr, fail, isWhole, list, literal } from '@quaestio/math';
import { items, writtenList } from '../../grammar/lists.js';
import { anyPunctuation } from '../../grammar/notation.js';
import { either, optional, type Parser, table } from '../../grammar/parser.js';
import { maybe, perhaps, rule } from '../../grammar/rule.js';
import { type NamedFunction, type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { interquartileRange, quartile } from './quartiles.js';
import { DEVIATIONS, meanDeviation, VARIANCES } from './spread.js';
import { w } from './words.js';

const MAX_OBSERVATIONS = 300;

function measures(): Parser<NamedFunction> {
  const source = optional(table(w, { population: 'population', sample: 'sample' }));
  const nth = (rank: number) => ({ of: (members: Expr) => quartile(members, literal(rank)) });
  return either<NamedFunction>(
    rule(
      [source, table(w, { variance: VARIANCES, deviation: DEVIATIONS }), source],
      (before, bySource, after) =>
        before && after ? undefined : { of: bySource[before ?? after ?? 'unsaid'] },
    ),
    table(w, {
      meanDeviation: { of: meanDeviation },
      lowerQuartile: nth(1),
      middleQuartile: nth(2),
      upperQuartile: nth(3),
      interquartile: { of: interquartileRange },
    }),
  );
}

/** A frequency table, as the data that it stands for. */
function repeatedBy(values: readonly Expr[], frequencies: readonly Expr[]): Expr | undefined {
  const counts = frequencies.flatMap((one) =>
    one.kind === 'number' && isWhole(one.value) ? one.value.valueOf() : [],
  );
  if (counts.length !== frequencies.length || counts.length !== values.length) return undefined;
  if (counts.reduce((sum, count) => sum + count, 0) > MAX_OBSERVATIONS) {
    fail('unsupported', `a table of more than ${MAX_OBSERVATIONS} observations is not covered`);
  }
  return list(values.flatMap((value, index) => Array<Expr>(counts[index] ?? 0).fill(value)));
}

function frequencyTable(): Parser<Expr> {
  const respectively = perhaps(',?', w.respectively);
  return either(
    rule([writtenList, ',?', w.withFrequencies, items, respectively], (values, frequencies) =>
      repeatedBy(childrenOf(values), frequencies),
    ),
    rule(
      [
        maybe('this', 'following?'),
        w.table,
        'following?',
        anyPunctuation,
        'values',
        ':?',
        items,
        anyPunctuation,
        w.frequencies,
        ':?',
        items,
      ],
      repeatedBy,
    ),
  );
}

const grammar = (): Offer[] => [
  slots.aggregate.add(measures()),
  slots.collection.add(frequencyTable()),
];

export const statisticsTopic: Topic = { words: w, grammar };
