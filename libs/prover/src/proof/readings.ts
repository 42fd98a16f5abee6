import { type Language, LANGUAGES } from '@quaestio/contracts';
import {
  DECIMAL_MARKS,
  everyReading,
  type Expr,
  fail,
  isCall,
  MathError,
  print,
  type Reading,
  unless,
} from '@quaestio/math';
import type { Dialect } from '../grammar/dialect.js';
import { isSame } from '../grammar/parser.js';
import { worded } from '../steps/worded.js';
import { hasSymbol } from '../values/terms.js';
import { type Answered, answerProblem } from './answer.js';
import { interpret, withOperations } from './interpret.js';
import {
  type Candidate,
  isAboutOtherOptions,
  judgeOptions,
  requireOptionsAsNamed,
  type Verdict,
} from './judge-options.js';
import { expressionsOf, type TypedProblem } from './problem.js';
import { languagesOf, readReply } from './read.js';
import { readExercise } from './rewordings.js';

export interface Solved extends Answered {
  kind: 'solved';
  dialect: Dialect;
  verdict: Verdict | undefined;
}

/** `senseless` is a way of reading that turned out not to be one; `unsolved` is a real one that we cannot answer. */
export type Attempt = Solved | { kind: 'senseless' | 'unsolved'; reason: string };

/** Reads and solves the question in every way that it can be read. */
export function attemptEveryReading(
  stem: string,
  options: readonly string[],
  ifWordless: Language = 'en',
): Reading<Attempt>[] {
  const inStem = languagesOf(stem);
  const inAll = inStem.length === 1 ? inStem : languagesOf([stem, ...options].join(' '));
  const agreed = inAll.filter((language) => inStem.includes(language));
  const [first, ...others] = inStem.length === 0 ? inAll : agreed.length > 0 ? agreed : inStem;
  return everyReading((choose) => {
    const language: Language =
      first && others.length > 0
        ? choose('the language is unclear', [first, ...others])
        : (first ?? ifWordless);
    // Bare notation belongs to no language, and so follows no convention.
    const decimalMark = first && DECIMAL_MARKS[language];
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

/** "Evaluate 2x + 1", with nothing said of x. */
const lacksValues = ({ task, subject, facts }: TypedProblem) =>
  task === 'value' && facts.length === 0 && subject.kind === 'binary' && hasSymbol(subject);

/** "Solve:", with no equation. */
const lacksEquations = (problem: TypedProblem) =>
  problem.task === 'solve' && !expressionsOf(problem).some(hasSymbol);

/** True if no language reads a whole question in it, so that its items can be no options. */
export function asksNothing(stem: string, items: readonly string[]): boolean {
  const itemsAreValues = items.every((item) => /^\$?\p{L} ?=/u.test(item));
  const itemsAreSolved = items.every((item) => /^\$?\p{L} ?[<>≤≥]=? ?-?[\d.,/]+\$?$/u.test(item));
  const lacks = (problem: TypedProblem) =>
    itemsAreValues ? lacksValues(problem) : !itemsAreSolved && lacksEquations(problem);
  const asks = (language: Language) =>
    everyReading((choose) => {
      const dialect = { language, decimalMark: DECIMAL_MARKS[language], choose };
      const problem = unless(['notation'], () => chooseProblem(stem, true, dialect));
      return problem !== undefined && !lacks(problem);
    }).some(({ result }) => result);
  const languages = languagesOf(stem);
  const mayAsk = (language: Language) => unless(['unsupported'], () => asks(language)) ?? true;
  return !(languages.length > 0 ? languages : LANGUAGES).some(mayAsk);
}

function attempt(stem: string, optionTexts: readonly string[], dialect: Dialect): Solved {
  const problem = chooseProblem(stem, optionTexts.length > 0, dialect);
  const options = optionTexts.map((text) => readCandidate(text, dialect));
  requireOptionsAsNamed(options, problem.optionKinds);
  const answered = answerProblem(problem, {
    ...dialect,
    options: () => optionsAsValues(options),
    stem,
  });
  if (options.length === 0 && answered.solution.needsOptions)
    fail('unsupported', answered.solution.needsOptions);
  const verdict = options.length > 0 ? judgeOptions(options, answered) : undefined;
  return { kind: 'solved', ...answered, dialect, verdict };
}

function chooseProblem(stem: string, hasOptions: boolean, dialect: Dialect): TypedProblem {
  const { values, unread } = readExercise(stem, dialect);
  const surroundings = { ...dialect, hasOptions, endsInQuestionMark: /\?\s*$/.test(stem) };
  const distinct: TypedProblem[] = [];
  let objection = unread;
  for (const clauses of values) {
    try {
      const problem = interpret(clauses, surroundings);
      if (!distinct.some((other) => isSameProblem(other, problem))) distinct.push(problem);
    } catch (error) {
      if (!(error instanceof MathError) || error.failure !== 'notation') throw error;
      objection = error.message;
    }
  }
  const [first, ...others] = distinct;
  if (!first) return fail('notation', objection);
  return others.length === 0
    ? first
    : dialect.choose('its words can be grouped in more than one way', [first, ...others]);
}

function isSameProblem(a: TypedProblem, b: TypedProblem): boolean {
  const gist = (problem: TypedProblem) => [
    problem.task,
    problem.unknowns,
    problem.wanted,
    problem.optionKinds,
    expressionsOf(problem).map(
      (expr) => print(expr) + worded(expr, { language: 'en', glossary: new Map() }),
    ),
  ];
  return isSame(gist(a), gist(b));
}

export function readCandidate(text: string, dialect: Dialect): Candidate {
  const read = () => readReply(text, dialect).values.map((value) => withOperations(value, dialect));
  const values = unless(['notation'], read) ?? [];
  // "9 and 3 over 5" is one number, not two.
  const isMixed = values.some((value) => isCall(value, 'mixed'));
  return isMixed ? values.filter(({ kind }) => kind !== 'list') : values;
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
