import type { Decision } from '@quaestio/contracts';
import type { HarnessVerdict } from '@quaestio/extract';
import { type Outcome, outcomeOf } from '@quaestio/verifier';
import { answerText, keyText } from './answer-texts.js';
import { auditAnswer, type Fault } from './audit.js';
import type { Result } from './result.js';
import type { SetQuestion } from './set-question.js';
import { spill } from './spill.js';

/** The wordy part of a result, which no metric reads. */
export interface Notes extends Pick<
  Result,
  'answer' | 'grading' | 'explanation' | 'evidence' | 'warnings'
> {
  harness?: HarnessVerdict | undefined;
}

/** The part that metrics read. */
interface Brief extends Omit<Result, keyof Notes> {
  outcome: Outcome;
  harnessCorrect: boolean | null | undefined;
  decision: Decision | undefined;
  /** Given where they are not just the question's own. */
  faults: Fault[] | undefined;
}

export interface Attempt {
  /** From 1. */
  repeat?: number;
  respondent?: string | null;
  decision?: Decision | undefined;
  harness?: HarnessVerdict | undefined;
}

/** Room for the different answers that a class gives to one question, which are read in turn. */
const RECENT_CHARS = 2 ** 15;
let recent = { chars: 0, notes: new Map<number, Notes>() };

function notesAt(address: number): Notes {
  const known = recent.notes.get(address);
  if (known) return known;
  const text = spill.get(address);
  const notes = JSON.parse(text) as Notes;
  if (recent.chars > RECENT_CHARS) recent = { chars: 0, notes: new Map() };
  recent.chars += text.length;
  recent.notes.set(address, notes);
  return notes;
}

/**
 * One answer to one question. Every figure of a report derives from its records. So that a million
 * fit in memory, each shares its question and its brief with others, and keeps its notes in the spill.
 */
export class AnswerRecord {
  constructor(
    readonly asked: SetQuestion,
    private readonly brief: Brief,
    private readonly address: number,
    readonly respondent: string | null,
    readonly repeat: number,
  ) {}

  /** The same answer, given by another respondent or in another sample. */
  givenAgain(respondent: string | null, repeat = 1): AnswerRecord {
    return new AnswerRecord(this.asked, this.brief, this.address, respondent, repeat);
  }

  get notes(): Notes {
    return notesAt(this.address);
  }

  get id() {
    return this.asked.item.id;
  }
  get position() {
    return this.asked.position;
  }
  get place() {
    return this.asked.item.place;
  }
  get language() {
    return this.asked.item.language ?? 'unknown';
  }
  get category() {
    return this.asked.item.category ?? 'general';
  }
  get difficulty() {
    return this.asked.item.difficulty ?? 'unspecified';
  }
  get question() {
    return this.asked.item.question.question;
  }
  get options() {
    return this.asked.item.question.options ?? null;
  }
  get expected_answer() {
    return this.asked.item.question.expected_answer ?? null;
  }
  get expected_option_index() {
    return this.asked.item.question.expected_option_index ?? null;
  }
  get absolute_tolerance() {
    return this.asked.item.question.absolute_tolerance;
  }
  get accepted_answers() {
    return this.asked.item.question.accepted_answers;
  }
  get faults() {
    return this.brief.faults ?? this.asked.faults;
  }
  get outcome() {
    return this.brief.outcome;
  }
  get status() {
    return this.brief.status;
  }
  get correct() {
    return this.brief.correct;
  }
  get confidence() {
    return this.brief.confidence;
  }
  get method() {
    return this.brief.method;
  }
  get answer() {
    return this.notes.answer;
  }
  get option_index() {
    return this.brief.option_index;
  }
  get review_reason() {
    return this.brief.review_reason;
  }
  get latency_ms() {
    return this.brief.latency_ms;
  }
  get usage() {
    return this.brief.usage;
  }
  get decision() {
    return this.brief.decision;
  }
  /** Undefined where no harness judged the answer. */
  get harnessCorrect() {
    return this.brief.harnessCorrect;
  }
}

export function recordOf(asked: SetQuestion, result: Result, attempt: Attempt): AnswerRecord {
  const isAudited = result.status === 'verified' || result.review_reason !== null;
  const fault = isAudited && auditAnswer(result, keyText(asked.item.question), answerText(result));
  return packedRecord(
    asked,
    { ...result, outcome: outcomeOf(result) },
    attempt,
    fault ? [...asked.faults, fault] : undefined,
  );
}

export function packedRecord(
  asked: SetQuestion,
  result: Result & { outcome: Outcome },
  { repeat = 1, respondent = null, decision, harness }: Attempt,
  faults?: Fault[],
): AnswerRecord {
  const { answer, grading, explanation, evidence, warnings } = result;
  const notes: Notes = { answer, grading, explanation, evidence, warnings, harness };
  const brief = shared({
    outcome: result.outcome,
    status: result.status,
    correct: result.correct,
    confidence: result.confidence,
    method: result.method,
    option_index: result.option_index,
    review_reason: result.review_reason,
    latency_ms: result.latency_ms,
    usage: result.usage,
    harnessCorrect: harness?.correct,
    decision,
    faults,
  });
  return new AnswerRecord(asked, brief, spill.put(JSON.stringify(notes)), respondent, repeat);
}

const briefs = new Map<string, Brief>();
const MOST_SHARED = 10_000;

function shared(brief: Brief): Brief {
  if (brief.latency_ms !== null || brief.faults) return brief;
  const key = JSON.stringify(brief);
  if (!briefs.has(key) && briefs.size < MOST_SHARED) briefs.set(key, brief);
  return briefs.get(key) ?? brief;
}

/** By their questions' positions, and otherwise as they were. */
export function inOrder<Placed extends { position: number }>(records: readonly Placed[]): Placed[] {
  return records.toSorted((one, other) => one.position - other.position);
}
