import type { FormQuestion, FormValue, Language } from '@quaestio/contracts';
import { FORM_LIMITS } from '@quaestio/contracts/internal';
import { Choices } from './choice.js';
import { readDate } from './date.js';
import { readNumber } from './number.js';
import { read, type Reading, refuse } from './reading.js';
import { readYesNo } from './yes-no.js';

type Readable = Pick<FormQuestion, 'question' | 'type' | 'options' | 'min' | 'max'>;

export function isBlank(given: FormValue | null | undefined): boolean {
  return [given ?? ''].flat().every((item) => /^[\s\u200b\ufeff]*$/.test(String(item)));
}

/** Reads an answer, a key or a dependency's value as its question's type. It never sees a key. */
export function readValue(
  question: Readable,
  given: FormValue,
  language: Language | null,
): Reading<FormValue> {
  const items = [given].flat().map(String);
  const text = items.join(question.type === 'working' ? '\n' : ', ').trim();
  if (text.length > FORM_LIMITS.answerChars) {
    return refuse('answer_too_long', `Answer in at most ${FORM_LIMITS.answerChars} characters.`);
  }
  if (items.length > 1 && !['multiple_choice', 'text', 'working'].includes(question.type)) {
    return refuse('answer_invalid', 'Give one answer, not a list.');
  }
  switch (question.type) {
    case 'text':
    case 'file':
    case 'math':
      return read(text);
    case 'working':
      return readWorking(text);
    case 'number': {
      // Adding 0 turns -0 into the 0 that is stored, so that a retry is seen as one.
      const number =
        typeof given === 'number' ? read(given + 0) : readNumber(text, question.question, language);
      return number.ok ? withinRange(number.value, question) : number;
    }
    case 'date':
      return readDate(text, language);
    case 'yes_no':
      return readYesNo(text);
    case 'single_choice':
      return new Choices(question.options ?? [], language).one(text);
    case 'multiple_choice':
      return new Choices(question.options ?? [], language).several(
        listInJson(text, question) ?? items,
      );
  }
}

function readWorking(text: string): Reading<string> {
  const lines = text.split(/\r\n?|\n/).flatMap((line) => line.trim() || []);
  const { workingLines, lineChars } = FORM_LIMITS;
  return lines.length > workingLines || lines.some((line) => line.length > lineChars)
    ? refuse('answer_too_long', `Write at most ${workingLines} lines of ${lineChars} characters.`)
    : read(lines.join('\n'));
}

function withinRange(value: number, { min, max }: Readable): Reading<number> {
  if (min !== undefined && value < min) {
    return refuse('answer_out_of_range', `The number must be ${min} or more.`);
  }
  if (max !== undefined && value > max) {
    return refuse('answer_out_of_range', `The number must be ${max} or less.`);
  }
  return read(value);
}

/** Models send lists as JSON strings. */
function listInJson(text: string, { options }: Readable): string[] | undefined {
  if (!/^\[[^[{]/.test(text) || options?.includes(text)) return undefined;
  try {
    return (JSON.parse(text) as unknown[]).map(String);
  } catch {
    return undefined;
  }
}
