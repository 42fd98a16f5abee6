import { InputError } from '@quaestio/contracts';
import { bareName } from '../lexicon/words.js';
import { type KeyEntry, letterEntries, numberEntries } from './key-rows.js';

/** The answers to one version of an exam. */
export interface Booklet {
  name: string;
  /** By question id. A number that the exam uses twice is "7" and then "7 (2)". */
  answers: Map<string, string>;
}

/** The id of a number's nth use, from 1. */
export const repeatedId = (number: string, use: number) =>
  use === 1 ? number : `${number} (${use})`;

/** The booklets of a printed key. A number's second answer belongs to the second booklet. */
export function bookletsIn(rows: readonly string[]): Booklet[] {
  const lettered = letterEntries(rows);
  const numbered = lettered.length < 5 ? numberEntries(rows) : [];
  const layers: KeyEntry[][] = [];
  const uses = new Map<string, number>();
  const entries = numbered.length > lettered.length ? numbered : lettered;
  for (const entry of entries) {
    const use = uses.get(entry.number) ?? 0;
    uses.set(entry.number, use + 1);
    (layers[use] ??= []).push(entry);
  }
  // A few numbers with two answers are a choice of subject inside one booklet.
  const isWhole = (layer: KeyEntry[]) => layer.length * 2 > (layers[0]?.length ?? 0);
  const whole = layers.filter(isWhole);
  const titles = titlesOf(whole, rows, new Set(entries.map(({ row }) => row)));
  const booklets = whole.map((layer, index) => ({
    name: titles[index] ?? `Booklet ${index + 1}`,
    answers: new Map(layer.map(({ number, answer }) => [number, answer])),
  }));
  layers.forEach((layer, index) => {
    if (isWhole(layer) || booklets.length > 1) return;
    for (const { number, answer } of layer)
      booklets[0]?.answers.set(repeatedId(number, index + 1), answer);
  });
  return booklets;
}

/** The nearest line above each booklet that tells it from the others, or its cell of a shared line. */
function titlesOf(
  layers: readonly KeyEntry[][],
  rows: readonly string[],
  keyRows: Set<number>,
): string[] {
  const above = layers.map(([first]) =>
    rows
      .slice(0, first?.row)
      .filter((text, row) => /\p{L}{3}/u.test(text) && !keyRows.has(row))
      .slice(-8)
      .reverse(),
  );
  const isSideBySide = layers.every(([first]) => first?.row === layers[0]?.[0]?.row);
  const choices = isSideBySide
    ? (above[0] ?? []).map((text) => text.split(/\t| {2,}/).slice(-layers.length))
    : (above[0] ?? []).map((_text, index) => above.map((lines) => lines[index] ?? ''));
  const distinct = choices.find(
    (titles) => new Set(titles).size === layers.length && !titles.includes(''),
  );
  return distinct?.map((title) => title.replace(/\s+/g, ' ').trim()) ?? [];
}

/** The one booklet, or the one that `choice` names by words of its title or by its position. */
export function chooseBooklet(
  booklets: readonly Booklet[],
  choice: string | undefined,
  field: string,
): Booklet | undefined {
  if (booklets.length <= 1) return booklets[0];
  const wordsOf = (text: string) =>
    (text.match(/\p{L}+|\d+/gu) ?? []).map((word) => bareName(word).replace(/^0+\B/, ''));
  const wanted = wordsOf(choice ?? '');
  const named = booklets.filter(
    ({ name }) => wanted.length > 0 && wanted.every((word) => wordsOf(name).includes(word)),
  );
  const chosen = named.length === 1 ? named[0] : booklets[Number(choice) - 1];
  if (chosen) return chosen;
  const names = booklets.map(({ name }, index) => `${index + 1}: "${name}"`).join('; ');
  throw new InputError(
    field,
    `holds ${booklets.length} booklets (${names}). Which is yours? Give its number or a word of its name as the booklet (--booklet)`,
  );
}
