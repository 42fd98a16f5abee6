import {
  type AdaptedQuestion,
  type CallOptions,
  type Draft,
  type DraftRequest,
  DraftRequestSchema,
  type Form,
  type FormList,
  type Ledger,
  parseInput,
  type PublicVisit,
  type Question,
  type SavedForm,
  type SaveFormRequest,
  SaveFormRequestSchema,
  type SessionFilter,
  SessionFilterSchema,
  type SessionList,
  type SessionReport,
  type SessionRequest,
  SessionRequestSchema,
  type SessionSummary,
  type Turn,
  type TurnRequest,
  TurnRequestSchema,
  type ViewFormRequest,
  ViewFormRequestSchema,
} from '@quaestio/contracts';
import { FormName, integerBetween } from '@quaestio/contracts/internal';
import * as v from 'valibot';
import { adaptExam } from './design/adapt-exam.js';
import { type Lifecycle, lifecycleAt } from './design/lifecycle.js';
import { makeVariants } from './design/make-variants.js';
import { saveForm } from './design/save-form.js';
import { listForms, viewForm } from './design/view-form.js';
import type { Desk } from './desk.js';
import { draftQuestions } from './drafting/draft-questions.js';
import { admit } from './interview/admit.js';
import { takeTurn } from './interview/take-turn.js';
import { gradeForm, gradePending } from './marks/grade-pending.js';
import { type Marking, markingAt } from './marks/marking.js';
import { disprovedKeyWarnings, proveKeys } from './quiz/prove-keys.js';
import { newToken, sessionTokenOf } from './respondent/token.js';
import { exportCsv } from './results/csv.js';
import {
  listSessions,
  locateAttachment,
  reportSession,
  summarizeSession,
} from './results/sessions.js';
import { requireForm } from './store/forms.js';
import { ledgerOf, putBalance } from './store/ledger.js';
import type { Scope } from './store/scope.js';
import { removeSession, requireSession } from './store/sessions.js';

/**
 * One owner's forms. What is missing rejects with an `InputError`, and what is another owner's is
 * missing. A store that cannot be used rejects with a `StorageError`.
 */
export interface Forms extends Lifecycle, Marking {
  /** Has the model write questions, or refine those of a draft. */
  draft(request: DraftRequest, options?: CallOptions): Promise<Draft>;
  /** Turns the questions that were read from an exam or a bank into a form's. It saves nothing. */
  adapt(questions: readonly Question[]): Promise<AdaptedQuestion[]>;
  /** Saves a new form, or edits the one that `slug` names. */
  save(request: SaveFormRequest, options?: CallOptions): Promise<SavedForm>;
  list(): Promise<FormList>;
  view(request: ViewFormRequest): Promise<Form>;
  /** A refused answer is a result with an `error`. An accepted one is on disk. */
  answer(request: TurnRequest, options?: CallOptions): Promise<Turn>;
  /** Starts a test session for the form's page, which its token opens even while the form is private. */
  startTest(slug: string): Promise<PublicVisit>;
  listSessions(filter?: SessionFilter): Promise<SessionList>;
  summarize(request: SessionRequest): Promise<SessionSummary>;
  report(request: SessionRequest): Promise<SessionReport>;
  exportCsv(slug: string): Promise<string>;
  /** `name` has no folder or control character, and `mime` is a bare type. Both are the sender's word. */
  readAttachment(
    sessionToken: string,
    questionId: number,
  ): Promise<{ name: string; mime: string; bytes: Uint8Array }>;
  /** With its answers, log and files. The ledger keeps what it cost. */
  deleteSession(sessionToken: string): Promise<void>;
  ledger(): Promise<Ledger>;
  /** The tokens that may be spent from now on, or null for no limit. */
  setBalance(tokens: number | null): Promise<void>;
}

const BalanceSchema = v.nullable(integerBetween(0, Number.MAX_SAFE_INTEGER));

export function formsAt(desk: Desk): Forms {
  const token = (given: string) => parseInput(FormName, given, 'session_token');
  async function ofSession<Result>(
    input: SessionRequest,
    tell: (scope: Scope, request: SessionRequest) => Result,
  ) {
    const request = parseInput(SessionRequestSchema, input);
    const graded = await gradePending(desk, (scope) => [requireSession(scope, request)]);
    return graded.read((scope) => tell(scope, request));
  }
  return {
    ...lifecycleAt(desk),
    ...markingAt(desk),
    draft: async (request, options = {}) =>
      draftQuestions(desk, parseInput(DraftRequestSchema, request), options),
    adapt: async (questions) => adaptExam(questions),
    save: async (request, options = {}) =>
      save(desk, parseInput(SaveFormRequestSchema, request), options),
    list: () => desk.read(listForms),
    view: (request) =>
      desk.read((scope) => viewForm(scope, parseInput(ViewFormRequestSchema, request))),
    answer: async (request, options = {}) =>
      takeTurn(desk, parseInput(TurnRequestSchema, request), options),
    startTest: (slug) =>
      desk.write((scope) => startTest(scope, desk, parseInput(FormName, slug, 'slug'))),
    listSessions: (filter = {}) =>
      desk.read((scope) => listSessions(scope, parseInput(SessionFilterSchema, filter))),
    summarize: (request) => ofSession(request, summarizeSession),
    report: (request) => ofSession(request, reportSession),
    async exportCsv(slug) {
      const graded = await gradeForm(desk, parseInput(FormName, slug, 'slug'));
      return graded.read((scope) => exportCsv(scope, slug));
    },
    async readAttachment(sessionToken, questionId) {
      const { folder, file, name, mime } = await desk.read((scope) =>
        locateAttachment(scope, token(sessionToken), questionId),
      );
      return { name, mime, bytes: await desk.files.read(folder, file) };
    },
    deleteSession: (sessionToken) =>
      desk.write((scope) => {
        const session = requireSession(scope, { session_token: token(sessionToken) });
        removeSession(scope, session);
        // Before the commit: after a crash, the session is still there to be deleted again.
        desk.files.remove(session.folder);
      }),
    ledger: () => desk.read(ledgerOf),
    setBalance: (tokens) =>
      desk.write((scope) => putBalance(scope, parseInput(BalanceSchema, tokens, 'balance'))),
  };
}

async function save(desk: Desk, request: SaveFormRequest, call: CallOptions): Promise<SavedForm> {
  const made = await makeVariants(desk, request, call);
  const saved = await desk.write(
    (scope) => saveForm(scope, desk, request, made.variants),
    call.signal,
  );
  if (!request.questions || !saved.is_quiz) return saved;
  const quiz = await desk.read((scope) =>
    viewForm(scope, { slug: saved.slug, include_keys: true }),
  );
  const questions = quiz.questions.filter(({ expected_answer }) => expected_answer !== undefined);
  const disproved = disprovedKeyWarnings(await proveKeys(desk, { ...quiz, questions }, call));
  return { ...saved, warnings: [...saved.warnings, ...made.warnings, ...disproved] };
}

function startTest(scope: Scope, desk: Desk, slug: string): PublicVisit {
  const form = requireForm(scope, slug);
  const token = newToken();
  const visit = { slug, session_token: sessionTokenOf(token), es_prueba: true, isAnonymous: true };
  admit(scope, form, visit, desk.idleMinutes);
  return { public_slug: form.public_slug, token };
}
