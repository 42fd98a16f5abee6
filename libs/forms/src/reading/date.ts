import type { Language } from '@quaestio/contracts';
import { fold, inAnyLanguage, LEXICONS } from '../lexicon/lexicons.js';
import { read, type Reading, refuse } from './reading.js';

const SHORTEST_MONTH = 3;
const MONTHS = inAnyLanguage(({ months }) => months.map((name, at) => ({ name, number: at + 1 })));
const FILLERS = new Set(inAnyLanguage(({ dateFillers }) => dateFillers));
const TIME_OF_DAY = /(?<=^\d{4}-\d\d-\d\d)[t ]\d\d:\d\d[\d:.]*(?:z|[+-][\d:]+)?$/;

const NOT_A_DATE = refuse(
  'answer_invalid',
  'Answer with a date that exists, with its year in full, such as 2025-03-31.',
);

/** Gives YYYY-MM-DD. */
export function readDate(text: string, language: Language | null): Reading<string> {
  const parts = (
    fold(text)
      .replace(TIME_OF_DAY, '')
      .match(/\d+|\p{L}+|[^\s/.,°-]/gu) ?? []
  ).filter((part) => !FILLERS.has(part));
  const yearAt = parts.findIndex((part) => /^[1-9]\d{3}$/.test(part));
  if (parts.length !== 3 || (yearAt !== 0 && yearAt !== 2)) return NOT_A_DATE;

  const [first = '', second = ''] = parts.toSpliced(yearAt, 1);
  const year = Number(parts[yearAt]);
  const monthFirst = calendarDate(year, first, second);
  const dayFirst = calendarDate(year, second, first);
  if (yearAt === 0) return monthFirst ? read(monthFirst) : NOT_A_DATE;

  const hasTwoReadings = dayFirst && monthFirst && dayFirst !== monthFirst;
  if (hasTwoReadings && !(language && LEXICONS[language].isDayFirst)) {
    return refuse('answer_ambiguous', `That is ${dayFirst} or ${monthFirst}. Write one of them.`);
  }
  const date = dayFirst ?? monthFirst;
  return date ? read(date) : NOT_A_DATE;
}

function calendarDate(year: number, monthText: string, dayText: string): string | undefined {
  const month = /^\d\d?$/.test(monthText) ? Number(monthText) : namedMonth(monthText);
  if (month === undefined || !/^\d\d?$/.test(dayText)) return undefined;
  const date = new Date(Date.UTC(year, month - 1, Number(dayText)));
  return date.getUTCMonth() === month - 1 ? date.toISOString().slice(0, 10) : undefined;
}

function namedMonth(word: string): number | undefined {
  if (word.length < SHORTEST_MONTH) return undefined;
  return MONTHS.find(({ name }) => name.startsWith(word))?.number;
}
