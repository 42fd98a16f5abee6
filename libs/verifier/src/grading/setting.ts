import type { AnswerForm, GradingRequest } from '@quaestio/contracts';
import { type DecimalMark, decimalMarksShown } from '@quaestio/math';
import { type Counted, countedIn, formsIn, placesIn } from './question/asked.js';
import type { Readings } from './reading/answer.js';
import { Vocabulary } from './vocabulary.js';
import { asWord, containing, foldInPlace, LEXICONS } from './words.js';

/** The same fields of a request outrank these. */
export interface GradingOptions {
  /** `strict` is exact and case-sensitive: no rounding, tolerance, missing unit or doubtful reading. */
  mode?: 'tolerant' | 'strict';
  /** The form wanted of the answer. By default it is the one that the question names. */
  form?: AnswerForm;
  /** How many decimal places the answer must be rounded to. */
  places?: number;
}

const REQUESTS = {
  order: containing('asksOrder'),
  set: containing('asksSet'),
  rounding: containing('asksRounding'),
  antiderivative: new RegExp(`${containing('asksAntiderivative').source}|∫|\\\\int\\b`),
  angle: containing('angle'),
  base: containing('asksBase'),
  percent: new RegExp(`${containing('percent').source}|%`),
};

/** `either` is a language with no convention; undefined, that the language is not known. */
type Convention = DecimalMark | 'either' | undefined;

/** What the question and the caller say about how to compare. */
export interface Setting {
  isStrict: boolean;
  /** What the caller demands, whatever the key is like. */
  demanded: Pick<GradingOptions, 'form' | 'places'>;
  tolerance: number | undefined;
  /** It is part of the key, so it holds in strict mode too. */
  absoluteTolerance: number | undefined;
  question: string;
  asks: (request: keyof typeof REQUESTS) => boolean;
  counted: () => Counted;
  namedForms: () => AnswerForm[];
  places: () => number | undefined;
  vocabulary: Vocabulary;
  /** What has been read so far, since one text may be compared several times. */
  read: Map<string, Readings>;
  /** The convention of the question's language. */
  decimalMark: () => Convention;
  /** That of the words in the two answers, which is weaker evidence. */
  answersMark: () => Convention;
}

const COMMON_WORDS = LEXICONS.map(({ common }) => new RegExp(asWord(common), 'g'));
const LANGUAGE_SAMPLE = 1000;
const LONGEST_LENDER = 2000;

/** With no question, the words of a long response's first half stand in for those that it had. */
const workingIn = (response: string) =>
  response.length < LANGUAGE_SAMPLE / 4
    ? ''
    : response.slice(0, Math.min(response.length / 2, LONGEST_LENDER));

function lazily<Value>(make: () => Value): () => Value {
  let made: { value: Value } | undefined;
  return () => (made ??= { value: make() }).value;
}

export function settingOf(request: GradingRequest, options: GradingOptions): Setting {
  const question = request.question ?? '';
  const isStrict = (request.mode ?? options.mode) === 'strict';
  const demanded = { form: request.form ?? options.form, places: request.places ?? options.places };
  const folded = lazily(() => foldInPlace(question));
  return {
    isStrict,
    demanded,
    tolerance: isStrict ? undefined : (request.tolerance ?? undefined),
    absoluteTolerance: request.absolute_tolerance ?? undefined,
    question,
    asks: (name) => question !== '' && REQUESTS[name].test(folded()),
    counted: lazily(() => countedIn(question)),
    namedForms: lazily(() => formsIn(folded())),
    places: lazily(() => demanded.places ?? placesIn(folded())),
    vocabulary: new Vocabulary(() =>
      [
        question || workingIn(request.proposed_answer),
        request.expected_answer.slice(-LONGEST_LENDER),
        ...(request.options ?? []),
      ].join(' '),
    ),
    read: new Map(),
    decimalMark: lazily(() => conventionOf(question)),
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
