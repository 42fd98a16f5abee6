import {
  type ChatRequest,
  type FormQuestion,
  isInputError,
  type Language,
  LANGUAGES,
  parseInput,
  type UntrustedPart,
} from '@quaestio/contracts';
import {
  errorMessage,
  FORM_LIMITS,
  FORM_QUESTION_TYPES,
  NewFormQuestionSchema,
} from '@quaestio/contracts/internal';
import * as v from 'valibot';
import { defineQuestions } from '../design/define-questions.js';
import type { NewDraft, Passage } from '../store/drafts.js';

const INSTRUCTIONS = `You design forms, interviews and quizzes. The request block says what its author wants, or what to change in the current draft.
Write the whole form each time, keeping unchanged whatever the request does not ask to change. Write in the language of the request, unless it names another.
Ask one thing in each question. Give a key only in a quiz, test or exam, where each question stands on its own and has one right answer.
Where there are passages, base the questions on them and cite them.`;

const orNull = (type: string) => ({ type: [type, 'null'] });
const listOf = (type: string) => ({ type: 'array', items: { type } });
/** Endpoints that enforce a schema want every key required, and no others allowed. */
const closed = (properties: object) => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

const KEYS = {
  title: { type: 'string', description: 'a short title.' },
  language: { type: 'string', enum: [...LANGUAGES, 'other'], description: 'pt, es, en or other.' },
  questions: {
    type: 'array',
    description: [
      'the questions in order, each an object with: "id" (1, 2, 3…)',
      '"question"',
      `"type" (${FORM_QUESTION_TYPES.join(', ')})`,
      '"required"',
      '"options" (for the two choice types, without letters; otherwise [])',
      '"min" and "max" (for a number; otherwise null)',
      '"allowed_extensions" (for a file; otherwise [])',
      '"depends_on" (null, or {"question_id": an earlier id, "equals": [the answers that show this question], "min": null, "max": null})',
      '"key" ([] outside a quiz; otherwise the right answer, or the text of each right option; a date as YYYY-MM-DD)',
      '"passages" (the numbers of the passages that it rests on, or []).',
    ].join('; '),
    items: closed({
      id: { type: 'integer' },
      question: { type: 'string' },
      type: { type: 'string', enum: FORM_QUESTION_TYPES },
      required: { type: 'boolean' },
      options: listOf('string'),
      min: orNull('number'),
      max: orNull('number'),
      allowed_extensions: listOf('string'),
      depends_on: {
        anyOf: [
          { type: 'null' },
          closed({
            question_id: { type: 'integer' },
            equals: listOf('string'),
            min: orNull('number'),
            max: orNull('number'),
          }),
        ],
      },
      key: listOf('string'),
      passages: listOf('integer'),
    }),
  },
  resumen: { type: 'string', description: 'what the form asks, in at most 50 words.' },
};

const ReplySchema = v.object({
  title: v.nullish(v.pipe(v.string(), v.trim()), ''),
  language: v.fallback(v.nullish(v.picklist(LANGUAGES), null), null),
  questions: v.array(v.record(v.string(), v.unknown())),
  resumen: v.nullish(v.string(), ''),
});
export type DraftReply = v.InferOutput<typeof ReplySchema>;

const QuestionsSchema = v.object({
  questions: v.pipe(
    v.array(NewFormQuestionSchema),
    v.maxLength(FORM_LIMITS.questions, `must have at most ${FORM_LIMITS.questions} items`),
  ),
});

export function draftRequest(draft: NewDraft, message: string): ChatRequest<DraftReply> {
  const { title, questions, messages, passages } = draft;
  const part = (label: string, text: string): UntrustedPart => ({ type: 'text', label, text });
  const current = { title, questions: questions.map((each) => asWritten(each, passages)) };
  return {
    instructions: INSTRUCTIONS,
    parts: [
      ...passages.map(({ text }, at) => part(`passage ${at + 1}`, text)),
      ...messages.map((earlier) => part('earlier request', earlier)),
      ...(questions.length > 0 ? [part('current draft', JSON.stringify(current))] : []),
      part('request', message),
    ],
    keys: KEYS,
    reply: ReplySchema,
    check(reply) {
      try {
        questionsIn(reply, passages, reply.language ?? draft.language);
        return undefined;
      } catch (error) {
        if (isInputError(error)) return errorMessage(error).replace('expected_answer', 'key');
        throw error;
      }
    },
  };
}

/** A model's questions pass the same checks as an author's. */
export function questionsIn(reply: DraftReply, passages: Passage[], language: Language | null) {
  const questions = reply.questions.map((written) => fromWritten(written, passages));
  return defineQuestions(parseInput(QuestionsSchema, { questions }).questions, language);
}

/** A model that must write every key fills in some that its question's type has no use for. */
function fromWritten(written: Record<string, unknown>, passages: Passage[]) {
  const { id, question, type, required, options, min, max, allowed_extensions, key } = written;
  // Only a passage that was shown can be cited: the model writes no citation of its own.
  const cited = [written.passages].flat().flatMap((at) => passages[Number(at) - 1]?.citation ?? []);
  return {
    id,
    question,
    type,
    required,
    ...((type == null || String(type).endsWith('_choice')) && { options }),
    ...(type === 'number' && { min, max }),
    ...(type === 'file' && { allowed_extensions }),
    depends_on: written.depends_on,
    expected_answer: key ?? written.expected_answer,
    sources: [...new Set(cited)],
  };
}

function asWritten(question: FormQuestion, passages: Passage[]) {
  const { absolute_tolerance, accepted_answers, points, form, variants, annulled, ...plain } =
    question;
  const { expected_answer, key_check, sources = [], ...rest } = plain;
  return {
    ...rest,
    key: [expected_answer ?? []].flat(),
    passages: passages.flatMap(({ citation }, at) => (sources.includes(citation) ? [at + 1] : [])),
  };
}
