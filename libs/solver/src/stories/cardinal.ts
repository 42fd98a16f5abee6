import { NO_NUMBER_YET, type PartRead, rational, withNumberWord } from '@quaestio/math';
import type { Amount } from './amount.js';

export interface CardinalWord {
  value: number;
  /** It multiplies what comes before it, as "thousand" and "dozen" do. */
  multiplies: boolean;
}

const MAX_WORDS = 20;
const DOZEN = 12;

function withWord(read: PartRead, { value, multiplies }: CardinalWord): PartRead | undefined {
  const size = BigInt(value);
  if (!multiplies) return withNumberWord(read, { adds: size });
  if (value !== DOZEN) return withNumberWord(read, { scales: size });
  // A dozen is no place of a numeral: it multiplies all of it, and ends it.
  return { ...read, total: (read.total + read.group || 1n) * size, group: 0n, room: 0n };
}

/** The number that the words make together. Undefined when the last begins another. */
export function cardinalOf(said: readonly CardinalWord[]): Amount | undefined {
  const read = said.reduce<PartRead | undefined>(
    (sofar, word) => sofar && withWord(sofar, word),
    NO_NUMBER_YET,
  );
  if (!read || said.length === 0 || said.length > MAX_WORDS) return undefined;
  const total = read.total + read.group;
  const parts = said.filter(({ value }) => value !== 1).map(({ value }) => rational(value));
  return {
    values: [rational(total)],
    forms: said.length > 1 ? [parts] : [],
    isIncidental: total === 1n,
  };
}
