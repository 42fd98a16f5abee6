import { type Language, LANGUAGES } from '@quaestio/contracts';
import { fold } from '@quaestio/contracts/internal';
import { ANSWER_WORDS } from '@quaestio/verifier/internal';
import type { Alternatives, Concept, NumberWords } from './lexicon.js';
import { LEXICONS } from './lexicons.js';

/** Tables whose entries carry a value: a number, a unit's name or a colour. */
export type Table = keyof NumberWords | 'units' | 'colours';

export interface Meaning {
  name: Concept | Table;
  value: string;
}

/** A trie of phrases, one word or sign to a level. */
export interface PhraseTree {
  meanings: Meaning[];
  next: Map<string, PhraseTree>;
}

export interface Vocabulary {
  phrases: PhraseTree;
  words: ReadonlySet<string>;
}

const PIECES = /[\p{L}\p{M}]+|\d+|\S/gu;
const vocabularies = new Map<Language, Vocabulary>();

/** Accents are optional, but a typed one still tells "é" from "e" and "sí" from "si". */
export function wordKey(word: string): string {
  if (/^[ -~]*$/.test(word) || word.length <= 2) return word.toLowerCase();
  return fold(word);
}

export function vocabularyOf(language: Language): Vocabulary {
  const vocabulary = vocabularies.get(language) ?? buildVocabulary(language);
  vocabularies.set(language, vocabulary);
  return vocabulary;
}

/** The languages that know the most words of the text; none when it has no known word. */
export function likelyLanguages(text: string): Language[] {
  const words = (text.replace(/\\[a-zA-Z]+/g, ' ').match(/\p{L}{2,}|[éó]/giu) ?? []).map(wordKey);
  const scores = LANGUAGES.map((language) => {
    const known = vocabularyOf(language).words;
    const opensQuestions = language === 'es' && text.includes('¿');
    return words.filter((word) => known.has(word)).length + Number(opensQuestions);
  });
  const best = Math.max(...scores);
  return best === 0 ? [] : LANGUAGES.filter((_, index) => scores[index] === best);
}

function buildVocabulary(language: Language): Vocabulary {
  const { phrases, numbers, colours } = LEXICONS[language];
  const root: PhraseTree = { meanings: [], next: new Map() };
  const words = new Set<string>();

  const insert = (tree: PhraseTree, [word, ...rest]: string[], meaning: Meaning) => {
    if (word === undefined) return void tree.meanings.push(meaning);
    // Alone, "de" is not "dê"; within a phrase, "quanto e" is plainly "quanto é".
    const isAlone = tree === root && rest.length === 0;
    for (const key of new Set([wordKey(word), isAlone ? wordKey(word) : fold(word)])) {
      const branch = tree.next.get(key) ?? { meanings: [], next: new Map<string, PhraseTree>() };
      tree.next.set(key, branch);
      words.add(key);
      insert(branch, rest, meaning);
    }
  };
  const add = (alternatives: Alternatives, meaning: Meaning) => {
    for (const phrase of new Set(phrasesIn(alternatives))) {
      const pieces = phrase.match(PIECES);
      if (pieces) insert(root, pieces, meaning);
    }
  };

  for (const [name, alternatives] of Object.entries(phrases))
    add(alternatives, { name: name as Concept, value: '' });
  const tables: Record<Table, Record<string, string>> = {
    ...numbers,
    colours,
    units: ANSWER_WORDS[language].units,
  };
  for (const [name, table] of Object.entries(tables)) {
    for (const [value, alternatives] of Object.entries(table))
      add(alternatives, { name: name as Table, value });
  }
  return { phrases: root, words };
}

/** The first way that a lexicon lists to say something. */
export const firstPhrase = (alternatives: Alternatives): string => phrasesIn(alternatives)[0] ?? '';

function phrasesIn(alternatives: Alternatives): string[] {
  return [alternatives].flat().join('|').split('|').flatMap(expandBraces);
}

function expandBraces(pattern: string): string[] {
  const group = /\{([^{}]*)\}/.exec(pattern);
  if (!group) return [pattern];
  const [before, after] = [
    pattern.slice(0, group.index),
    pattern.slice(group.index + group[0].length),
  ];
  return (group[1] ?? '').split(',').flatMap((choice) => expandBraces(before + choice + after));
}
