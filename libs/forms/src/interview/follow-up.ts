import type { CallOptions, ChatModel, ChatRequest, Turn } from '@quaestio/contracts';
import * as v from 'valibot';
import type { Desk } from '../desk.js';
import { askMetered } from '../ledger/ask-metered.js';
import { isMarked } from '../quiz/marked.js';
import type { StoredAnswer } from '../store/answers.js';
import { logEvent, validationCount } from '../store/events.js';
import { addAnonymousSpending, type Edition, type FormRow, requireForm } from '../store/forms.js';
import { TEST_CONCEPT } from '../store/ledger.js';
import type { Scope } from '../store/scope.js';
import { findSession, type Session } from '../store/sessions.js';
import { Sitting } from './sitting.js';

interface Place {
  session: Session;
  edition: Edition;
}

/** A stored answer that may draw a follow-up. */
interface Opening extends Place {
  form: FormRow;
  question_id: number;
  question: string;
  answer: string;
  /** Tells whether the respondent went on while the model thought. */
  validations: number;
  /** What was set aside of the form's `anonymous_tokens`, until the cost is known. */
  reserved: number;
}

const FOLLOW_UP_CHARS = 300;
const REPLY_TOKENS = 200;
/** The instructions and the reply. Each character of the question and answer adds one more. */
const RESERVED_TOKENS = 500;
/** Someone is waiting for the next question, and a host gives up on a call after a minute. */
const PATIENCE_MS = 20_000;

const INSTRUCTIONS = `You help to interview someone who is filling in a form. Judge whether their answer is too vague to be of use.
Most answers are fine, short ones too. A name, a fact or a refusal to say is never vague.`;

const KEYS = {
  is_vague: { type: 'boolean', description: 'true only if the answer is too vague to be of use.' },
  follow_up: {
    type: 'string',
    description:
      'if it is vague, one short, neutral question that asks for the missing detail, in the language of the question; otherwise "".',
  },
};

const ReplySchema = v.object({
  is_vague: v.union([
    v.boolean(),
    v.pipe(
      v.picklist(['true', 'false']),
      v.transform((word) => word === 'true'),
    ),
  ]),
  follow_up: v.nullish(v.pipe(v.string(), v.trim()), ''),
});
type Reply = v.InferOutput<typeof ReplySchema>;

/** Only free text, and never a quiz question, where a second try would be unfair. */
export function openingFor(scope: Scope, place: Place, answers: readonly StoredAnswer[]) {
  const last = answers.at(-1);
  const asked = place.edition.questions.find(({ id }) => id === last?.question_id);
  if (!last || last.is_dynamic || typeof last.value !== 'string') return undefined;
  if (asked?.type !== 'text' || isMarked(asked) || place.session.is_revisable) return undefined;
  const used = answers.filter(({ is_dynamic }) => is_dynamic).length;
  const form = requireForm(scope, place.session.slug);
  if (used >= form.max_follow_ups) return undefined;
  const isBounded = place.session.is_anonymous && !place.session.is_test;
  const reserved = isBounded ? RESERVED_TOKENS + asked.question.length + last.value.length : 0;
  if (isBounded && form.anonymous_spent + reserved > form.rules.anonymous_tokens) return undefined;
  addAnonymousSpending(scope, form.id, reserved);
  return {
    ...place,
    reserved,
    form,
    question_id: asked.id,
    question: asked.question,
    answer: last.value,
    validations: validationCount(scope, place.session.id),
  } satisfies Opening;
}

/** The answer is on disk by now, so nothing that befalls the model can lose it. */
export async function followUp(
  desk: Desk,
  model: ChatModel,
  opening: Opening,
  turn: Turn,
  call: CallOptions,
): Promise<Turn> {
  const { question_id } = opening;
  const result = await judge(desk, model, opening, call);
  const question = result.ok && result.reply.is_vague ? result.reply.follow_up : '';
  const warnings = result.ok
    ? turn.warnings
    : [...turn.warnings, `The answer is stored, with no follow-up. ${result.warning}`];

  return desk.write((scope) => {
    if (opening.reserved > 0 && result.usage) {
      const cost = result.usage.input_tokens + result.usage.output_tokens;
      addAnonymousSpending(scope, opening.form.id, cost - opening.reserved);
    }
    const session = findSession(scope, opening.session.token);
    if (session?.id !== opening.session.id) return { ...turn, warnings };
    const sitting = new Sitting(scope, desk, opening.edition.questions, session);
    const wasCutShort = session.open_until === null && session.outcome !== 'completed';
    const isOutOfTime = session.deadline !== null && session.deadline <= scope.now;
    const isLate =
      wasCutShort || isOutOfTime || validationCount(scope, session.id) !== opening.validations;
    if (question && !isLate) sitting.askFollowUp(question_id, question);

    const judged = question ? (isLate ? 'too_late' : 'follow_up') : 'clear';
    logEvent(scope, session.id, {
      kind: 'model_call',
      outcome: result.ok ? judged : result.failure,
      question_id,
      detail: result.ok ? question || null : result.warning,
      model: model.name,
      usage: result.usage,
    });
    return sitting.turn({ accepted: true, value: turn.value, warnings });
  }, call.signal);
}

async function judge(desk: Desk, model: ChatModel, opening: Opening, call: CallOptions) {
  const use = opening.session.is_test ? TEST_CONCEPT : 'Respuesta de formulario';
  const charge = { concept: `${use} (${opening.form.slug})`, replyTokens: REPLY_TOKENS };
  const deadline = AbortSignal.timeout(PATIENCE_MS);
  const signal = call.signal ? AbortSignal.any([call.signal, deadline]) : deadline;
  try {
    return await askMetered(desk, model, requestFor(opening), charge, { signal });
  } catch (error) {
    if (!deadline.aborted || call.signal?.aborted) throw error;
    const warning = `The model gave no reply in ${PATIENCE_MS / 1000} s.`;
    return { ok: false, failure: 'model_failed', warning, usage: null } as const;
  }
}

/** The model sees one question and its answer, so it has no key to give away. */
function requestFor({ form, question, answer }: Opening): ChatRequest<Reply> {
  return {
    instructions: INSTRUCTIONS,
    parts: [
      { type: 'text', label: 'form', text: form.title },
      { type: 'text', label: 'question', text: question },
      { type: 'text', label: 'answer', text: answer },
    ],
    keys: KEYS,
    reply: ReplySchema,
    check: ({ follow_up }) =>
      follow_up.length > FOLLOW_UP_CHARS
        ? `Its follow_up is over ${FOLLOW_UP_CHARS} characters.`
        : undefined,
  };
}
