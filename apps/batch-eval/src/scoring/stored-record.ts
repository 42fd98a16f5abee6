import { DecisionSchema } from '@quaestio/contracts';
import { Index, KeyLeewaySchema, leewayOf, Lines } from '@quaestio/contracts/internal';
import { OUTCOMES } from '@quaestio/verifier';
import * as v from 'valibot';
import { keyAsRead } from './answer-texts.js';
import { FaultSchema } from './audit.js';
import { type AnswerRecord, packedRecord } from './record.js';
import { ResultSchema } from './result.js';

const StoredSchema = v.object({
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
  key_as_read: v.nullish(v.string()),
  outcome: v.picklist(OUTCOMES),
  ...ResultSchema.entries,
  faults: v.array(FaultSchema),
  decision: v.optional(DecisionSchema),
  harness: v.optional(
    v.object({
      scorer: v.string(),
      correct: v.nullable(v.boolean()),
      extracted: v.nullable(v.string()),
    }),
  ),
});
type Stored = v.InferOutput<typeof StoredSchema>;

/** A record as a report stores it. */
export const RecordSchema = v.pipe(StoredSchema, v.transform(fromStored));

function fromStored(stored: Stored): AnswerRecord {
  const { id, place, language, category, difficulty, position, faults } = stored;
  const { question, options, expected_answer, expected_option_index } = stored;
  const keyed = { question, options, expected_answer, expected_option_index, ...leewayOf(stored) };
  const item = { id, place, language, category, difficulty, question: keyed };
  return packedRecord({ position, item, faults }, stored, stored);
}

export function toStored(record: AnswerRecord): Stored {
  const { notes } = record;
  return {
    id: record.id,
    position: record.position,
    place: record.place,
    repeat: record.repeat,
    respondent: record.respondent,
    language: record.language,
    category: record.category,
    difficulty: record.difficulty,
    question: record.question,
    options: record.options,
    expected_answer: record.expected_answer,
    expected_option_index: record.expected_option_index,
    ...leewayOf(record),
    key_as_read: keyAsRead(record) || null,
    outcome: record.outcome,
    status: record.status,
    correct: record.correct,
    confidence: record.confidence,
    method: record.method,
    option_index: record.option_index,
    review_reason: record.review_reason,
    latency_ms: record.latency_ms,
    usage: record.usage,
    faults: record.faults,
    decision: record.decision,
    ...notes,
  };
}
