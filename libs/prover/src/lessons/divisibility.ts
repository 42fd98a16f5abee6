import { call, type Expr, factorize, list, literal } from '@quaestio/math';
import { CHECKED } from '../steps/checks.js';
import type { Rule, Step } from '../steps/step.js';
import { folded, raised } from '../values/terms.js';
import type { Worded } from '../words/word.js';
import { Board, giveUp, type Setting } from './board.js';
import { defineRules, naming, writtenAs } from './rules.js';
import { ENDINGS } from './simplifying/words.js';

const MAX_LISTED = 20n;

const RULES = defineRules('value', {
  primeFactors: {
    en: 'Factor into primes',
    pt: 'Decomponha em fatores primos',
    es: 'Descompón en factores primos',
  },
  lowestPowers: {
    en: 'Take the shared primes, each to its lowest power',
    pt: 'Tome os primos comuns, com o menor expoente',
    es: 'Toma los primos comunes, con el menor exponente',
  },
  highestPowers: {
    en: 'Take every prime, each to its highest power',
    pt: 'Tome todos os primos, com o maior expoente',
    es: 'Toma todos los primos, con el mayor exponente',
  },
  firstShared: {
    en: 'Take the first multiple that is in every list',
    pt: 'Tome o primeiro múltiplo que está em todas as listas',
    es: 'Toma el primer múltiplo que está en todas las listas',
  },
});
const LIST_MULTIPLES: Worded = {
  en: 'List the multiples of {0}',
  pt: 'Liste os múltiplos de {0}',
  es: 'Escribe los múltiplos de {0}',
};

type Powers = [prime: bigint, times: number][];

const productOfPowers = (powers: Powers) =>
  folded(
    '*',
    powers.filter(([, times]) => times > 0).map(([prime, times]) => raised(literal(prime), times)),
  );

/** The working of a greatest common divisor or a least common multiple. */
export function commonLesson(
  kind: 'gcd' | 'lcm',
  numbers: bigint[],
  result: Expr,
  setting: Setting,
): Step[] {
  if (numbers.length < 2 || numbers.some((n) => n < 2n)) giveUp();
  const board = new Board(call(kind, ...numbers.map((n) => literal(n))), setting);
  if (kind === 'lcm' && setting.approach === 'listingMultiples')
    return byListing(board, numbers, result);

  const factorizations = numbers.map((n): Powers => {
    const powers = factorize(n);
    if (powers.length > 1 || powers[0]?.[1] !== 1)
      board.note(literal(n), RULES.primeFactors, productOfPowers(powers));
    return powers;
  });
  const primes = [...new Set(factorizations.flat().map(([prime]) => prime))].sort((a, b) =>
    Number(a - b),
  );
  const pick = kind === 'gcd' ? Math.min : Math.max;
  const chosen = primes.map((prime): Powers[number] => [
    prime,
    pick(...factorizations.map((powers) => new Map(powers).get(prime) ?? 0)),
  ]);
  board.write(kind === 'gcd' ? RULES.lowestPowers : RULES.highestPowers, productOfPowers(chosen));
  board.write(ENDINGS.calculate, result);
  return board.steps;
}

function byListing(board: Board, numbers: bigint[], result: Expr): Step[] {
  const last = result.kind === 'number' ? result.value.n : giveUp();
  for (const n of numbers) {
    if (last / n > MAX_LISTED) giveUp();
    const multiples = Array.from({ length: Number(last / n) }, (_, index) => n * BigInt(index + 1));
    const keeps = () => multiples.every((multiple) => multiple % n === 0n) && CHECKED.byDefinition;
    const rule: Rule = { name: 'listMultiples', keeps, title: LIST_MULTIPLES };
    board.note(
      literal(n),
      writtenAs(naming(rule, literal(n)), '{1}'),
      list(multiples.map((one) => literal(one))),
    );
  }
  board.write(RULES.firstShared, result);
  return board.steps;
}
