import {
  type AdaptedQuestion,
  isInputError,
  type Language,
  type NewFormQuestion,
  type Question,
} from '@quaestio/contracts';
import { DOUBTS, leewayOf } from '@quaestio/contracts/internal';
import { detectLanguage } from '../lexicon/lexicons.js';
import { defineQuestion } from './define-questions.js';

const PLAIN_NUMBER = /^[-−]?\d+(?:[.,]\d+)?$/;
const NOTATION = /[\d=^√π\\]/;

/** An exam's questions as a form's. What a form would refuse is kept as it was read, with a doubt. */
export function adaptExam(questions: readonly Question[]): AdaptedQuestion[] {
  const language = detectLanguage(questions.map(({ question }) => question).join(' '));
  return questions.map((source) => {
    const candidates = typesFor(source).map((type) => ({ ...fieldsOf(source), type }));
    const faults = candidates.map((candidate) => faultOf(candidate, language));
    const fit = Math.max(faults.indexOf(undefined), 0);
    const doubts = [
      ...(source.extraction_warnings ?? []),
      source.attachments?.length ? DOUBTS.notShown : undefined,
      faults[fit],
    ];
    return {
      question: candidates[fit] ?? fieldsOf(source),
      doubts: doubts.filter((doubt) => doubt !== undefined),
    };
  });
}

function fieldsOf(source: Question): NewFormQuestion {
  const { question, context, options, expected_answer, expected_option_index, points } = source;
  const key =
    (expected_option_index == null ? undefined : options?.[expected_option_index]) ??
    expected_answer;
  return {
    question: context?.trim() ? `${context.trim()}\n\n${question}` : question,
    ...(options?.length && { options }),
    ...(key?.trim() && { expected_answer: key, ...leewayOf(source) }),
    ...(points != null && { points }),
  };
}

/** The narrowest first. */
function typesFor({ options, expected_answer }: Question): NewFormQuestion['type'][] {
  if (options?.length) return ['single_choice', 'multiple_choice'];
  const key = expected_answer?.trim() ?? '';
  if (PLAIN_NUMBER.test(key)) return ['number', 'math'];
  return NOTATION.test(key) ? ['math', 'text'] : ['text'];
}

function faultOf(question: NewFormQuestion, language: Language | null): string | undefined {
  try {
    defineQuestion({ ...question, id: 1 }, language, 'question');
    return undefined;
  } catch (error) {
    if (!isInputError(error)) throw error;
    return error.message;
  }
}
