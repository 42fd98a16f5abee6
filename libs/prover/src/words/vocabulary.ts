import { type Language, LANGUAGES } from '@quaestio/contracts';
import { fold } from '@quaestio/contracts/internal';
import { phrasesIn } from '@quaestio/math';
import type { Word } from './word.js';

export interface Meaning {
  word: Word;
  value: string;
}

/** A trie of phrases, one word or sign to a level. */
export interface PhraseTree {
  meanings: Meaning[];
  next: Map<string, PhraseTree>;
}

const PIECES = /[\p{L}\p{M}]+|\d+|\S/gu;

/** Accents are optional, but a typed one still tells "é" from "e" and "sí" from "si". */
export function wordKey(word: string): string {
  if (/^[ -~]*$/.test(word) || word.length <= 2) return word.toLowerCase();
  return fold(word);
}

/** Every phrase of one language. */
export class Vocabulary {
  readonly phrases: PhraseTree = { meanings: [], next: new Map() };
  private readonly keys = new Set<string>();

  constructor(words: readonly Word[], language: Language) {
    for (const word of words) {
      for (const [value, alternatives] of Object.entries(word.phrases(language))) {
        for (const phrase of new Set(phrasesIn(alternatives))) {
          const pieces = phrase.match(PIECES);
          if (pieces) this.insert(this.phrases, pieces, { word, value });
        }
      }
    }
  }

  /** Is the text a word of any phrase? */
  knows(text: string): boolean {
    return this.keys.has(wordKey(text));
  }

  /** What the text means as a phrase by itself. */
  meaningsOf(text: string): readonly Meaning[] {
    return this.phrases.next.get(wordKey(text))?.meanings ?? [];
  }

  private insert(tree: PhraseTree, [piece, ...rest]: string[], meaning: Meaning): void {
    if (piece === undefined) {
      tree.meanings.push(meaning);
      return;
    }
    // Alone, "de" is not "dê"; within a phrase, "quanto e" is plainly "quanto é".
    const isAlone = tree === this.phrases && rest.length === 0;
    for (const key of new Set([wordKey(piece), isAlone ? wordKey(piece) : fold(piece)])) {
      const branch = tree.next.get(key) ?? { meanings: [], next: new Map<string, PhraseTree>() };
      tree.next.set(key, branch);
      this.keys.add(key);
      this.insert(branch, rest, meaning);
    }
  }
}

/** The languages that know the most words of the text, likeliest first; none when it has no known word. */
export function likelyLanguages(
  text: string,
  vocabularies: Record<Language, Vocabulary>,
): Language[] {
  const words =
    text.replace(/\\(?:begin|end)\{\w+\}|\\[a-zA-Z]+/g, ' ').match(/\p{L}{2,}|[éó]/giu) ?? [];
  const scores = LANGUAGES.map((language) => {
    const opensQuestions = language === 'es' && text.includes('¿');
    const known = words.filter((word) => vocabularies[language].knows(word));
    return known.length + Number(opensQuestions);
  });
  const best = Math.max(...scores);
  const likely = best === 0 ? [] : LANGUAGES.filter((_, index) => scores[index] === best);
  // "Calcula" and "Calculá" are likelier to be Spanish, and "Calcule" Portuguese.
  const soundsSpanish = /\p{L}{4}[aáéí]$/u.test(words[0] ?? '') && likely.includes('es');
  return soundsSpanish ? ['es', ...likely.filter((language) => language !== 'es')] : likely;
}
