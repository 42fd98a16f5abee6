import { type DecimalMark, type Expr, itemAt, parseNotation, print } from '@quaestio/math';
import { ifWithinBudget, startOf } from '../checking/exercise.js';
import { answered, finishedFrom } from '../checking/finishing.js';
import { ifPossible } from '../checking/line.js';
import { applies } from '../core/operation.js';
import { FAULTY_RULES, faultyLines, type FaultyRule } from '../mistakes/faulty-rules.js';
import { SLIPS } from '../mistakes/slips.js';
import type { Answered } from '../proof/answer.js';
import { prove } from '../proof/prove.js';
import type { Solved } from '../proof/readings.js';
import type { Entry } from '../steps/step.js';
import { typeset } from '../steps/typeset.js';
import { markOf } from '../steps/worded.js';
import { factored } from '../topics/algebra/factors.js';
import { isBelievable, isOfLikeKind, isTidy, nearMisses } from './plausibility.js';
import { Random } from './random.js';
import { printedAnswer, type Variant } from './variants.js';

export interface Option {
  text: string;
  /** The faulty rule that leads to it; null for the right answer. */
  mistake: string | null;
}

type Rule = Pick<FaultyRule, 'name' | 'apply'>;

const PLACES_TRIED = 4;
const LINES_TRIED = 5;

/** The lines of the prover's own working, at any of which a pupil may go wrong. */
function linesIn(entries: readonly Entry[]): Expr[] {
  return entries.flatMap((entry) => {
    const steps = 'lesson' in entry ? (ifWithinBudget(() => ifPossible(entry.lesson)) ?? []) : [];
    const lines = steps.flatMap(({ after }) => (after.kind === 'value' ? [] : after));
    return 'lesson' in entry ? lines : linesIn(entry.substeps);
  });
}

/** The answers that come of making one mistake, and doing all else right. */
function* answersBy(rule: Rule, solved: Solved, lines: Expr[]): Iterable<Answered | undefined> {
  const { problem, dialect } = solved;
  const exercise = { solved, start: startOf(problem) };
  const made = (line: Expr) =>
    (ifPossible(() => faultyLines(line, rule)) ?? []).slice(0, PLACES_TRIED);
  for (const subject of made(problem.subject)) yield answered({ ...problem, subject }, dialect);
  for (const fact of problem.facts) {
    for (const changed of made(fact))
      yield answered(
        { ...problem, facts: problem.facts.map((one) => (one === fact ? changed : one)) },
        dialect,
      );
  }
  const opening = exercise.start.kind === 'value' ? [exercise.start.expression] : [];
  for (const line of [...opening, ...lines].flatMap(made))
    yield finishedFrom(line, exercise, dialect);
}

/** A wrong factorisation is one that looks right, and not the right one of something else. */
function misfactored(answer: Expr, rule: Rule, mark: DecimalMark): string[] {
  const isSmall = rule.name.startsWith('sign') || rule.name === 'miscounted';
  return (isSmall ? faultyLines(answer, rule) : []).map((line) => print(line, mark)).filter(isTidy);
}

/** Known mistakes come first, then slips that fit any line, and last the answer a little off. */
function* wrongAnswers(variant: Variant): Iterable<Option> {
  const { solved, proof } = variant;
  const mark = markOf(solved.dialect.language);
  const right = solved.solution.text(mark);
  const lines = linesIn(solved.working.steps).slice(0, LINES_TRIED);
  const product =
    applies(solved.problem.subject, factored) &&
    ifPossible(() => parseNotation(proof.answer, { decimalMark: '.' }));
  function* textsBy(rule: Rule): Iterable<string> {
    if (product) yield* misfactored(product, rule, mark);
    else for (const one of answersBy(rule, solved, lines)) if (one) yield one.solution.text(mark);
  }
  for (const rule of [...FAULTY_RULES, ...SLIPS]) {
    for (const text of textsBy(rule)) {
      const isFit = !SLIPS.includes(rule) || isBelievable(text, right, variant);
      if (isFit && isOfLikeKind(text, right, variant)) yield { text, mistake: rule.name };
    }
  }
  for (const text of nearMisses(right)) yield { text, mistake: 'miscounted' };
}

/** So many options in random order, of which the prover proves just one right; or undefined if there are too few. */
export function optionsFor(variant: Variant, count: number, random: Random): Option[] | undefined {
  const { question } = variant;
  const options: Option[] = [{ text: printedAnswer(variant), mistake: null }];
  const isProvedAmong = (all: Option[]) => {
    const proof = prove({ question, options: all.map(({ text }) => text) });
    return proof.kind === 'proved' && proof.option_index === 0;
  };
  const tried = new Set(options.map(({ text }) => text));
  // Different mistakes teach more, so a second answer by the same one waits its turn.
  const waiting: Option[] = [];
  const offer = (option: Option) => {
    if (options.length < count && isProvedAmong([itemAt(options, 0), option])) options.push(option);
  };
  for (const { text, mistake } of wrongAnswers(variant)) {
    const option = { text: typeset(text), mistake };
    if (tried.has(option.text)) continue;
    tried.add(option.text);
    if (options.some((other) => other.mistake === mistake)) waiting.push(option);
    else offer(option);
    if (options.length === count) break;
  }
  waiting.forEach(offer);
  return options.length === count ? random.shuffled(options) : undefined;
}
