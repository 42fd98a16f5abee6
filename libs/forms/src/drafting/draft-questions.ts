import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import {
  type CallOptions,
  type Draft,
  type DraftRequest,
  type FormQuestion,
  InputError,
} from '@quaestio/contracts';
import { FORM_LIMITS, leewayOf } from '@quaestio/contracts/internal';
import type { Desk } from '../desk.js';
import { askMetered } from '../ledger/ask-metered.js';
import { doubtfulKeyWarnings } from '../quiz/doubtful-keys.js';
import { type NewDraft, type Passage, putDraft, requireDraft } from '../store/drafts.js';
import { loadEdition, requireForm } from '../store/forms.js';
import type { Scope } from '../store/scope.js';
import { checkKey } from './check-key.js';
import { draftRequest, questionsIn } from './draft-request.js';
import { keepMarking } from './keep-marking.js';

const RESUMEN_WORDS = 50;
const REMEMBERED_MESSAGES = 8;
const MOST_PASSAGES = 24;
const REPLY_TOKENS = 3000;

const NO_MODEL =
  'No model is configured: set QUAESTIO_LLM_BASE_URL, QUAESTIO_LLM_API_KEY and QUAESTIO_LLM_MODEL. A form needs none if you write its questions yourself.';

/** One turn of drafting. A turn that fails leaves the draft as it was. */
export async function draftQuestions(
  desk: Desk,
  request: DraftRequest,
  call: CallOptions,
): Promise<Draft> {
  const before = await desk.read((scope) => startingPoint(scope, request), call.signal);
  const failure = (status: Draft['status'], warning: string): Draft => ({
    status,
    draft_id: request.draft_id || null,
    title: before.title || null,
    questions: before.questions,
    resumen: '',
    warnings: [warning],
  });
  if (!desk.model) return failure('no_model', NO_MODEL);

  const { passages, warnings } = await gatherPassages(desk, before.passages, request, call);
  const chat = draftRequest({ ...before, passages }, request.message);
  const charge = {
    concept: `Generación de preguntas (${before.handle})`,
    replyTokens: REPLY_TOKENS,
  };
  const result = await askMetered(desk, desk.model, chat, charge, call);
  if (!result.ok) return failure(result.failure, result.warning);

  const { reply } = result;
  const language = reply.language ?? before.language;
  const written = keepMarking(questionsIn(reply, passages, language), before.questions);
  warnings.push(...written.warnings);
  const draft: NewDraft = {
    ...before,
    title: (reply.title || before.title || request.message).slice(0, FORM_LIMITS.nameChars),
    language,
    questions: await checkKeys(desk, written.questions, { ...before, language }, call),
    messages: [...before.messages, request.message].slice(-REMEMBERED_MESSAGES),
    passages,
  };
  await desk.write((scope) => putDraft(scope, draft), call.signal);

  const { handle, title, questions } = draft;
  const uncited = passages.length > 0 ? questions.filter(({ sources }) => !sources) : [];
  if (uncited.length > 0) {
    warnings.push(`Questions that cite no passage: ${uncited.map(({ id }) => id).join(', ')}.`);
  }
  return {
    status: 'drafted',
    draft_id: handle,
    title,
    questions,
    resumen: firstWords(reply.resumen.trim() || title),
    warnings: [...warnings, ...doubtfulKeyWarnings(questions)],
  };
}

function startingPoint(scope: Scope, { draft_id, slug }: DraftRequest): NewDraft {
  const form = slug ? requireForm(scope, slug) : undefined;
  if (draft_id) {
    const draft = requireDraft(scope, draft_id);
    if (!form || form.id === draft.form) return draft;
    throw new InputError('slug', 'is not the form of that draft; give one of slug and draft_id');
  }
  const edition = form && loadEdition(scope, form.edition);
  return {
    handle: randomUUID(),
    form: form?.id ?? null,
    title: form?.title ?? '',
    language: edition?.language ?? null,
    questions: edition?.questions ?? [],
    messages: [],
    passages: [],
  };
}

/** A draft keeps its passages, since "make them harder" would not find them again. */
async function gatherPassages(
  { retriever }: Desk,
  kept: Passage[],
  { message, use_materials }: DraftRequest,
  { signal }: CallOptions,
): Promise<{ passages: Passage[]; warnings: string[] }> {
  if (!use_materials) return { passages: kept, warnings: [] };
  const { hits = [], warnings = [] } = (await retriever?.retrieve(message, { signal })) ?? {};
  const found = hits
    .map(({ citation, source, snippet }) => ({ citation: citation ?? source, text: snippet }))
    .filter((passage) => !kept.some(({ text }) => text === passage.text));
  const passages = [...kept, ...found].slice(-MOST_PASSAGES);
  const none = 'No study material matches the message, so the questions rest on none.';
  return { passages, warnings: passages.length > 0 ? [...warnings] : [...warnings, none] };
}

/** A key that passed its check in an earlier turn is not paid for again. */
async function checkKeys(
  desk: Desk,
  questions: FormQuestion[],
  { questions: earlier, language, handle }: NewDraft,
  { signal, onProgress }: CallOptions,
): Promise<FormQuestion[]> {
  const total = questions.filter(({ expected_answer }) => expected_answer !== undefined).length;
  const checking = { language, concept: `Verificación de claves (${handle})`, signal };
  let done = 0;
  return Promise.all(
    questions.map(async (question) => {
      const same = earlier.find((old) => isDeepStrictEqual(substance(old), substance(question)));
      const cited = !question.sources && same?.sources ? { sources: same.sources } : {};
      if (question.expected_answer === undefined) return { ...question, ...cited };
      const passed = same?.key_check?.status === 'doubtful' ? undefined : same?.key_check;
      const key_check = passed ?? (await checkKey(desk, question, checking));
      onProgress?.({ done: ++done, total, message: 'Checking keys' });
      return { ...question, ...cited, ...leewayOf(same ?? {}), key_check };
    }),
  );
}

function substance({ question, type, options, expected_answer }: FormQuestion) {
  return [question, type, options, expected_answer];
}

function firstWords(text: string): string {
  const words = text.trim().split(/\s+/);
  return words.slice(0, RESUMEN_WORDS).join(' ') + (words.length > RESUMEN_WORDS ? '…' : '');
}
