import type { Language } from '@quaestio/contracts';
import {
  type Choose,
  everyReading,
  type Expr,
  fail,
  isCall,
  MathError,
  print,
  type Reading,
} from '@quaestio/verifier/internal';
import { LEXICONS } from '../lexicon/lexicons.js';
import { likelyLanguages } from '../lexicon/vocabulary.js';
import type { Dialect } from '../reading/input.js';
import { readOption, readQuestion } from '../reading/read.js';
import { answer, type Answered } from './answer.js';
import { expressionsOf, interpret, type Interpretation } from './interpret.js';
import {
  type Candidate,
  isAboutOtherOptions,
  judgeOptions,
  type Verdict,
} from './judge-options.js';

export interface Solved extends Answered {
  kind: 'solved';
  dialect: Dialect;
  verdict: Verdict | undefined;
}

/** `senseless` is a way of reading that turned out not to be one; `unsolved` is a real one that we cannot answer. */
export type Attempt = Solved | { kind: 'senseless' | 'unsolved'; reason: string };

/** Reads and solves the question in every way that it can be read. */
export function attemptEveryReading(stem: string, options: readonly string[]): Reading<Attempt>[] {
  const inStem = likelyLanguages(stem);
  const inAll = inStem.length === 1 ? inStem : likelyLanguages([stem, ...options].join(' '));
  const agreed = inAll.filter((language) => inStem.includes(language));
  const [first, ...others] = inStem.length === 0 ? inAll : agreed.length > 0 ? agreed : inStem;
  return everyReading((choose) => {
    const language: Language =
      first && others.length > 0
        ? choose('the language is unclear', [first, ...others])
        : (first ?? 'en');
    // Bare notation belongs to no language, and so follows no convention.
    const decimalMark = first && LEXICONS[language].decimalMark;
    try {
      return attempt(stem, options, { language, decimalMark, choose });
    } catch (error) {
      if (!(error instanceof MathError) || error.failure === 'budget') throw error;
      return {
        kind: error.failure === 'notation' ? 'senseless' : 'unsolved',
        reason: error.message,
      };
    }
  });
}

function attempt(stem: string, optionTexts: readonly string[], dialect: Dialect): Solved {
  const interpretation = chooseInterpretation(stem, optionTexts.length > 0, dialect);
  const options = optionTexts.map((text) => readCandidate(text, dialect));
  const answered = answer(interpretation, {
    lexicon: LEXICONS[dialect.language],
    choose: dialect.choose,
    options: () => optionsAsValues(options),
    stem,
  });
  if (options.length === 0 && answered.solution.needsOptions)
    fail('unsupported', answered.solution.needsOptions);
  return {
    kind: 'solved',
    ...answered,
    dialect,
    verdict: options.length > 0 ? judgeOptions(options, answered) : undefined,
  };
}

function chooseInterpretation(stem: string, hasOptions: boolean, dialect: Dialect): Interpretation {
  const { values, unread } = readQuestion(stem, dialect);
  const surroundings = { hasOptions, endsInQuestionMark: /\?\s*$/.test(stem) };
  const distinct = new Map<string, Interpretation>();
  let objection = unread;
  for (const clauses of values) {
    try {
      const interpretation = interpret(clauses, surroundings);
      distinct.set(values.length > 1 ? fingerprint(interpretation) : '', interpretation);
    } catch (error) {
      if (!(error instanceof MathError) || error.failure !== 'notation') throw error;
      objection = error.message;
    }
  }
  const [first, ...others] = distinct.values();
  if (!first) return fail('notation', objection);
  return pickOne(dialect.choose, first, others);
}

function pickOne(choose: Choose, first: Interpretation, others: Interpretation[]): Interpretation {
  return others.length === 0
    ? first
    : choose('its words can be grouped in more than one way', [first, ...others]);
}

function fingerprint(interpretation: Interpretation): string {
  const { task, unknowns, domain, wanted } = interpretation;
  const forms = Object.entries(wanted).map(([key, value]: [string, unknown]) =>
    key === 'unit' || key === 'step' ? print(value as Expr) : `${key} ${String(value)}`,
  );
  return [
    task,
    ...unknowns,
    domain,
    ...forms,
    ...expressionsOf(interpretation).map((expr) => print(expr)),
  ].join('|');
}

export function readCandidate(text: string, dialect: Dialect): Candidate {
  try {
    const { values } = readOption(text, dialect);
    // "9 and 3 over 5" is one number, not two.
    const isMixed = values.some((value) => isCall(value, 'mixed'));
    return isMixed ? values.filter(({ kind }) => kind !== 'list') : values;
  } catch (error) {
    if (error instanceof MathError && error.failure === 'notation') return [];
    throw error;
  }
}

function optionsAsValues(options: readonly Candidate[]): Expr[] {
  if (options.length === 0) fail('notation', 'the question has no options to choose from');
  return options
    .filter((option) => !isAboutOtherOptions(option))
    .map((option) => {
      const [only, ...others] = option.filter((reading) => reading.kind !== 'list');
      return only && others.length === 0
        ? only
        : fail('unsupported', 'an option could not be read as one value');
    });
}
