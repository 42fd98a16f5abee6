import { randomInt } from 'node:crypto';
import type { FormQuestion, NewFormQuestion } from '@quaestio/contracts';
import { fold, inAnyLanguage, wordsOf } from '../lexicon/lexicons.js';
import type { Edition, FormRow } from '../store/forms.js';
import type { Scope } from '../store/scope.js';
import { sessionCount } from '../store/sessions.js';
import { type Variant, variantsOf } from '../store/variants.js';
import { isMarked } from './marked.js';

const OF_OTHER_OPTIONS = new Set(inAnyLanguage(({ ofOtherOptions }) => ofOtherOptions));
const AND = inAnyLanguage(({ and }) => and).join('|');
const NAMES_LETTERS = new RegExp(`(?:^| )\\(?[a-e]\\)? (?:${AND}) \\(?[a-e]\\)?(?: |\\.?$)`);

/** An edition as one session is asked it. */
export function paperOf(edition: Edition, own_json: string | null): Edition {
  if (own_json === null) return edition;
  const own = JSON.parse(own_json) as Record<number, Variant>;
  const questions = edition.questions.map((each) =>
    own[each.id] ? { ...each, ...own[each.id] } : each,
  );
  return { ...edition, questions };
}

/** All of a question that its variants depend on. */
export function variantSource(
  source: Pick<NewFormQuestion, 'question' | 'type' | 'options' | 'min' | 'max'>,
): string {
  const { question, type, options, min, max } = source;
  return JSON.stringify([question.trim(), type, options?.length ?? 0, min, max]);
}

/** A new session's `own_json`: the next variant of each question, and its own order of options. */
export function deal(scope: Scope, form: FormRow, questions: readonly FormQuestion[]) {
  const variants = questions.some((each) => each.variants) ? variantsOf(scope, form.id) : undefined;
  const seat = variants ? sessionCount(scope, form) : 0;
  // A quiz's other choices, such as the pupil's group, keep their order.
  const isQuiz = questions.some(isMarked);
  const own = questions.flatMap((question) => {
    const list = question.variants ? variants?.get(variantSource(question)) : undefined;
    const variant = list?.[seat % list.length];
    const options = variant?.options ?? question.options;
    if (options && form.rules.shuffle_options && (!isQuiz || isMarked(question))) {
      return [[question.id, { ...variant, options: shuffled(options) }]];
    }
    return variant ? [[question.id, variant]] : [];
  });
  return own.length > 0 ? JSON.stringify(Object.fromEntries(own)) : null;
}

/** "None of the above" keeps its place, and "A and B" keeps every option in its own. */
function shuffled(options: readonly string[]): string[] {
  if (options.some((option) => NAMES_LETTERS.test(fold(option)))) return [...options];
  const staysPut = (option: string) => wordsOf(option).some((word) => OF_OTHER_OPTIONS.has(word));
  const loose = options.filter((option) => !staysPut(option));
  return options.flatMap((option) =>
    staysPut(option) ? option : loose.splice(randomInt(loose.length), 1),
  );
}
