import { binary, call, type Expr, itemAt, literal, spend } from '@quaestio/math';
import type { Context } from '../../core/context.js';
import { defineOperation } from '../../core/operation.js';
import { smallCount } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import { agree } from '../../values/evaluation.js';
import { folded } from '../../values/terms.js';
import { type Scalar, scalar } from '../../values/value.js';

/** How many there are of each kind of thing. */
export type Tally = [label: string, times: number][];

export const totalOf = (tally: Tally): number => tally.reduce((sum, [, times]) => sum + times, 0);
export const tallyOfLetters = (word: string): Tally =>
  [...new Set(word)].map((letter) => [letter, word.split(letter).length - 1]);

/** How many distinct orders the things have. */
export function ordersOf(tally: Tally): Expr {
  const repeats = tally
    .filter(([, times]) => times > 1)
    .map(([, times]) => call('factorial', literal(times)));
  const all = call('factorial', literal(totalOf(tally)));
  return repeats.length > 0 ? binary(all, '/', folded('*', repeats)) : all;
}

/** The second route for a binomial coefficient: Pascal's triangle, by additions alone. */
function byPascal(total: number, taken: number): bigint {
  if (taken > total) return 0n;
  const width = Math.min(taken, total - taken);
  spend((total * width) / 10);
  const row = [1n, ...Array<bigint>(width).fill(0n)];
  for (let level = 1; level <= total && width > 0; level++) {
    for (let index = width; index > 0; index--)
      row[index] = itemAt(row, index) + itemAt(row, index - 1);
  }
  return itemAt(row, width);
}

/** The places for each kind of thing are chosen in turn. */
function byPlacing(counts: number[], places: number): bigint {
  let free = places;
  return counts.reduce((ways, times) => ways * byPascal((free -= times) + times, times), 1n);
}

export const countsAs = (ways: bigint, { plain }: Scalar, context: Context) =>
  agree(plain, literal(ways), context) && CHECKED.byCounting;

export const combinations = defineOperation({
  name: 'combinations',
  takes: [smallCount, smallCount],
  solve: ([total, taken]) => scalar(call('binomial', literal(total), literal(taken))),
  check: ([total, taken], result, context) => countsAs(byPascal(total, taken), result, context),
  wording: {
    en: 'the ways to choose {1} of {0}',
    pt: 'as maneiras de escolher {1} entre {0}',
    es: 'las maneras de elegir {1} entre {0}',
  },
});

export const arrangements = defineOperation({
  name: 'arrangements',
  takes: [smallCount, smallCount],
  solve: ([total, taken]) =>
    scalar(
      total === taken
        ? call('factorial', literal(total))
        : call('arrangements', literal(total), literal(taken)),
    ),
  check: ([total, taken], result, context) =>
    countsAs(taken > total ? 0n : byPlacing(Array<number>(taken).fill(1), total), result, context),
  wording: {
    en: 'the ways to put {1} of {0} in order',
    pt: 'as maneiras de ordenar {1} entre {0}',
    es: 'las maneras de ordenar {1} entre {0}',
  },
});

export function anagramsOf(word: string): Expr {
  const tally = tallyOfLetters(word);
  return defineOperation({
    name: 'anagrams',
    takes: [],
    solve: () => scalar(ordersOf(tally)),
    check: (_, result, context) =>
      countsAs(
        byPlacing(
          tally.map(([, times]) => times),
          word.length,
        ),
        result,
        context,
      ),
    wording: {
      en: `the number of anagrams of ${word}`,
      pt: `o número de anagramas de ${word}`,
      es: `el número de anagramas de ${word}`,
    },
  })();
}
