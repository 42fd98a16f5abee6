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
