import type { ItemAnalysis } from '@quaestio/contracts';
import type { MarkedClass } from '../marked-class.js';
import { rounded } from '../marks/rounded.js';
import { POINT_PLACES } from '../marks/total.js';
import { FEWEST_PUPILS, itemStatistics, pointsVariance, undecidedIn } from './item.js';
import { type Sitting, sittingsOf } from './sitting.js';
import { medianOf, sum, varianceOf, varies } from './statistics.js';

const MOST_BINS = 21;

/** Classical test statistics. Each version's questions are judged by the pupils who sat it. */
export function analyseItems(marked: MarkedClass): ItemAnalysis {
  const sittings = sittingsOf(marked);
  const totals = marked.pupils.map(({ total }) => total.points).sort((one, other) => one - other);
  const max_points = marked.pupils.reduce((most, { total }) => Math.max(most, total.max_points), 0);
  const alpha = pooledAlpha(sittings);
  const deviation = totals.length < 2 ? null : Math.sqrt(varianceOf(totals));
  return {
    pupils: totals.length,
    max_points,
    too_small: sittings.every(({ pupils }) => pupils < FEWEST_PUPILS),
    undecided: sum(sittings.flatMap(({ items }) => items.map(({ given }) => undecidedIn(given)))),
    alpha,
    mean: totals.length === 0 ? null : sum(totals) / totals.length,
    standard_deviation: deviation,
    standard_error: alpha === null || deviation === null ? null : deviation * Math.sqrt(1 - alpha),
    median: medianOf(totals),
    spread: spreadOf(totals, max_points),
    items: sittings.flatMap((sitting) =>
      sitting.items.map(({ question, given }) => itemStatistics(question, given, sitting)),
    ),
  };
}

/** Cronbach's alpha. That of several versions is their mean, weighted by their pupils. */
function pooledAlpha(sittings: readonly Sitting[]): number | null {
  const defined = sittings.filter(
    ({ items, totalVariance }) => items.length > 1 && varies(totalVariance),
  );
  const weighted = defined.map(({ items, pupils, totalVariance }) => {
    const apart = sum(items.map(({ given }) => pointsVariance(given, pupils)));
    return pupils * (items.length / (items.length - 1)) * (1 - apart / totalVariance);
  });
  if (defined.length === 0) return null;
  return Math.min(1, sum(weighted) / sum(defined.map(({ pupils }) => pupils)));
}

function spreadOf(totals: readonly number[], most: number): ItemAnalysis['spread'] {
  if (totals.length === 0) return [];
  const width = binWidth(most, totals.every(Number.isInteger));
  const binOf = (total: number) => Math.floor(rounded(total / width, POINT_PLACES));
  return Array.from({ length: binOf(most) + 1 }, (_bin, index) => ({
    lower: rounded(index * width, POINT_PLACES),
    upper: rounded((index + 1) * width, POINT_PLACES),
    pupils: totals.filter((total) => binOf(total) === index).length,
  }));
}

/** 1, 2 or 5 times a power of ten. */
function binWidth(most: number, isWhole: boolean): number {
  const least = Math.max(most / (MOST_BINS - 1), isWhole ? 1 : 0.1);
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((step) => step * power >= least) ?? 10);
}
