import type { ChatRequest, ReplyKeys, UntrustedPart } from '@quaestio/contracts';
import { optionLabel } from '@quaestio/contracts/internal';
import * as v from 'valibot';
import { questionParts, type Wording } from '../models/question-parts.js';
import { chooseOption } from '../options/choose-option.js';
import { Confidence, FilledText, OptionalText, replyObject, textKey } from '../replies/fields.js';
import { SETUP_EXAMPLE } from '../stories/describe-setup.js';
import type { Story } from '../stories/story.js';

/** A question as it is put to the solving models. */
export interface Posed extends Wording {
  support: readonly UntrustedPart[];
  /** The name of the language it was translated from. */
  translatedFrom?: string | undefined;
  wantsCalculation: boolean;
  /** The original question, when it is one to ask a set-up for. */
  story?: Story | undefined;
}

const SAMPLING_TEMPERATURE = 0.7;
const LETTERED_OPTIONS = 26;

const ReplySchema = replyObject({
  answer: FilledText,
  setup: OptionalText,
  explanation: OptionalText,
  calculation: OptionalText,
  option_index: v.pipe(v.optional(v.unknown(), null), v.transform(readIndex)),
  confidence: Confidence,
});
export type ProposalReply = v.InferOutput<typeof ReplySchema>;

export function proposalRequest(posed: Posed, sample: number): ChatRequest<ProposalReply> {
  return {
    instructions: instructionsFor(posed, sample),
    keys: keysFor(posed),
    retryKeys: letterKeysFor(posed),
    parts: questionParts(posed, posed.support),
    reply: ReplySchema,
    check(reply) {
      if (!posed.options?.length) return undefined;
      const choice = chooseOption(posed.question, posed.options, reply);
      return choice.ok ? undefined : choice.fault;
    },
    temperature: sample === 0 ? 0 : SAMPLING_TEMPERATURE,
  };
}

/** The working comes before the answer, so that the answer can follow from it. */
function keysFor({ options, wantsCalculation, story }: Posed): ReplyKeys {
  const count = options?.length ?? 0;
  const setup =
    'the question translated into equations and what to find, not yet solved, ' +
    `such as "${SETUP_EXAMPLE}", ` +
    'using its own numbers, a decimal point and no units; or "none" if it is not mathematics.';
  const explanation = `brief working, in the language of the question${count > 0 ? ', naming no option letters' : ''}.`;
  const calculation =
    'the whole working as one expression, such as (12.5 - 3) * 4, using only numbers, + - * / ^ ( ) and sqrt(); or "none" for a question with no arithmetic.';
  const answer =
    count > 0
      ? 'the text of the one right option, copied exactly.'
      : 'the final answer alone: a number, an expression or a few words.';
  const hasLetters = count > 0 && count <= LETTERED_OPTIONS;
  return {
    ...(story && { setup: textKey(setup) }),
    explanation: textKey(explanation),
    ...(wantsCalculation && { calculation: textKey(calculation) }),
    answer: textKey(answer),
    ...(hasLetters && { option_index: textKey('the letter of that option.') }),
    confidence: { type: 'number', description: 'the chance that you are right, from 0 to 1.' },
  };
}

/** A model that rewords options ("mitochondria" for "Mitochondrion") can still give a letter. */
function letterKeysFor(posed: Posed): ReplyKeys | undefined {
  const { option_index, ...keys } = keysFor(posed);
  const options = posed.options ?? [];
  const letters = options.map((_, index) => optionLabel(index));
  // Among blood types, a letter would be taken for the option that reads so.
  if (!option_index || options.some((option) => letters.includes(option.trim()))) return undefined;
  return { ...keys, answer: { ...textKey('the letter of the one right option.'), enum: letters } };
}

function instructionsFor(posed: Posed, sample: number): string {
  const lines = [
    'You solve exam questions.',
    posed.support.length > 0 &&
      'Study passages may be beside the point, and OCR text may hold mistakes: trust an image over its OCR.',
    posed.translatedFrom &&
      `The question was translated from ${posed.translatedFrom}. Its numbers keep the decimal and thousands marks of that language; write the answer with the same marks.`,
    // Two samples never make the same request, so no cache can replay one as the other.
    sample > 0 && `This is independent attempt ${sample + 1}.`,
  ];
  return lines.filter(Boolean).join('\n');
}

/** A position from 0, or a letter such as "b", "(B)" or "B) Paris". Anything else is no index. */
function readIndex(value: unknown): number | null {
  const written = String(value).trim();
  if (/^\d+$/.test(written)) return Number(written);
  const letter = /^(?:\p{L}{5,} )?\(?([a-z])(?:[).:]|$)/iu.exec(written)?.[1];
  return letter === undefined ? null : letter.toUpperCase().charCodeAt(0) - 'A'.charCodeAt(0);
}
