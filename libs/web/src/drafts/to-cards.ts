import type { FormValue, Language, NewFormQuestion } from '@quaestio/contracts';
import { acceptedAnswers } from '@quaestio/contracts/internal';
import { type Card, has, newCard } from './draft.js';

type Scalar = string | number | boolean;

/** A form's questions for the editor. The same questions always give the same ids. */
export function toCards(questions: readonly NewFormQuestion[], language: Language | null): Card[] {
  const cards = new Map<number, Card>();
  for (const [at, question] of questions.entries()) {
    const id = question.id ?? at + 1;
    const parent = question.depends_on && cards.get(question.depends_on.question_id);
    cards.set(id, toCard({ ...question, id }, language, parent ?? undefined));
  }
  return [...cards.values()];
}

function toCard(question: NewFormQuestion, language: Language | null, parent?: Card): Card {
  const { depends_on: condition } = question;
  const card = newCard(question.type ?? 'text');
  const id = `q${question.id}`;
  const [keys, wanted] = [listOf(question.expected_answer), listOf(condition?.equals)];
  const written = (value: Scalar) =>
    typeof value === 'number' && language && language !== 'en'
      ? String(value).replace('.', ',')
      : String(value);
  const accepted = acceptedAnswers(question);
  const options = (question.options ?? []).map((text, at) => ({
    id: `${id}o${at}`,
    text,
    isRight: keys.includes(text),
  }));
  const wantedOptions = parent?.options.filter(({ text }) => wanted.includes(text)) ?? [];

  return {
    ...card,
    id,
    question: question.question,
    required: question.required ?? true,
    variants: question.variants ?? false,
    options,
    key: has(card, 'options') ? '' : keys.map(written).join('\n'),
    points: String(question.points ?? ''),
    form: question.form ?? '',
    absolute_tolerance: String(question.absolute_tolerance ?? ''),
    accepted_answers: accepted.map(({ answer }) => answer).join('\n'),
    min: String(question.min ?? ''),
    max: String(question.max ?? ''),
    allowed_extensions: question.allowed_extensions?.join(', ') ?? '',
    if_card: parent?.id ?? '',
    if_options: wantedOptions.map((option) => option.id),
    if_equals: wantedOptions.length > 0 ? '' : wanted.map(written).join('\n'),
    if_min: String(condition?.min ?? ''),
    if_max: String(condition?.max ?? ''),
    kept: {
      numbers: [...keys, ...wanted]
        .filter((value) => typeof value === 'number')
        .map((value) => [written(value), value]),
      accepted,
      sources: question.sources ?? [],
    },
  };
}

function listOf(value: FormValue | null | undefined): Scalar[] {
  return [value ?? []].flat();
}
