import { HARMLESS_EN } from '../lexicon/harmless/en.js';
import { HARMLESS_ES } from '../lexicon/harmless/es.js';
import type { HarmlessWords } from '../lexicon/harmless/harmless-words.js';
import { HARMLESS_PT } from '../lexicon/harmless/pt.js';
import { isCardinal, isNumberWord } from './reading/spelled-value.js';
import { isUnitWord } from './reading/measure.js';
import { exactly, wordsIn } from './words.js';

const GRAMMAR = exactly('articles', 'prepositions', 'copulas', 'approximations');
const ACTS_ON_A_VALUE = exactly('qualifiers', 'negations', 'doubts', 'retractions', 'or');
const PLURAL = /(?<=..)(?:ies|oes|ais|s)$/;
const ENDING = /(?<=..)(?:ao|al|[aeoy])$/;
const TENSE = /(?<=...)(?:ing|ed|ou|ar|er|ir|aram|aron|ara|an|am)$/;

/** What a noun's plural and other gender have in common. */
export const stemOf = (word: string): string =>
  word.replace(/'s?$/, '').replace(/em$/, 'en').replace(PLURAL, '').replace(ENDING, '');

const lists = new Map<keyof HarmlessWords, Set<string>>();

/** Whether a folded word is on one of the lists, in any language. */
export function isListed(word: string, ...names: (keyof HarmlessWords)[]): boolean {
  return names.some((name) => {
    const formOf = ['things', 'amounts', 'rivals', 'plain'].includes(name) ? stemOf : String;
    let list = lists.get(name);
    if (!list) {
      const words = [HARMLESS_EN, HARMLESS_PT, HARMLESS_ES].flatMap((all) => wordsIn(all[name]));
      lists.set(name, (list = new Set(words.map((each) => formOf(each)))));
    }
    return list.has(formOf(word));
  });
}

export const actsOnAValue = (word: string): boolean =>
  ACTS_ON_A_VALUE.test(word) || isNumberWord(word);

export const isGrammar = (word: string): boolean => GRAMMAR.test(word);

/** The words that may be passed over: those that are listed, and those that the question lends. */
export class Vocabulary {
  private lent: Set<string> | undefined;

  constructor(private readonly lender: () => string) {}

  /** A conclusion repeats its question's words, in whatever tense. */
  lends(word: string): boolean {
    const rootOf = (each: string) => stemOf(each.replace(TENSE, ''));
    this.lent ??= new Set(wordsIn(this.lender()).flatMap((each) => [stemOf(each), rootOf(each)]));
    return this.lent.has(stemOf(word)) || this.lent.has(rootOf(word));
  }

  /** Beside a value. There "half" changes it, even if the question has that word too. */
  isHarmless(word: string): boolean {
    if (isGrammar(word)) return true;
    if (actsOnAValue(word)) return false;
    return (
      isListed(word, 'plain', 'things', 'amounts', 'leadIns', 'fillers', 'consequences') ||
      isUnitWord(word) ||
      this.lends(word)
    );
  }

  /** In the name of what a value is, as in "the least age is 12". */
  mayName(word: string): boolean {
    if (isListed(word, 'rivals') && !this.lends(word) && this.asksForARival()) return false;
    return this.isHarmless(word) || this.lends(word) || isListed(word, 'names') || isCardinal(word);
  }

  private asksForARival(): boolean {
    return wordsIn(this.lender()).some((word) => isListed(word, 'rivals'));
  }
}
