import { type AnswerForm, type Language, LANGUAGES } from '@quaestio/contracts';
import { bareName, LEXICON_OF } from '../words.js';
import type { ClassWords, DecisionColumn, SheetColumn } from './class-words.js';
import { enClasses } from './en.js';
import { esClasses } from './es.js';
import { ptClasses } from './pt.js';

type Kind = Exclude<keyof ClassWords, 'columns' | 'decisionColumns' | 'forms'>;

const WORDS_OF: Record<Language, ClassWords> = { en: enClasses, pt: ptClasses, es: esClasses };
const ALL = Object.values(WORDS_OF);

function meanings<Meaning extends string>(
  tableOf: (words: ClassWords) => Record<Meaning, string[]>,
) {
  const pairs = ALL.flatMap((words) => Object.entries<string[]>(tableOf(words))).flatMap(
    ([meaning, names]) => names.map((name) => [bareName(name), meaning as Meaning] as const),
  );
  return new Map(pairs.map(([name, meaning], rank) => [name, { meaning, rank }]));
}

const COLUMNS = meanings(({ columns }) => columns);
const DECISION_COLUMNS = meanings(({ decisionColumns }) => decisionColumns);
const FORMS = meanings(({ forms }) => forms);

/** A pattern for any language's word of one kind, in its bare form. */
export function anyClassWord(kind: Kind): string {
  return `(?:${ALL.flatMap((words) => words[kind].map(bareName)).join('|')})`;
}

const PATTERNS = new Map<Kind, RegExp>();

export function isClassWord(kind: Kind, text: string): boolean {
  const pattern = PATTERNS.get(kind) ?? new RegExp(`^${anyClassWord(kind)}$`);
  PATTERNS.set(kind, pattern);
  return pattern.test(bareName(text));
}

const wordsIn = (name: string) => name.split(/[^\p{L}\p{M}\p{N}#]+|(?<=\p{Ll})(?=\p{Lu})/u);

/**
 * What a heading holds, and its rank among the names for that. It may be asked ("Your name"), have a
 * note ("Apellido(s)", "Grade/10.00"), or be told from its twin by a digit ("Nome1").
 */
export function sheetColumnNamed(name: string): { meaning: SheetColumn; rank: number } | undefined {
  const plain = name.replace(/^\d{1,2}[.)]\s|\(.*|\/\s*\d[\d.,]*\s*$|(?<=\p{L}{4})\d$/gsu, '');
  const unasked = wordsIn(plain).filter((word) => !isClassWord('asking', word));
  return COLUMNS.get(bareName(plain)) ?? COLUMNS.get(bareName(unasked.join('')));
}

export function decisionColumnNamed(name: string): DecisionColumn | undefined {
  return DECISION_COLUMNS.get(bareName(name.split('(', 1)[0] ?? ''))?.meaning;
}

export function formNamed(name: string): AnswerForm | undefined {
  return FORMS.get(bareName(name))?.meaning;
}

const MARK_STEM = new RegExp(`^${anyClassWord('markStems')}`);

export function looksLikeMarks(name: string): boolean {
  return wordsIn(name).some((word) => MARK_STEM.test(bareName(word)));
}

/** The language that has the most of these headings among its words; English where none leads. */
export function languageOfHeadings(headings: readonly string[]): Language {
  const names = new Set(headings.map(bareName));
  const countIn = (language: Language) => {
    const words = [WORDS_OF[language].columns, LEXICON_OF[language].fields].flatMap((table) =>
      Object.values(table).flat().map(bareName),
    );
    return new Set(words.filter((word) => names.has(word))).size;
  };
  return LANGUAGES.reduce((best, one) => (countIn(one) > countIn(best) ? one : best), 'en');
}
