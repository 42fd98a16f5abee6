import {
  type CallOptions,
  InputError,
  isInputError,
  type NewFormQuestion,
  type PracticeQuestion,
  type SaveFormRequest,
  type Tutor,
} from '@quaestio/contracts';
import { FORM_LIMITS } from '@quaestio/contracts/internal';
import type { Desk } from '../desk.js';
import { variantSource } from '../quiz/paper.js';
import { readValue } from '../reading/read-value.js';
import { requireForm } from '../store/forms.js';
import { type Variant, type Variants, variantsOf } from '../store/variants.js';
import { typeOf } from './define-questions.js';

/** They are made when a form is saved, so that no pupil waits for a proof. */
export async function makeVariants(desk: Desk, request: SaveFormRequest, call: CallOptions) {
  const { slug } = request;
  const questions = request.questions ?? [];
  const variants = new Map<string, readonly Variant[]>();
  const warnings: string[] = [];
  if (!questions.some((question) => question.variants)) return { variants, warnings };
  const kept: Variants = slug
    ? await desk.read((scope) => variantsOf(scope, requireForm(scope, slug).id))
    : variants;

  for (const [at, question] of questions.entries()) {
    if (!question.variants) continue;
    call.signal?.throwIfAborted();
    call.onProgress?.({ done: at, total: questions.length, message: 'Making variants' });
    const source = variantSource({ ...question, type: typeOf(question) });
    const made = kept.get(source) ?? (await vary(question, desk.tutor, `questions.${at}.variants`));
    variants.set(source, made);
    if (made.length < FORM_LIMITS.variants) {
      const id = question.id ?? at + 1;
      warnings.push(`Question ${id} has ${made.length} variants, so a larger class shares them.`);
    }
  }
  return { variants, warnings };
}

async function vary(source: NewFormQuestion, tutor: Tutor | undefined, field: string) {
  if (!tutor) throw new InputError(field, 'cannot be made: the store was given no tutor');
  const practice = await tutor
    .practice({
      question: source.question.trim(),
      count: FORM_LIMITS.variants,
      options: source.options?.length || null,
    })
    .catch((error: unknown) => {
      throw isInputError(error)
        ? new InputError(field, `cannot be made (${error.message})`)
        : error;
    });
  const variants = practice.questions.flatMap((made) => variantOf(made, source) ?? []);
  if (variants.length > 1) return variants;
  throw new InputError(
    field,
    `cannot be made with answers that a ${typeOf(source)} question takes`,
  );
}

function variantOf(made: PracticeQuestion, source: NewFormQuestion): Variant | undefined {
  const { question, options, expected_option_index, expected_answer, printed_answer } = made;
  if (options) return { question, options, expected_answer: options[expected_option_index ?? -1] };
  if (typeOf(source) !== 'number') return { question, expected_answer: printed_answer };
  const bounds = { min: source.min ?? undefined, max: source.max ?? undefined };
  // The solver writes its keys with a decimal point, whatever the language.
  const key = readValue({ question, type: 'number', ...bounds }, expected_answer, 'en');
  return key.ok ? { question, expected_answer: key.value } : undefined;
}
