import type { Candidate, ChatModel } from '@quaestio/contracts';
import type { Inquiry } from '../models/inquiry.js';
import { textPart } from '../models/question-parts.js';
import { OptionalText, replyObject, textKey } from '../replies/fields.js';
import { alteration, KEEP_INVARIANTS, withoutNotation } from './invariants.js';

type Worded = Pick<Candidate, 'answer' | 'explanation' | 'option_index'>;
const FIELDS = ['answer', 'explanation'] as const;

const ReplySchema = replyObject({ answer: OptionalText, explanation: OptionalText });

/** Puts an answer back in the question's language. An option keeps its own text, as does a number. */
export async function localizeAnswer<Given extends Worded>(
  given: Given,
  { translator, from }: { translator: ChatModel; from: string },
  inquiry: Inquiry,
): Promise<Given> {
  const fields = FIELDS.filter(
    (field) =>
      (field !== 'answer' || given.option_index === null) &&
      /\p{L}{2}/u.test(withoutNotation(given[field] ?? '')),
  );
  if (fields.length === 0) return given;

  const result = await inquiry.ask(translator, {
    instructions: `Translate each block into ${from}.\n${KEEP_INVARIANTS}`,
    keys: Object.fromEntries(fields.map((field) => [field, textKey(`the translated ${field}.`)])),
    parts: fields.flatMap((field) => textPart(field, given[field])),
    reply: ReplySchema,
    check: (reply) => fields.flatMap((field) => damage(field, given[field], reply[field]))[0],
  });
  if (!result.ok) {
    inquiry.fail(`The answer could not be put back into ${from}. ${result.warning}`);
    inquiry.trace.add('answer_localization', 'failed', result.warning);
    return given;
  }
  inquiry.trace.add('answer_localization', 'completed', from);
  return { ...given, ...Object.fromEntries(fields.map((field) => [field, result.reply[field]])) };
}

function damage(field: string, source: string | null, translation: string | null): string[] {
  if (translation === null) return [`The ${field} is missing.`];
  const change = alteration(source ?? '', translation);
  return change === undefined ? [] : [`In the ${field}, ${change}.`];
}
