import type { Decision, Grading, Question } from '@quaestio/contracts';
import { optionLabel } from '@quaestio/contracts/internal';
import type { DatasetItem, GivenResponse } from '@quaestio/extract';
import { type GivenAnswer, gradeAgainstKey, type GradingOptions } from '@quaestio/verifier';
import { verdictOf } from '../marking/decisions.js';
import { gradeChoice, heldToBeWorked } from '../marking/grade-pupil.js';
import { withPupilDoubts } from '../marking/pupil-doubts.js';
import { responseTo } from './responses.js';
import type { Result } from './result.js';

export interface ResponseOptions extends GradingOptions {
  arePupils?: boolean;
  /** By their texts, the question's responses that have been graded already. */
  known?: ReadonlyMap<string, Grading | null> | undefined;
}

const UNKNOWN_ORDER =
  'The answer names an option by its place, and the dataset gives the options no order. Give theirs with --field options=A+B+….';

/** A response that is absent or blank is unanswered. */
export function gradeResponse(
  item: DatasetItem,
  given: GivenResponse | undefined,
  options: ResponseOptions,
  decision?: Decision,
): Result {
  const { answer, option_index } = responseTo(item.question, given);
  const grading = overruled(gradingOf(item, given, options), item, decision);
  const failure = answer === null ? given?.failure : undefined;
  return {
    status: answer === null ? 'needs_review' : 'answered',
    correct: grading && grading.verdict === 'equivalent',
    confidence: given?.confidence ?? null,
    method: 'given_response',
    answer,
    option_index,
    review_reason: failure === undefined ? null : 'provider_failure',
    grading,
    explanation: null,
    evidence: null,
    warnings: given?.failure === undefined ? [] : [given.failure],
    latency_ms: null,
    usage: null,
  };
}

function gradingOf(
  item: DatasetItem,
  given: GivenResponse | undefined,
  { known, arePupils, mode, form, places }: ResponseOptions,
): Grading | null {
  const response = responseTo(item.question, given);
  const wanted = { mode, places, form: item.form ?? form };
  if (item.isUnordered) return gradeInAnyOrder(item.question, response, wanted);
  const byVerifier = () =>
    known?.get(given?.text ?? '') ?? gradeAgainstKey(item.question, response, wanted);
  if (!arePupils)
    return item.isLabelled ? gradeByLabel(item.question, response, wanted) : byVerifier();
  const byChoice = gradeChoice(item, response);
  const grading = byChoice ?? byVerifier();
  if (!grading) return null;
  const held = byChoice ?? heldToBeWorked(grading, item, response, wanted);
  return withPupilDoubts(held, item.question, response.answer);
}

/** An option that reads "A" must not be taken for the model's choice of the first. */
function gradeByLabel(
  question: Question,
  response: GivenAnswer,
  wanted: GradingOptions,
): Grading | null {
  const options = question.options?.map((option, index) =>
    /^[a-z]$/i.test(option) ? `${optionLabel(index)}) ${option}` : option,
  );
  return gradeAgainstKey({ ...question, options }, response, wanted);
}

/** The respondent saw the options in an order that we do not know, so only what holds in all of them counts. */
function gradeInAnyOrder(
  question: Question,
  response: GivenAnswer,
  wanted: GradingOptions,
): Grading | null {
  const options = question.options ?? [];
  const key = options[question.expected_option_index ?? 0] ?? '';
  const wrong = options.toSpliced(question.expected_option_index ?? 0, 1);
  const gradings = options.map((_option, index) =>
    gradeAgainstKey(
      { ...question, options: wrong.toSpliced(index, 0, key), expected_option_index: index },
      response,
      wanted,
    ),
  );
  const own = gradings[question.expected_option_index ?? 0];
  if (!own || gradings.every((grading) => grading?.verdict === own.verdict)) return own ?? null;
  return { verdict: 'undecided', extracted_answer: own.extracted_answer, reason: UNKNOWN_ORDER };
}

function overruled(
  grading: Grading | null,
  { question }: DatasetItem,
  decision?: Decision,
): Grading | null {
  const verdict = decision && verdictOf(decision, question.points ?? 1);
  if (!grading || !verdict) return grading;
  const reason = `The teacher decided. The grader had said: ${grading.reason}`;
  return { verdict, extracted_answer: grading.extracted_answer, reason };
}
