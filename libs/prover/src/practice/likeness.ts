// What a variant must share with its question to be the same exercise, and as hard.

import type { DerivationStep } from '@quaestio/contracts';
import {
  childrenOf,
  type Expr,
  gcd,
  isBinary,
  isCall,
  isWhole,
  nodesOf,
  print,
} from '@quaestio/math';
import { expressionsOf } from '../proof/problem.js';
import type { Solved } from '../proof/readings.js';

const NUMERAL = /\d+(?:\.\d+)?/g;
const GROWTH = 4;
const ALWAYS_SMALL = 20;

/** Whole numbers stay whole, fractions fractions, and a root stays a root. Signs and the coefficients of letters may change. */
const shapeOf = (answer: string) =>
  answer
    .replace(NUMERAL, (numeral) =>
      numeral === '0' ? numeral : numeral.includes('.') ? '#.#' : '#',
    )
    .replace(/(?<![\^/#.])#\*(?=[a-z])/gi, '')
    .replace(/ [-+] /g, ' ± ')
    .replaceAll('-', '');

const largestIn = (text: string) =>
  Math.max(1, ...(text.match(NUMERAL) ?? []).map((numeral) => Number(numeral.replace('.', ''))));

/** Whether a fraction is in lowest terms, and whether it is a whole number in disguise. */
function kindOfFraction(node: Expr): string[] {
  const isPair = isBinary(node, '/') || isCall(node, 'mixed');
  const [top, bottom] = (isPair ? childrenOf(node).slice(-2) : []).map((part) =>
    part.kind === 'number' && isWhole(part.value) ? part.value.n : undefined,
  );
  if (!top || !bottom) return [];
  const shared = gcd(top, bottom);
  const isImproperPart = isCall(node, 'mixed') && top > bottom;
  return [shared === bottom || isImproperPart ? 'whole' : shared > 1n ? 'reducible' : 'lowest'];
}

/** How it was read, which shows a changed rounding or a numeral that has become something else. */
function structureOf({ problem }: Solved): string {
  const { rounding, radix } = problem.wanted;
  const level = rounding && ('step' in rounding ? print(rounding.step) : rounding.figures);
  return [
    ...expressionsOf(problem).map((expr) =>
      print(expr).replace(NUMERAL, '#').replaceAll(/[()]/g, ''),
    ),
    ...expressionsOf(problem).flatMap(nodesOf).flatMap(kindOfFraction),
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

const tiesIn = (values: readonly number[]) => values.length - new Set(values).size;

/** The closest variants bring in no negative answer, no much larger number and no more equal numbers. */
export function isAsEasy(
  variant: { solved: Solved; values: readonly number[] },
  original: { solved: Solved; values: readonly number[] },
): boolean {
  const hasMinus = ({ solved }: typeof variant) => solved.solution.text('.').includes('-');
  return (
    (hasMinus(original) || !hasMinus(variant)) &&
    Math.max(...variant.values) <= Math.max(ALWAYS_SMALL * 2, Math.max(...original.values) * 2) &&
    tiesIn(variant.values) <= tiesIn(original.values) + Math.floor(original.values.length / 6)
  );
}

/** The rules that its working takes, in no order. */
export function rulesIn(steps: readonly DerivationStep[]): string {
  const names = (level: readonly DerivationStep[]): string[] =>
    level.flatMap(({ rule, substeps }) => [rule, ...names(substeps)]);
  return [...new Set(names(steps))].sort().join();
}
