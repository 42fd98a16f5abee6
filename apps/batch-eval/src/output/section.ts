/** A part of the summary, which the terminal, Markdown and HTML each lay out in their own way. */
export interface Section {
  title: string;
  /** The first row is the header. */
  table?: string[][];
  items?: { text: string; details?: string[] }[];
  /** How many more rows or items there were. */
  omitted?: number;
}

const MAX_TABLE_ROWS = 100;

/** A list of at most `maxItems`, each a line and its details. An empty one is no section. */
export function listSection<Item>(
  title: string,
  all: readonly Item[],
  maxItems: number,
  describe: (item: Item) => [string, ...string[]],
): Section[] {
  const items = all
    .slice(0, maxItems)
    .map(describe)
    .map(([text, ...details]) => ({ text, details }));
  return all.length === 0 ? [] : [{ title, items, omitted: all.length - items.length }];
}

export function tableSection<Item>(
  title: string,
  header: string[],
  all: readonly Item[],
  rowOf: (item: Item) => string[],
): Section {
  const rows = all.slice(0, MAX_TABLE_ROWS).map(rowOf);
  return { title, table: [header, ...rows], omitted: all.length - rows.length };
}
