import { fold } from '@quaestio/contracts/internal';
import type { Lexicon, Subject } from './lexicon.js';

/** A term or a piece of notation, and what it suggests. */
export interface Clue {
  text: string;
  subject: Subject;
  topic: string | null;
  weight: number;
}

/** A trie of words. */
export interface TermIndex {
  clue?: Clue;
  next?: Map<string, TermIndex>;
}

const EVERYDAY_WEIGHT = 1;
const TECHNICAL_WEIGHT = 3;

export function indexTerms(lexicons: readonly Lexicon[]): TermIndex {
  const root: TermIndex = {};
  for (const lexicon of lexicons) {
    for (const clue of cluesOf(lexicon)) {
      for (const form of inflections(wordsOf(clue.text), lexicon)) insert(root, form, clue);
    }
  }
  return root;
}

/** The terms in a text. The longest wins, so that "raiz quadrada" says nothing about plants. */
export function findTerms(index: TermIndex, text: string): Set<Clue> {
  const words = wordsOf(text);
  const found = new Set<Clue>();
  for (let start = 0; start < words.length;) {
    const { clue, end } = longestTermAt(index, words, start);
    if (clue) found.add(clue);
    start = end;
  }
  return found;
}

function longestTermAt(index: TermIndex, words: readonly string[], start: number) {
  let longest: { clue?: Clue; end: number } = { end: start + 1 };
  let node: TermIndex | undefined = index;
  for (let position = start; node && position < words.length; position++) {
    node = node.next?.get(words[position] ?? '');
    if (node?.clue) longest = { clue: node.clue, end: position + 1 };
  }
  return longest;
}

function wordsOf(text: string): string[] {
  return fold(text).match(/[a-z0-9]+/g) ?? [];
}

function cluesOf({ terms }: Lexicon): Clue[] {
  return (Object.keys(terms) as Subject[]).flatMap((subject) =>
    Object.entries<string>(terms[subject]).flatMap(([topic, list]) =>
      list.split(',').map((entry) => {
        const text = entry.replace('~', '').replace(/\s+/g, ' ').trim();
        const weight = entry.includes('~') ? EVERYDAY_WEIGHT : TECHNICAL_WEIGHT;
        return { text, subject, topic: topic === 'general' ? null : topic, weight };
      }),
    ),
  );
}

/** A phrase takes its plural on the first word, on the last, or on all of them. */
function inflections(words: string[], { plurals }: Lexicon): string[][] {
  const plural = (word: string) => {
    const [ending, pluralEnding] = plurals.find(([end]) => word.endsWith(end)) ?? ['', ''];
    return word.slice(0, word.length - ending.length) + pluralEnding;
  };
  const forms = [words, words.map(plural)];
  if (words.length === 1) return forms;
  const pluralAt = (at: number) => words.map((word, index) => (index === at ? plural(word) : word));
  return [...forms, pluralAt(0), pluralAt(words.length - 1)];
}

function insert(root: TermIndex, words: readonly string[], clue: Clue): void {
  let node = root;
  for (const word of words) {
    node.next ??= new Map();
    const child = node.next.get(word) ?? {};
    node.next.set(word, child);
    node = child;
  }
  node.clue ??= clue;
}
