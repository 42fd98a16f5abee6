import { ANSWER_FORMS, type FormValue, type NewFormQuestion } from '@quaestio/contracts';
import { numberIn } from '../shell/posted.js';
import { type Card, has, type Option } from './draft.js';

/** The cards as the library takes them. It is the library that judges them. */
export function toQuestions(cards: readonly Card[]): NewFormQuestion[] {
  return cards.map((card) => ({ ...toQuestion(card), depends_on: conditionOf(card, cards) }));
}

/** One card alone, with only the fields of its type. */
export function toQuestion(card: Card): NewFormQuestion {
  const { question, type, required, kept } = card;
  return {
    question,
    type,
    required,
    expected_answer: keyOf(card),
    points: numberIn(card.points),
    sources: kept.sources,
    ...(has(card, 'options') && { options: textsOf(card.options) }),
    ...(has(card, 'min') && { min: numberIn(card.min), max: numberIn(card.max) }),
    ...(has(card, 'allowed_extensions') && {
      allowed_extensions: card.allowed_extensions.match(/[^\s,;]+/g),
    }),
    ...(has(card, 'absolute_tolerance') && {
      absolute_tolerance: numberIn(card.absolute_tolerance),
    }),
    ...(has(card, 'accepted_answers') && {
      accepted_answers: linesOf(card.accepted_answers).map(
        (line) => kept.accepted.find(({ answer }) => answer === line) ?? line,
      ),
    }),
    ...(has(card, 'form') && { form: ANSWER_FORMS.find((form) => form === card.form) }),
    ...(has(card, 'variants') && { variants: card.variants }),
  };
}

function keyOf(card: Card): FormValue | undefined {
  if (has(card, 'options')) {
    const right = textsOf(card.options.filter(({ isRight }) => isRight));
    return card.type === 'multiple_choice' && right.length > 0 ? right : right[0];
  }
  const key = card.key.trim();
  if (card.type === 'file' || key === '') return undefined;
  return card.type === 'number' ? valueOf(key, card) : key;
}

function conditionOf(card: Card, cards: readonly Card[]): NewFormQuestion['depends_on'] {
  const parent = cards.find(({ id }) => id === card.if_card);
  if (!parent) return undefined;
  const equals = has(parent, 'options')
    ? textsOf(parent.options.filter(({ id }) => card.if_options.includes(id)))
    : linesOf(card.if_equals).map((line) => valueOf(line, card));
  return {
    question_id: cards.indexOf(parent) + 1,
    equals,
    ...(has(parent, 'min') && { min: numberIn(card.if_min), max: numberIn(card.if_max) }),
  };
}

function valueOf(text: string, { kept }: Card): string | number {
  return new Map(kept.numbers).get(text) ?? text;
}

function textsOf(options: readonly Option[]): string[] {
  return options.flatMap(({ text }) => text.trim() || []);
}

function linesOf(text: string): string[] {
  return text.split('\n').flatMap((line) => line.trim() || []);
}
