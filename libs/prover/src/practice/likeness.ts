// What a variant must share with its question to be the same exercise, and as hard.

import type { DerivationStep } from '@quaestio/contracts';
import { print } from '@quaestio/math';
import { expressionsOf } from '../proof/problem.js';
import type { Solved } from '../proof/readings.js';

const NUMERAL = /\d+(?:\.\d+)?/g;
const GROWTH = 4;
const ALWAYS_SMALL = 20;

/** Whole numbers stay whole, fractions fractions, and a root stays a root. Signs and coefficients may change. */
const shapeOf = (answer: string) =>
  answer
    .replace(NUMERAL, (numeral) =>
      numeral === '0' ? numeral : numeral.includes('.') ? '#.#' : '#',
    )
    .replace(/(?<![\^/#.])#\*(?=[a-z(])/gi, '')
    .replace(/ [-+] /g, ' ± ')
    .replaceAll('-', '');

const largestIn = (text: string) =>
  Math.max(1, ...(text.match(NUMERAL) ?? []).map((numeral) => Number(numeral.replace('.', ''))));

/** How it was read, which shows a changed rounding or a numeral that has become something else. */
function structureOf({ problem }: Solved): string {
  const { rounding, radix } = problem.wanted;
  const level = rounding && ('step' in rounding ? print(rounding.step) : rounding.figures);
  return [
    ...expressionsOf(problem).map((expr) =>
      print(expr).replace(NUMERAL, '#').replaceAll(/[()]/g, ''),
    ),
    level,
    radix,
  ].join(' ');
}

export const isLike = (variant: Solved, original: Solved): boolean => {
  const [answer, own] = [variant, original].map(({ solution }) => solution.text('.')) as [
    string,
    string,
  ];
  return (
    shapeOf(answer) === shapeOf(own) &&
    largestIn(answer) <= Math.max(ALWAYS_SMALL, largestIn(own) * GROWTH) &&
    structureOf(variant) === structureOf(original)
  );
};

export const isOfLikeSize = (values: readonly number[], original: readonly number[]): boolean =>
  Math.max(...values) <= Math.max(150, Math.max(...original) * GROWTH);

/** The rules that its working takes, in no order. */
export function rulesIn(steps: readonly DerivationStep[]): string {
  const names = (level: readonly DerivationStep[]): string[] =>
    level.flatMap(({ rule, substeps }) => [rule, ...names(substeps)]);
  return [...new Set(names(steps))].sort().join();
}
