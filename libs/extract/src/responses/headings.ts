import { type QuestionFinder, questionNumber } from '../dataset/question-finder.js';
import type { SheetColumn } from '../lexicon/classes/class-words.js';
import { anyClassWord, isClassWord, sheetColumnNamed } from '../lexicon/classes/words.js';
import { bareName, fieldNamed } from '../lexicon/words.js';

/** What a heading of a file of responses stands for. */
export interface Heading {
  name: string;
  role: SheetColumn | 'answers' | 'question_text' | 'model' | 'row_number' | 'ignored' | 'unknown';
  /** Of two columns with one role, that of the lower rank is read first. */
  rank?: number;
  /** For `answers` and `question_text`, a name by which the question is found. */
  question?: string;
  /** Nothing but its place among the columns says which question it is. */
  isByOrder?: boolean;
}

/** ZipGrade's "#3 Student Response" has the number first. */
const HASHED = /^#(\d+)(\D+)$/;
const ANSWER_TO = new RegExp(`^${anyClassWord('answerTo')}(\\d+)$`);
const NUMBERED_ABOUT = new RegExp(`^${anyClassWord('aboutQuestion')}\\d+$`);
/** "Points - Question" or "Question [Score]". */
const ABOUT = /^([\p{L}\p{M} ]{1,20})(?: [-–]|:) |\[([\p{L}\p{M} ]{1,20})\]\s*$/u;
/** "3. Words", "Question 3 - Words" or "Q3 (2 points)", and never "3 - 1 = ?". */
const NUMBER_FIRST = /^(\D{0,16}\d{1,4})(?:[.):]\s+|\s+[-–]\s+(?=[\p{L}¿]{2})|\s*(?=\(\d))(.+)$/su;

/** Reads the headings of a table with a row a pupil, or the fields of such an object. */
export function readHeadings(
  names: readonly string[],
  finder: QuestionFinder,
  ignored: ReadonlySet<string>,
): Heading[] {
  // Beside "Response 3", Moodle's "Question 3" holds the question's words.
  const hasAnswerTo = names.some((name) => ANSWER_TO.test(numberLast(name)));
  const headings = names.map((name): Heading => {
    if (ignored.has(bareName(name))) return { name, role: 'ignored' };
    const number = questionNumber(name);
    if (hasAnswerTo && number !== undefined)
      return { name, role: 'question_text', question: String(number) };
    if (number !== undefined || finder.find(name).length > 0)
      return { name, role: 'answers', question: name };
    if (isAboutQuestion(name)) return { name, role: 'earlier_marks' };
    const question = ANSWER_TO.exec(numberLast(name))?.[1] ?? numberedQuestion(name, finder);
    return question === undefined ? personHeading(name) : { name, role: 'answers', question };
  });
  return settled(headings);
}

export function personHeading(name: string): Heading {
  const column = sheetColumnNamed(name);
  if (column) return { name, role: column.meaning, rank: column.rank };
  return { name, role: fieldNamed(name)?.field === 'respondent' ? 'model' : 'unknown' };
}

/** Settles the headings that take their meaning from the others. */
export function settled(headings: Heading[]): Heading[] {
  const has = (role: Heading['role']) => headings.some((heading) => heading.role === role);
  const firstName =
    has('last_name') && !has('first_name')
      ? headings.findLast(({ role, name }) => role === 'name' && !name.trim().includes(' '))
      : undefined;
  // Microsoft Forms opens with the number of the response, and then its times.
  const rowNumber = bareName(headings[0]?.name ?? '') === 'id' && headings[1]?.role === 'time';
  // In Spain, a test's versions are its "modelos".
  const isModelVersion = !has('version') && (has('name') || has('last_name'));
  return headings.map((heading, column): Heading => {
    if (heading === firstName) return { ...heading, role: 'first_name' };
    if (column === 0 && rowNumber) return { ...heading, role: 'row_number' };
    return heading.role === 'model' && isModelVersion ? { ...heading, role: 'version' } : heading;
  });
}

function numberLast(name: string): string {
  return bareName(name).replace(HASHED, '$2$1');
}

function isAboutQuestion(name: string): boolean {
  const [, before, after] = ABOUT.exec(name.trim()) ?? [];
  return (
    NUMBERED_ABOUT.test(numberLast(name)) || isClassWord('aboutQuestion', before ?? after ?? '')
  );
}

/** The words outrank the number, since a form may count the pupil's name as its first question. */
function numberedQuestion(name: string, finder: QuestionFinder): string | undefined {
  const [, label = '', words = ''] = NUMBER_FIRST.exec(name.trim()) ?? [];
  if (questionNumber(label) === undefined || sheetColumnNamed(words)) return undefined;
  return finder.findByWords(words).length > 0 ? words : label;
}
