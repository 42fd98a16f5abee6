import {
  type FormQuestion,
  type FormValue,
  InputError,
  type Language,
  type NewFormQuestion,
} from '@quaestio/contracts';
import {
  FORM_DEFAULTS,
  NewFormQuestionSchema,
  optionFaults,
  TYPES_BY_FIELD,
} from '@quaestio/contracts/internal';
import { isGraded } from '../quiz/marked.js';
import { isBlank, readValue } from '../reading/read-value.js';
import { defineLeeway } from './define-leeway.js';
import { checkDependencies, defineDependency } from './dependencies.js';

type Type = FormQuestion['type'];

const CHOICES: readonly Type[] = TYPES_BY_FIELD.options;
const EXTENSION = /^[a-z0-9]{1,16}(?:\.[a-z0-9]{1,16})?$/;

/** The last three come back with questions that were read from a form or a draft. */
const KNOWN_FIELDS = [
  ...Object.keys(NewFormQuestionSchema.entries),
  'has_key',
  'key_check',
  'annulled',
];

/** Checks a form's questions, and puts them as they are stored. */
export function defineQuestions(given: readonly NewFormQuestion[], language: Language | null) {
  if (given.length === 0) throw new InputError('questions', 'must have at least one question');
  const identified = given.map((question, at) => ({ ...question, id: question.id ?? at + 1 }));
  checkDependencies(identified);

  const defined = new Map<number, FormQuestion>();
  identified.forEach((source, at) => {
    const field = `questions.${at}`;
    const question = defineQuestion(source, language, field);
    const parent = source.depends_on && defined.get(source.depends_on.question_id);
    if (source.depends_on && parent) {
      question.depends_on = defineDependency(source.depends_on, parent, language, field);
    }
    defined.set(question.id, question);
  });
  return [...defined.values()];
}

/** All but its dependency. */
export function defineQuestion(
  source: NewFormQuestion & { id: number },
  language: Language | null,
  field: string,
): FormQuestion {
  const question = defineAsked(source, field);
  const key = defineKey(source, question, language, field);
  if (key !== undefined) question.expected_answer = key;
  const leeway = defineLeeway(source, question, language, field);
  return { ...question, ...leeway, ...defineVariation(source, question, field) };
}

/** A misspelt field would otherwise drop a key or a dependency without a word. */
export function unknownFieldWarnings(given: readonly NewFormQuestion[]): string[] {
  const unknown = given.flatMap((question) =>
    Object.keys(question).filter((name) => !KNOWN_FIELDS.includes(name) && isSet(question[name])),
  );
  const names = [...new Set(unknown)].join(', ').slice(0, 200);
  return names ? [`Ignored fields that a question does not have: ${names}.`] : [];
}

export function typeOf({ type, options }: Pick<NewFormQuestion, 'type' | 'options'>): Type {
  return type ?? (options?.length ? 'single_choice' : 'text');
}

function defineAsked(source: NewFormQuestion & { id: number }, field: string): FormQuestion {
  const { id, options, min, max, sources, form, points } = source;
  const type = typeOf(source);
  for (const [name, types] of Object.entries<readonly Type[]>(TYPES_BY_FIELD)) {
    if (isSet(source[name]) && !types.includes(type)) {
      throw new InputError(`${field}.${name}`, `is for ${types.join(' or ')}, not for ${type}`);
    }
  }
  if (min != null && max != null && min > max) {
    throw new InputError(`${field}.min`, 'must not be above max');
  }
  return {
    id,
    question: source.question.trim(),
    type,
    required: source.required ?? true,
    ...(CHOICES.includes(type) && { options: defineOptions(options ?? [], field) }),
    ...(min != null && { min }),
    ...(max != null && { max }),
    ...(type === 'file' && { allowed_extensions: defineExtensions(source, field) }),
    ...(form && { form }),
    ...(points != null && { points }),
    ...(sources && sources.length > 0 && { sources }),
  };
}

function defineOptions(given: readonly string[], field: string): string[] {
  const options = given.map((option) => option.trim().normalize());
  const [fault] = options.length < 2 ? ['needs two or more options'] : optionFaults(options);
  if (fault) throw new InputError(`${field}.options`, fault);
  return options;
}

function defineExtensions({ allowed_extensions }: NewFormQuestion, field: string): string[] {
  if (!allowed_extensions?.length) return [...FORM_DEFAULTS.extensions];
  const extensions = allowed_extensions.map((extension) =>
    extension
      .trim()
      .toLowerCase()
      .replace(/^\*?\./, ''),
  );
  if (extensions.every((extension) => EXTENSION.test(extension))) return [...new Set(extensions)];
  throw new InputError(`${field}.allowed_extensions`, 'must be extensions, such as pdf or png');
}

function defineKey(
  source: NewFormQuestion,
  question: FormQuestion,
  language: Language | null,
  field: string,
): FormValue | undefined {
  const index = source.expected_option_index;
  const key = index == null ? source.expected_answer : question.options?.[index];
  if (index != null && key === undefined) {
    throw new InputError(`${field}.expected_option_index`, 'names no option: indexes start at 0');
  }
  const refusal = (remedy: string) => new InputError(`${field}.expected_answer`, remedy);
  if (key == null || isBlank(key)) {
    if (source.has_key !== true) return undefined;
    throw refusal('is missing, though has_key is set: read the form with include_keys to edit it');
  }
  if (question.type === 'file') throw refusal('is not for a file question');
  if (question.options && !/\d/.test(question.options.join()) && /\d/.test(String(key))) {
    throw refusal("is a position, which could count from 0 or from 1: give the option's text");
  }
  const reading = readValue(question, key, language);
  if (reading.ok) return reading.value;
  throw refusal(`is not an answer that the question accepts. ${reading.refusal.message}`);
}

function defineVariation(source: NewFormQuestion, question: FormQuestion, field: string) {
  if (!source.variants) return {};
  const refusal = (remedy: string) => new InputError(`${field}.variants`, remedy);
  if (!isGraded(question)) throw refusal('needs a key: give expected_answer');
  if (isSet(source.accepted_answers)) throw refusal('cannot share accepted_answers');
  return { variants: true };
}

function isSet(value: unknown): boolean {
  return value != null && value !== false && !(Array.isArray(value) && value.length === 0);
}
