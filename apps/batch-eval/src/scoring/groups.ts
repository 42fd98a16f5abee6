/** Lists in the order of their first members. */
export function groupBy<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item) => Key,
): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The repeats of each question, for each respondent. */
export function attemptGroups<Attempt extends { position: number; respondent?: string | null }>(
  records: readonly Attempt[],
): [Attempt, ...Attempt[]][] {
  return [...groupBy(records, ({ position, respondent }) => `${position} ${respondent}`).values()];
}

/** Each question's records, from a list that is in the questions' order. */
export function* questionRuns<Placed extends { position: number }>(
  records: readonly Placed[],
): Generator<Placed[]> {
  for (let start = 0, end = 1; start < records.length; end++) {
    if (records[end]?.position === records[start]?.position) continue;
    yield records.slice(start, end);
    start = end;
  }
}

/** As `attemptGroups`, without holding them all. */
export function* attemptRuns<Attempt extends { position: number; respondent: string | null }>(
  records: readonly Attempt[],
): Generator<[Attempt, ...Attempt[]]> {
  for (const run of questionRuns(records))
    yield* groupBy(run, ({ respondent }) => respondent).values();
}
