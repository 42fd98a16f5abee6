import { type FormMarks, type FormQuestion, type FormRules, InputError } from '@quaestio/contracts';
import { fold, optionLabel } from '@quaestio/contracts/internal';
import {
  analyseItems,
  type ClassQuestion,
  DEFAULT_SCALE,
  markAnswer,
  type MarkedClass,
  type MarkedPupil,
  type PupilMark,
  totalOf,
} from '@quaestio/marking';
import { isMarked } from '../quiz/marked.js';
import { requireForm } from '../store/forms.js';
import type { Scope } from '../store/scope.js';
import { headingOf, statusOf } from '../store/sessions.js';
import { Marker, type Sheet } from './marker.js';

export function loadClass(scope: Scope, slug: string) {
  const form = requireForm(scope, slug);
  const marker = new Marker(scope, form);
  const { language, questions: all } = marker.edition();
  const questions = all.filter(isMarked);
  if (questions.length === 0) {
    throw new InputError('slug', `"${slug}" has no question with a key or points, and so no marks`);
  }
  return { form, language, questions, sheets: marker.classSheets() };
}

export function formMarks(scope: Scope, slug: string): FormMarks {
  const { form, questions, sheets } = loadClass(scope, slug);
  const ended = sheets.filter(({ session }) => statusOf(session, scope.now) !== 'active');
  const sessions = sheets.map(({ session, marked, total }) => ({
    ...headingOf(session, scope.now),
    ...(total ?? totalOf([])),
    marks: questions.map(({ id }) => marked.get(id)?.mark ?? null),
  }));
  const marks = sessions.flatMap((session) => session.marks);
  return {
    scale: form.rules.marking.scale ?? DEFAULT_SCALE,
    questions: questions.map(({ id, question, points = 1, annulled = false }) => ({
      question_id: id,
      question,
      max_points: points,
      annulled,
    })),
    sessions,
    undecided: marks.filter((mark) => mark?.result === 'undecided').length,
    item_analysis: analyseItems(asClass(questions, ended, form.rules)),
    warnings: repeatedNameWarnings(sheets),
  };
}

/** As the marking library takes it. */
export function asClass(questions: FormQuestion[], sheets: Sheet[], rules: FormRules): MarkedClass {
  return {
    questions: questions.map((question) => classQuestion(question, rules)),
    pupils: sheets.map((sheet) => pupilOf(sheet, questions)),
  };
}

function classQuestion(question: FormQuestion, { marking }: FormRules): ClassQuestion {
  const { id, points, annulled, options, variants, expected_answer } = question;
  return {
    id: String(id),
    max_points: markAnswer({ points, annulled }, { verdict: null }, marking).max_points,
    annulled,
    // Each variant has options of its own, so they cannot be counted together.
    ...(options &&
      !variants && {
        options: options.map((_option, index) => optionLabel(index)),
        key: indexesOf(expected_answer, options),
      }),
  };
}

function pupilOf({ session, marked, total }: Sheet, questions: FormQuestion[]): MarkedPupil {
  const marks = new Map<number, PupilMark>();
  questions.forEach(({ id, options }, index) => {
    const { mark, answer } = marked.get(id) ?? {};
    if (mark) marks.set(index, { ...mark, chosen: options && indexesOf(answer?.value, options) });
  });
  return { name: session.respondent ?? `#${session.number}`, marks, total: total ?? totalOf([]) };
}

/** In the form's own order, however the pupil's was shuffled. */
function indexesOf(chosen: unknown, options: readonly string[]): number[] {
  const texts = [chosen].flat();
  return options.flatMap((option, index) => (texts.includes(option) ? [index] : []));
}

function repeatedNameWarnings(sheets: readonly Sheet[]): string[] {
  const byName = new Map<string, { name: string; numbers: number[] }>();
  for (const { respondent, number } of sheets.map(({ session }) => session)) {
    if (respondent === null) continue;
    const named = byName.get(fold(respondent)) ?? { name: respondent, numbers: [] };
    named.numbers.push(number);
    byName.set(fold(respondent), named);
  }
  return [...byName.values()]
    .filter(({ numbers }) => numbers.length > 1)
    .map(
      ({ name, numbers }) =>
        `"${name}" names sessions ${numbers.join(', ')}. Each has its own row until you delete it.`,
    );
}
