import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { FormQuestion, Refusal, SessionStatus, Turn, TurnRequest } from '@quaestio/contracts';
import { FORM_LIMITS } from '@quaestio/contracts/internal';
import { openUntil } from '../design/timetable.js';
import type { Desk } from '../desk.js';
import { read, type Reading } from '../reading/reading.js';
import type { Upload } from '../reading/upload.js';
import {
  answersOf,
  putAnswer,
  putFollowUp,
  removeAnswer,
  type StoredAnswer,
} from '../store/answers.js';
import { logEvent } from '../store/events.js';
import type { Scope } from '../store/scope.js';
import {
  ranOutOfTime,
  type Session,
  type SessionState,
  statusOf,
  updateSession,
} from '../store/sessions.js';
import { type Examined, SKIPPED } from './examine.js';
import { nextQuestion, pendingFollowUp, standings } from './route.js';

export type Answering = TurnRequest & { question_id: number };
type Result = Partial<Pick<Turn, 'accepted' | 'value' | 'duplicate' | 'error' | 'warnings'>>;

const LOGGED_CHARS = 200;

const ENDINGS: Record<Exclude<SessionStatus, 'active'>, string> = {
  completed: 'This session is complete, and takes no more answers.',
  blocked: `This session was blocked by ${FORM_LIMITS.refusals} refused answers in a row. Start a new one.`,
  expired: 'This session was idle too long, or its form was edited. Start a new one.',
};

const TIME_IS_UP = "This session's time is up, or its form has closed. Its answers are kept.";

/** A session for the length of one transaction: the rules by which it takes an answer. */
export class Sitting {
  answers: StoredAnswer[];
  /** The file of an answer that was changed, to remove once the change is on disk. */
  replacedFile: string | undefined;

  constructor(
    private readonly scope: Scope,
    private readonly desk: Pick<Desk, 'files' | 'idleMinutes'>,
    private readonly questions: readonly FormQuestion[],
    public session: Session,
  ) {
    this.answers = answersOf(scope, session.id);
  }

  /** Where the session stands, with what came of this call. */
  turn(result: Result = {}): Turn {
    const status = statusOf(this.session, this.scope.now);
    return {
      session_token: this.session.token,
      status,
      es_prueba: Boolean(this.session.is_test),
      accepted: null,
      value: null,
      duplicate: false,
      error: null,
      next_question: status === 'active' ? nextQuestion(this.questions, this.answers) : null,
      warnings: [],
      ...result,
    };
  }

  answer(request: Answering, examined: Reading<Examined>): Turn {
    const { is_revisable } = this.session;
    const isCleared = !examined.ok && examined.refusal.code === 'answer_value_required';
    const reading = is_revisable && isCleared ? read(SKIPPED) : examined;
    const earlier = this.answers.find(
      ({ question_id, is_dynamic, answered_at }) =>
        question_id === request.question_id &&
        is_dynamic === Boolean(request.is_dynamic) &&
        answered_at !== null,
    );
    // Before all else: the reply to a session's last answer can be lost too.
    const isRetyped =
      is_revisable && !isDeepStrictEqual(earlier?.typed, request.answer_value ?? null);
    if (earlier && reading.ok && isSame(earlier, reading.value) && !isRetyped) {
      this.log(request, 'duplicate');
      return this.turn({ accepted: true, value: earlier.value, duplicate: true });
    }
    const status = statusOf(this.session, this.scope.now);
    if (status !== 'active') {
      const message = ranOutOfTime(this.session, this.scope.now) ? TIME_IS_UP : ENDINGS[status];
      const error: Refusal = { code: `session_${status}`, message };
      return this.turn({ accepted: false, error });
    }
    const obstacle =
      earlier && !is_revisable ? this.alreadyAnswered(request) : this.unavailable(request);
    if (obstacle) return this.refuse(request, obstacle);
    if (!reading.ok) return this.refuse(request, reading.refusal);
    if (earlier) this.withdraw(earlier);
    return this.store(request, reading.value, earlier ? 'changed' : undefined);
  }

  handIn(): void {
    this.end('completed');
  }

  /** It reopens a session that its last answer completed. Left unanswered, that one is complete. */
  askFollowUp(about: number, question: string): void {
    putFollowUp(this.scope, this.session.id, about, question);
    this.answers = answersOf(this.scope, this.session.id);
    this.update({ open_until: this.renewal() });
  }

  private alreadyAnswered({ question_id }: Answering): Refusal {
    const hasFollowUp = pendingFollowUp(this.answers)?.question_id === question_id;
    const hint = hasFollowUp ? ' To answer its follow-up, set is_dynamic.' : '';
    const message = `Question ${question_id} has another answer, which cannot be changed.${hint}`;
    return { code: 'already_answered', message };
  }

  private unavailable({ question_id, is_dynamic }: Answering): Refusal | undefined {
    const code = 'question_not_available';
    if (is_dynamic) {
      if (pendingFollowUp(this.answers)?.question_id === question_id) return undefined;
      return { code, message: `No follow-up to question ${question_id} is waiting.` };
    }
    const standing = standings(this.questions, this.answers).get(question_id);
    if (standing !== 'waiting' && standing !== 'ruled_out') return undefined;
    return { code, message: `Question ${question_id} depends on an answer that was not given.` };
  }

  private refuse(request: Answering, error: Refusal): Turn {
    const given = JSON.stringify(request.attachment_name || (request.answer_value ?? null));
    this.log(request, error.code, `${error.message} Given: ${given.slice(0, LOGGED_CHARS)}`);
    const refusals = this.session.refusals + 1;
    // A pupil's slips in typing must not end a quiz.
    const goesOn = refusals < FORM_LIMITS.refusals || this.session.is_revisable;
    if (goesOn) this.update({ refusals, open_until: this.renewal() });
    else this.end('blocked');
    return this.turn({ accepted: false, error });
  }

  private withdraw(answer: StoredAnswer): void {
    removeAnswer(this.scope, this.session.id, answer.question_id);
    this.answers = this.answers.filter((each) => each !== answer);
    this.replacedFile = answer.attachment?.file;
  }

  private store(request: Answering, examined: Examined, outcome?: 'changed'): Turn {
    const { value, assessment, upload } = examined;
    const { question_id } = request;
    const answer = {
      question_id,
      is_dynamic: Boolean(request.is_dynamic),
      typed: request.answer_value ?? null,
      value,
      assessment,
      attachment: upload ? this.keep(question_id, upload) : null,
    };
    putAnswer(this.scope, this.session.id, answer);
    this.log(request, outcome ?? (value === null ? 'skipped' : 'accepted'));
    // Reading them again would be the dearest part of a turn. A follow-up fills the last row.
    const asked = answer.is_dynamic ? this.answers.pop()?.follow_up_question : null;
    this.answers.push({
      ...answer,
      follow_up_question: asked ?? null,
      answered_at: this.scope.now,
    });
    const isOver = !this.session.is_revisable && !nextQuestion(this.questions, this.answers);
    if (isOver) this.end('completed');
    else this.update({ refusals: 0, open_until: this.renewal() });
    return this.turn({ accepted: true, value });
  }

  private keep(questionId: number, { name, extension, mime, bytes, sha256 }: Upload) {
    // A file that is being replaced must outlast a crash before the commit.
    const version = this.session.is_revisable ? `-${randomUUID()}` : '';
    const file = `question-${questionId}${version}.${extension}`;
    this.desk.files.write(this.session.folder, file, bytes);
    return { file, name, mime, size: bytes.length, sha256 };
  }

  private end(outcome: 'completed' | 'blocked'): void {
    // Only a follow-up was left, and no refusal undoes the answers before it.
    if (this.session.outcome === 'completed') return this.update({ open_until: null });
    this.update({ outcome, open_until: null, refusals: 0 });
    logEvent(this.scope, this.session.id, { kind: 'session', outcome });
  }

  private update(change: Partial<SessionState>): void {
    this.session = updateSession(this.scope, this.session, { ...this.session, ...change });
  }

  private renewal(): string {
    return openUntil(this.scope.now, this.desk.idleMinutes, this.session.deadline);
  }

  private log({ question_id, is_dynamic }: Answering, outcome: string, note?: string): void {
    const detail = [is_dynamic && 'Follow-up.', note].filter(Boolean).join(' ') || null;
    logEvent(this.scope, this.session.id, { kind: 'validation', outcome, question_id, detail });
  }
}

function isSame(earlier: StoredAnswer, { value, upload }: Examined): boolean {
  return isDeepStrictEqual(earlier.value, value) && earlier.attachment?.sha256 === upload?.sha256;
}
