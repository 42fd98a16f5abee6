import { DecisionSchema, type KeyLeeway, type Question } from '@quaestio/contracts';
import {
  acceptedAnswers,
  Index,
  KeyLeewaySchema,
  leewayOf,
  Lines,
  optionLabel,
} from '@quaestio/contracts/internal';
import type { DatasetItem } from '@quaestio/extract';
import { outcomeOf, OUTCOMES } from '@quaestio/verifier';
import * as v from 'valibot';
import { auditAnswer, auditQuestions, type Fault, FaultSchema } from './audit.js';
import { type Notes, PackedNotes } from './notes.js';
import { type Result, ResultSchema } from './result.js';

/** One answer to one question. Every figure of a report derives from its records. */
export const RecordSchema = v.object({
  id: v.string(),
  position: Index,
  place: v.string(),
  repeat: Index,
  respondent: v.nullable(v.string()),
  language: v.string(),
  category: v.string(),
  difficulty: v.string(),
  question: v.string(),
  options: v.nullable(Lines),
  expected_answer: v.nullable(v.string()),
  expected_option_index: v.nullable(Index),
  ...KeyLeewaySchema.entries,
  outcome: v.picklist(OUTCOMES),
  ...ResultSchema.entries,
  faults: v.array(FaultSchema),
  decision: v.optional(DecisionSchema),
});
type StoredRecord = v.InferOutput<typeof RecordSchema>;

export interface AnswerRecord extends Omit<StoredRecord, keyof Notes> {
  notes: PackedNotes;
}

export function fromStored(stored: StoredRecord): AnswerRecord {
  const { grading, explanation, evidence, warnings, ...brief } = stored;
  return Object.assign(brief, { notes: new PackedNotes(stored) });
}

/** A record as it is stored. */
export function recordJson(record: AnswerRecord): string {
  return `${JSON.stringify(record).slice(0, -1)},${record.notes.json().slice(1)}`;
}

/** By their questions' positions, and otherwise as they were. */
export function inOrder<Placed extends { position: number }>(records: readonly Placed[]): Placed[] {
  return records.toSorted((one, other) => one.position - other.position);
}

/** A dataset's question, with its position from 0 and what is wrong with it before any solving. */
export interface SetQuestion {
  id: string;
  question: string;
  position: number;
  item: DatasetItem;
  faults: Fault[];
}

export function describeQuestions(items: readonly DatasetItem[]): SetQuestion[] {
  return auditQuestions(items).map((faults, position) => {
    const item = items[position] as DatasetItem;
    return { id: item.id, question: item.question.question, position, item, faults };
  });
}

export function recordOf(
  { item, position, faults }: SetQuestion,
  result: Result,
  { repeat = 1, respondent = null }: Partial<Pick<AnswerRecord, 'repeat' | 'respondent'>>,
): AnswerRecord {
  const { question } = item;
  const fault = auditAnswer(result, keyText(question), answerText(result));
  return {
    id: item.id,
    position,
    place: item.place,
    repeat,
    respondent,
    language: item.language ?? 'unknown',
    category: item.category ?? 'general',
    difficulty: item.difficulty ?? 'unspecified',
    question: question.question,
    options: question.options ?? null,
    expected_answer: question.expected_answer ?? null,
    expected_option_index: question.expected_option_index ?? null,
    ...leewayOf(question),
    outcome: outcomeOf(result),
    status: result.status,
    correct: result.correct,
    confidence: result.confidence,
    method: result.method,
    answer: result.answer,
    option_index: result.option_index,
    review_reason: result.review_reason,
    latency_ms: result.latency_ms,
    usage: result.usage,
    faults: fault ? [...faults, fault] : faults,
    notes: new PackedNotes(result),
  };
}

/** "B) 36" for an option, and otherwise "36", "36 ± 0.5" or "36 or 37". */
export function keyText(
  key: Pick<Question, 'options' | 'expected_answer' | 'expected_option_index'> & KeyLeeway,
): string {
  const index = key.expected_option_index ?? null;
  const text = index === null ? key.expected_answer : key.options?.[index];
  const main = {
    answer: labelled(index, text ?? null),
    absolute_tolerance: key.absolute_tolerance,
  };
  return [main, ...acceptedAnswers(key)]
    .map(({ answer, absolute_tolerance: margin }) => (margin ? `${answer} ± ${margin}` : answer))
    .join(' or ');
}

export function answerText({
  answer,
  option_index,
}: Pick<Result, 'answer' | 'option_index'>): string {
  return labelled(option_index, answer);
}

function labelled(index: number | null, text: string | null): string {
  return index === null ? (text ?? '') : `${optionLabel(index)}) ${text ?? ''}`.trim();
}
