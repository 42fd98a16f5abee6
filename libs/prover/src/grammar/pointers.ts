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
    pointer:
      /\b(?:each of the(?: following| given)?|the following|each(?: given)?|the given|these) (?=\p{L})/iu,
    singularArticles: {},
    endings: [
      [/ices$/, 'ix'],
      [/ices$/, 'ex'],
      [/ies$/, 'y'],
      [/(?<!s)s$/, ''],
    ],
  },
  pt: {
    pointer: /(?<=\b[dn]?[oa]s? )seguintes? | (?:abaixo|a seguir|seguintes)\b/iu,
    singularArticles: { os: 'o', as: 'a', dos: 'do', das: 'da', nos: 'no', nas: 'na' },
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

/** Where an instruction may end and its mathematics begin. */
const BOUNDARY = /(?:\s?:+|\.)\s*(?=[$\\(]|(?<=[:\s])\d|\p{L}\s?[(=])/gu;
const LONGEST_INSTRUCTION = 300;
const LONGEST_NOUN = 3;
const EACH_GIVEN = /\bcada (\p{L}+)(?: dad[oa])?(?= \$)/u;
const PREAMBLE = /^[\p{L} ]*(?:exercises|problems|e[jx]erc[ií]cios)[\p{L} ]*,/iu;

/** "Of the function" points too, in an instruction that has nothing else to be about. */
const PLAIN_POINTER =
  /(?<=\b(?:(?:of|for|in) the|d[oa]s?|del|(?:de|en|para) (?:l[oa]s?|el|cada)) )(?=\p{L})/gu;

const ARTICLE = /\b(?:de )?(?:d?[oa]s?|l[oa]s?|d?el|the) /g;

function inSingular(words: string, language: Language, vocabulary: Vocabulary): string {
  const { singularArticles, endings } = POINTING[language];
  const singular = (word: string) =>
    singularArticles[word] ??
    endings
      .map(([plural, ending]) => word.replace(plural, ending))
      .find((form) => form !== word && form.length > 2 && vocabulary.knows(form)) ??
    word;
  return words
    .replace(/\$[^$]*\$|\p{L}+/gu, (word) => (word.startsWith('$') ? word : singular(word)))
    .replace(/\bde el\b/g, 'del');
}

function split(text: string): [instruction: string, shown: string] | undefined {
  for (const { index, 0: mark } of text.slice(0, LONGEST_INSTRUCTION).matchAll(BOUNDARY)) {
    const instruction = text.slice(0, index);
    const isInProse = instruction.split('$').length % 2 === 1;
    if (isInProse && /^¿?\p{L}{2}.{8,}[\p{L}$]$/su.test(instruction))
      return [instruction, text.slice(index + mark.length)];
  }
  return undefined;
}

/** The instruction with a plain article in place of its pointer, and where the noun after it starts. */
function pointedAt(instruction: string, language: Language): [string, number] | undefined {
  // "In the following exercises," points at no noun of the instruction.
  const found = POINTING[language].pointer.exec(
    instruction.replace(PREAMBLE, (words) => ' '.repeat(words.length)),
  );
  if (!found) {
    const [firstSentence = ''] = instruction.split(/\.\s/);
    const place = [...firstSentence.matchAll(PLAIN_POINTER)].at(-1)?.index;
    return place === undefined ? undefined : [instruction, place];
  }
  const head = instruction.slice(0, found.index) + (language === 'en' ? 'the ' : '');
  return [head + instruction.slice(found.index + found[0].length), head.length];
}

/** The question with its formula where the instruction points, in each number that its nouns may need. */
export function withPointerResolved(
  text: string,
  language: Language,
  vocabulary: Vocabulary,
): string[] {
  const [instruction, shown] = split(text.trim()) ?? [];
  if (instruction === undefined || shown === undefined) return [];
  // "Find the inverse of:" points with its colon alone.
  if (/ (?:of|de|d[oa]s?)$/u.test(instruction)) return [`${instruction} ${shown}`];
  const [direct, place] = pointedAt(instruction, language) ?? [];
  if (direct === undefined || place === undefined) return [];

  const nounStart = [...direct.slice(0, place + 1).matchAll(ARTICLE)].at(-1)?.index ?? 0;
  const one = (words: string) => inSingular(words, language, vocabulary);
  const wordings = nounEnds(direct, place, shown).flatMap((end) => {
    const [asked, noun] = [direct.slice(0, nounStart), direct.slice(nounStart, end)];
    const heads = [asked + noun, asked + one(noun), one(asked + noun)];
    return heads.map((head) => `${head} ${shown}${direct.slice(end)}`);
  });
  // "De cada conjunto dado" is "del conjunto", said of one of them.
  const definite = wordings.map((wording) => wording.replace(EACH_GIVEN, '$1'));
  return [...new Set([...wordings, ...definite])];
}

/** Only a formula between dollar signs can stand before more words, since nothing can run on into it. */
function nounEnds(instruction: string, place: number, shown: string): number[] {
  const [words = ''] = /^[\p{L} -]*/u.exec(instruction.slice(place)) ?? [];
  const ends = [...words.matchAll(/(?:^|\p{L})(?= |$)/gu)]
    .map(({ index, 0: last }) => place + index + last.length)
    .filter((end, count) => end === instruction.length || count < LONGEST_NOUN);
  const isOneFormula = /^\$+[^$]+\$+$/.test(shown);
  return ends.filter((end) => isOneFormula || end === instruction.length).reverse();
}
