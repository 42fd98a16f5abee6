import type { ChatModel, ChatRequest, Settings } from '@quaestio/contracts';
import { optionLabel } from '@quaestio/contracts/internal';
import * as v from 'valibot';
import type { Inquiry } from '../models/inquiry.js';
import { questionParts, type Wording } from '../models/question-parts.js';
import { FilledText, OptionalText, replyObject, textKey } from '../replies/fields.js';
import { detectLanguage, languageName } from './detect-language.js';
import { alteration, KEEP_INVARIANTS } from './invariants.js';

export interface TranslationSetup extends Pick<Settings['translation'], 'mode' | 'targetLanguage'> {
  translator: ChatModel | undefined;
  /** The question is about its own words, as in grammar: translating it would change it. */
  isAboutLanguage: boolean;
}

export type Translation =
  { kind: 'original' | 'missing' } | { kind: 'translated'; wording: Wording; from: string };

const NO_TRANSLATOR =
  'No translator is configured: set QUAESTIO_TRANSLATOR_BASE_URL, QUAESTIO_TRANSLATOR_API_KEY and QUAESTIO_TRANSLATOR_MODEL.';

const ReplySchema = replyObject({
  question: FilledText,
  options: v.nullish(v.array(FilledText), []),
  context: OptionalText,
});
type Reply = v.InferOutput<typeof ReplySchema>;

/** Puts a question in the target language when the mode asks for it and nothing is lost. */
export async function translateQuestion(
  original: Wording,
  setup: TranslationSetup,
  inquiry: Inquiry,
): Promise<Translation> {
  const from = await languageToLeave(original, setup, inquiry);
  if (from === undefined) return { kind: 'original' };

  const { translator } = setup;
  const target = languageName(setup.targetLanguage);
  const result = translator && (await inquiry.ask(translator, request(original, target)));
  if (result?.ok) {
    inquiry.trace.add('question_translation', 'completed', `${from} to ${target}`);
    return { kind: 'translated', wording: asWording(original, result.reply), from };
  }

  const cause = result?.ok === false ? result.warning : NO_TRANSLATOR;
  inquiry.trace.add('question_translation', 'failed', cause);
  if (setup.mode === 'required') {
    inquiry.fail(`Translation from ${from} is required (QUAESTIO_TRANSLATION_MODE). ${cause}`);
    return { kind: 'missing' };
  }
  inquiry.fail(`The question was not translated, so the original was used. ${cause}`);
  return { kind: 'original' };
}

/** The name of the question's language, when it is to be translated. */
async function languageToLeave(original: Wording, setup: TranslationSetup, inquiry: Inquiry) {
  const isRequired = setup.mode === 'required';
  if (!isRequired && (setup.mode === 'never' || setup.translator === undefined)) return undefined;

  const text = [original.question, ...(original.options ?? []), original.context ?? ''].join('\n');
  const { code, isReliable } = await detectLanguage(text);
  inquiry.trace.add(
    'language_detection',
    isReliable ? 'completed' : 'uncertain',
    code ?? 'no words',
  );
  if (code === undefined) return undefined;
  const name = languageName(code);
  if (name.toLowerCase() === languageName(setup.targetLanguage).toLowerCase()) return undefined;
  if (isRequired || (isReliable && !setup.isAboutLanguage)) return name;

  const why = isReliable ? 'the question is about its own words' : 'its language is uncertain';
  inquiry.trace.add('question_translation', 'skipped', why);
  return undefined;
}

function request(original: Wording, target: string): ChatRequest<Reply> {
  const options = {
    type: 'array',
    items: { type: 'string' },
    description: 'an array of the translated options, in order, each starting with its label.',
  };
  return {
    instructions: `Translate the exam question into ${target}. Do not answer it.\n${KEEP_INVARIANTS}`,
    keys: {
      question: textKey('the translated question.'),
      ...(original.options?.length && { options }),
      ...(original.context?.trim() && { context: textKey('the translated context.') }),
    },
    parts: questionParts(original, []),
    reply: ReplySchema,
    check: (reply) => damage(original, reply),
  };
}

function asWording(original: Wording, { question, options, context }: Reply): Wording {
  return {
    question,
    options: original.options?.length ? options.map(withoutLabel) : [],
    context: original.context?.trim() ? context : null,
  };
}

function withoutLabel(option: string, index: number): string {
  const label = `${optionLabel(index)})`;
  return option.startsWith(label) ? option.slice(label.length).trim() : option;
}

function damage(original: Wording, reply: Reply): string | undefined {
  const { question, options, context } = asWording(original, reply);
  if (original.context?.trim() && !context) return 'The context is missing.';
  const before = original.options?.map((option) => option.trim()) ?? [];
  const after = options ?? [];
  const pairs: [string, string, string][] = [
    ['the question', original.question, question],
    ['the context', original.context ?? '', context ?? ''],
    ...before.map((option, index): [string, string, string] => [
      `option ${optionLabel(index)}`,
      option,
      after[index] ?? '',
    ]),
  ];
  const changes = pairs.flatMap(([place, source, translation]) => {
    const change = alteration(source, translation);
    return change === undefined ? [] : `In ${place}, ${change}.`;
  });
  return optionDamage(before, after) ?? changes[0];
}

function optionDamage(before: string[], after: string[]): string | undefined {
  if (after.length !== before.length) return `${before.length} options became ${after.length}.`;
  if (new Set(after).size < after.length || after.includes('')) {
    return 'The options are no longer distinct.';
  }
  const isMoved = (option: string, index: number) =>
    before.some((source, other) => {
      const bearsItsLabel = option.startsWith(`${optionLabel(other)}) `);
      return other !== index && (option === source || bearsItsLabel);
    });
  return after.some(isMoved) ? 'The options changed order.' : undefined;
}
