import type { GradingRequest } from '@quaestio/contracts';
import { type DecimalMark, decimalMarksShown, type Form } from '@quaestio/math';
import { asWord, containing, foldInPlace, LEXICONS } from './words.js';

export interface GradingOptions {
  /** `strict` is exact and case-sensitive: no rounding, tolerance, missing unit or doubtful reading. */
  mode?: 'tolerant' | 'strict';
  /** The form that strict mode wants of the answer. By default, no arithmetic may be left undone. */
  form?: Form;
}

const REQUESTS = {
  order: containing('asksOrder'),
  rounding: containing('asksRounding'),
  antiderivative: new RegExp(`${containing('asksAntiderivative').source}|∫|\\\\int\\b`),
  base: containing('asksBase'),
  percent: new RegExp(`${containing('percent').source}|%`),
};

/** `either` is a language with no convention; undefined, that the language is not known. */
type Convention = DecimalMark | 'either' | undefined;

/** What the question and the caller say about how to compare. */
export interface Setting {
  isStrict: boolean;
  form: Form;
  tolerance: number | undefined;
  question: string;
  asks: (request: keyof typeof REQUESTS) => boolean;
  /** The convention of the question's language. */
  decimalMark: () => Convention;
  /** That of the words in the two answers, which is weaker evidence. */
  answersMark: () => Convention;
}

const COMMON_WORDS = LEXICONS.map(({ common }) => new RegExp(asWord(common), 'g'));
const LANGUAGE_SAMPLE = 1000;

export function settingOf(request: GradingRequest, { mode, form }: GradingOptions): Setting {
  const question = request.question ?? '';
  let folded: string | undefined;
  return {
    isStrict: mode === 'strict',
    form: form ?? 'worked',
    tolerance: mode === 'strict' ? undefined : (request.tolerance ?? undefined),
    question,
    asks: (name) => REQUESTS[name].test((folded ??= foldInPlace(question))),
    decimalMark: () => conventionOf(question),
    answersMark: () =>
      conventionOf(request.expected_answer) ?? conventionOf(request.proposed_answer),
  };
}

function conventionOf(text: string): Convention {
  const sample = text.slice(-LANGUAGE_SAMPLE);
  if (/\bR\\?\$ ?\d/.test(sample)) return ',';
  const folded = foldInPlace(sample);
  const counts = COMMON_WORDS.map((words) => folded.match(words)?.length ?? 0);
  const most = Math.max(...counts);
  if (most === 0) return undefined;
  const convention = LEXICONS[counts.indexOf(most)]?.decimalMark;
  if (convention) return convention;
  const [shown, other] = decimalMarksShown(sample);
  return shown && !other ? shown : 'either';
}
