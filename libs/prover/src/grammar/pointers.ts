// A sheet prints "Find the domain of the following functions:" once, above many formulas. For one of
// them, that says the same as "Find the domain of the function" with the formula in place.

import type { Language } from '@quaestio/contracts';
import { Vocabulary } from '../words/vocabulary.js';

interface Pointing {
  /** The words that point, and the article that stays. */
  pointer: RegExp;
  singularArticles: Record<string, string>;
  /** Plural endings, and what each may be in the singular. */
  endings: [RegExp, string][];
}

const POINTING: Record<Language, Pointing> = {
  en: {
    pointer: /\b(?:each of the following|the following|each(?: given)?|the given) (?=\p{L})/iu,
    singularArticles: {},
    endings: [
      [/ices$/, 'ix'],
      [/ices$/, 'ex'],
      [/ies$/, 'y'],
      [/(?<!s)s$/, ''],
    ],
  },
  pt: {
    pointer: /(?<=\bd?[oa]s? )seguintes? | (?:abaixo|a seguir)\b/iu,
    singularArticles: { os: 'o', as: 'a', dos: 'do', das: 'da' },
    endings: [
      [/ões$/, 'ão'],
      [/is$/, 'l'],
      [/ns$/, 'm'],
      [/(?<=[rz])es$/, ''],
      [/s$/, ''],
    ],
  },
  es: {
    // "El número siguiente" may be a successor.
    pointer: /(?<=\b(?:l[oa]s?|d?el) )siguientes? (?=\p{L})| siguientes\b/iu,
    singularArticles: { los: 'el', las: 'la' },
    endings: [
      [/ones$/, 'ón'],
      [/ces$/, 'z'],
      [/(?<=[lrd])es$/, ''],
      [/s$/, ''],
    ],
  },
};

/** One sentence of words alone, and then the mathematics that it is about. */
const INSTRUCTION = /^([\p{L} ,¿.-]{10,200}?\p{L})\s?(?::+|\.)\s*([$\d\\(].*|\p{L}\s?[(=].*)$/su;

const ARTICLE = /\b(?:de )?(?:d?[oa]s?|l[oa]s?|d?el|the) /g;

function inSingular(words: string, language: Language, vocabulary: Vocabulary): string {
  const { singularArticles, endings } = POINTING[language];
  const singular = (word: string) =>
    singularArticles[word] ??
    endings
      .map(([plural, ending]) => word.replace(plural, ending))
      .find((form) => form !== word && form.length > 2 && vocabulary.knows(form)) ??
    word;
  return words.replace(/\p{L}+/gu, singular).replace(/\bde el\b/g, 'del');
}

/** The question with its formula where the instruction points, in each number that its nouns may need. */
export function withPointerResolved(
  text: string,
  language: Language,
  vocabulary: Vocabulary,
): string[] {
  const [, instruction, shown] = INSTRUCTION.exec(text.trim()) ?? [];
  if (instruction === undefined || shown === undefined) return [];
  const found = POINTING[language].pointer.exec(instruction);
  // "Find the inverse of:" points with its colon alone.
  if (!found)
    return text.includes(':') && / (?:of|de|d[oa]s?|l[oa]s \p{L}+)$/u.test(instruction)
      ? [`${instruction} ${shown}`]
      : [];

  const article = language === 'en' ? 'the ' : '';
  const direct =
    instruction.slice(0, found.index) + article + instruction.slice(found.index + found[0].length);
  const articles = [...direct.slice(0, found.index + article.length + 1).matchAll(ARTICLE)];
  const nounStart = articles.at(-1)?.index ?? 0;
  const [asked, noun] = [direct.slice(0, nounStart), direct.slice(nounStart)];
  const one = (words: string) => inSingular(words, language, vocabulary);
  return [...new Set([direct, asked + one(noun), one(direct)])].map((words) => `${words} ${shown}`);
}
