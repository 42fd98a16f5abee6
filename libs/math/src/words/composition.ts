/** A number in words, part read: "two thousand | three hundred" is a `total` and a `group`. */
export interface PartRead {
  total: bigint;
  group: bigint;
  /** The next word must be smaller than this, as "five" after "twenty". */
  room: bigint;
  /** The next scale must be smaller than this, unless it multiplies everything, as in "mil millones". */
  lastScale: bigint;
}

export type NumberWord = { adds: bigint } | { scales: bigint };

/** The number with one more word. Undefined when that word begins another, as "five" does after "three". */
export function withNumberWord(
  { total, group, room, lastScale }: PartRead,
  word: NumberWord,
): PartRead | undefined {
  if ('adds' in word) {
    const fits = word.adds < room && (word.adds > 0n || total + group === 0n);
    const isTens = word.adds >= 20n && word.adds % 10n === 0n;
    const nextRoom = word.adds >= 100n ? 100n : isTens ? 10n : 0n;
    return fits ? { total, group: group + word.adds, room: nextRoom, lastScale } : undefined;
  }
  const { scales } = word;
  if (room === 0n && group === 0n) return undefined;
  if (scales === 100n) {
    return group < 100n
      ? { total, group: (group || 1n) * scales, room: scales, lastScale }
      : undefined;
  }
  if (scales === lastScale) return undefined;
  const isOfAll = lastScale > 0n && scales > lastScale;
  const sum = isOfAll ? (total + group) * scales : total + (group || 1n) * scales;
  return { total: sum, group: 0n, room: 1000n, lastScale: scales };
}

export const NO_NUMBER_YET: PartRead = { total: 0n, group: 0n, room: 1000n, lastScale: 0n };
