import {
  InputError,
  parseInput,
  type Practice,
  type PracticeQuestion,
  type PracticeRequest,
  PracticeRequestSchema,
} from '@quaestio/contracts';
import { itemAt } from '@quaestio/math';
import { splitInlineOptions } from '../proof/inline-options.js';
import { withoutMargins } from '../proof/margins.js';
import { prove, solvedReadingOf } from '../proof/prove.js';
import { optionsFor } from './distractors.js';
import { Random } from './random.js';
import { printedAnswer, type Variant, variantsOf } from './variants.js';

const USUAL_COUNT = 10;
const USUAL_SEED = 1;

/** Variants of one proved question, each in the same wording and with a proved answer. */
export function practiceQuestions(request: PracticeRequest): Practice {
  const { question: text, options, ...asked } = parseInput(PracticeRequestSchema, request);
  const [count, seed] = [asked.count ?? USUAL_COUNT, asked.seed ?? USUAL_SEED];
  const original = provedOriginal(text);
  const random = new Random(seed);
  const questions: PracticeQuestion[] = [];
  let withoutOptions = 0;
  for (const variant of variantsOf(original, count, random)) {
    const made = options ? withOptions(variant, options, random) : asOpen(variant);
    if (made) questions.push(made);
    else withoutOptions++;
    if (questions.length === count || withoutOptions > count) break;
  }
  if (questions.length === 0) {
    throw withoutOptions > 0
      ? new InputError(
          'options',
          `cannot be ${options} for this question, which has too few wrong answers that can be proved wrong`,
        )
      : new InputError(
          'question',
          'has no variant of the same kind: none of its numbers can change and leave the same exercise',
        );
  }
  const shortfall = `Only ${questions.length} of ${count} variants of the same kind and difficulty were found.`;
  return {
    language: original.proof.language,
    seed,
    questions,
    warnings: questions.length < count ? [shortfall] : [],
  };
}

function provedOriginal(text: string): Variant {
  const { stem, options } = splitInlineOptions(withoutMargins(text));
  const question = stem.trim();
  const [proof, solved] = [prove({ question }), solvedReadingOf(question)];
  if (proof.kind === 'proved' && solved) return { question, solved, proof };
  const reason = proof.kind === 'abstained' ? ` ${proof.reason}` : '';
  throw new InputError(
    'question',
    options.length > 0
      ? 'must be one question that is proved without its options or sub-items: send each part alone'
      : `is not proved, so no variant could have a proved answer.${reason}`,
  );
}

const asOpen = (variant: Variant): PracticeQuestion => ({
  question: variant.question,
  expected_answer: variant.proof.answer,
  printed_answer: printedAnswer(variant),
  steps: variant.proof.evidence.steps,
});

function withOptions(
  variant: Variant,
  count: number,
  random: Random,
): PracticeQuestion | undefined {
  const options = optionsFor(variant, count, random);
  if (!options) return undefined;
  const index = options.findIndex(({ mistake }) => mistake === null);
  return {
    ...asOpen(variant),
    expected_answer: itemAt(options, index).text,
    options: options.map(({ text }) => text),
    expected_option_index: index,
    option_mistakes: options.map(({ mistake }) => mistake),
  };
}
