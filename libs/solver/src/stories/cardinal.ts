import { rational } from '@quaestio/math';
import type { Amount } from './amount.js';

export interface CardinalWord {
  value: number;
  /** It multiplies what comes before it, as "thousand" and "dozen" do. */
  multiplies: boolean;
}

const MAX_WORDS = 20;
const DOZEN = 12;

/** "Five" goes on with "twenty", and begins another number after "three". */
export function continuesCardinal(said: readonly CardinalWord[], next: CardinalWord): boolean {
  const last = said.at(-1)?.value;
  if (last === undefined) return true;
  if (said.length >= MAX_WORDS) return false;
  if (next.multiplies) return next.value > last || next.value === DOZEN;
  const room = [1000, 100, 10].find((place) => last >= 20 && last % place === 0) ?? 0;
  return next.value < room;
}

export function cardinalOf(said: readonly CardinalWord[]): Amount {
  const terms: bigint[] = [];
  for (const { value, multiplies } of said) {
    const firstSmaller = value === DOZEN ? 0 : terms.findLastIndex((term) => term > value) + 1;
    const count = multiplies ? sumOf(terms.splice(firstSmaller)) : 0n;
    terms.push((count || 1n) * BigInt(value));
  }
  const total = sumOf(terms);
  const parts = said.filter(({ value }) => value !== 1).map(({ value }) => rational(value));
  return {
    values: [rational(total)],
    forms: said.length > 1 ? [parts] : [],
    isIncidental: total === 1n,
  };
}

function sumOf(terms: readonly bigint[]): bigint {
  return terms.reduce((sum, term) => sum + term, 0n);
}
