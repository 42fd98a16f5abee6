import type { Entry } from '../dataset/entry.js';
import { someOf } from '../dataset/some-of.js';
import { pointsIn, TERM_FIELDS } from '../dataset/terms.js';
import { versionHeaded } from '../dataset/versions.js';
import { readChoices } from '../key/choices.js';
import { isClassWord, sheetColumnNamed } from '../lexicon/classes/words.js';
import type { Field } from '../lexicon/lexicon.js';
import { fieldNamed } from '../lexicon/words.js';
import { type AnswerColumn, answerColumns } from './answer-columns.js';
import type { PersonColumns } from './people.js';
import type { Reading } from './reading.js';

const FIGURE = /^[\d.,%\s]+$/;

/**
 * Teachers keep the key, and the questions' points, in the first rows of a class's sheet. This
 * says whether a row is one of those, and reports it if so.
 */
export function setAsideKeyRow(entry: Entry, person: PersonColumns, reading: Reading): boolean {
  const label = labelOf(entry, person);
  if (label === undefined) return false;
  const field = fieldNamed(versionHeaded(label) ? (label.split(' ')[0] ?? '') : label)?.field;
  const isTerm = TERM_FIELDS.some((term) => term === field);
  // A pupil may be called Key or Marks, and then has another name or a number too.
  if ((field !== 'key' && !isTerm) || person.countNames(entry) > 1) return false;

  const { people, log, warnings } = reading;
  const columns = answerColumns(person.headings, people.anyFinder);
  if (field === 'key') {
    warnings.push(`The key in ${entry.place} is not a student's answers, and was left out.`);
    const others = columns.filter((column) => isOtherKey(entry, column, reading));
    if (others.length > 0)
      warnings.push(
        `The key in ${entry.place} differs from the one that was used, under ${someOf(others.map(({ name }) => `"${name}"`))}.`,
      );
    return true;
  }
  log.note(label, 'as_in_key');
  if (!columns.every((column) => agreesWithKey(entry, column, field, reading))) {
    log.doubt(label, `in ${entry.place} says what the key does not; move that row to the key`);
  }
  return true;
}

/** The same of a row that sums the class up, such as "Class average", or that heads one of its groups. */
export function setAsideSummary(entry: Entry, person: PersonColumns, reading: Reading): boolean {
  const words = labelOf(entry, person)?.split(/\s+|(?=%)/) ?? [];
  const hasWord = (test: (word: string) => boolean) => words.some(test);
  if (person.countNames(entry) > 1) return false;
  const isSummary = hasWord((word) => word === '%' || isClassWord('summing', word));
  const isTitle = words.length === 2 && sheetColumnNamed(words[0] ?? '')?.meaning === 'group';
  if (!isSummary && !isTitle) return false;
  const answers = person.columns('answers').filter((column) => entry.isFilled(column));
  if (!answers.every((column) => isSummary && FIGURE.test(String(entry.values[column]))))
    return false;
  reading.warnings.push(`"${words.join(' ')}" in ${entry.place} is no pupil, and was left out.`);
  return true;
}

function labelOf({ values }: Entry, person: PersonColumns): string | undefined {
  const times = person.columns('time');
  return values.find(
    (value, column): value is string =>
      typeof value === 'string' && value.trim() !== '' && !times.includes(column),
  );
}

function isOtherKey(
  entry: Entry,
  { column, position = -1 }: AnswerColumn,
  { items }: Reading,
): boolean {
  const { question, version } = items[position] ?? {};
  if (!question?.expected_answer || version !== undefined) return false;
  const [written, used] = [String(entry.values[column] ?? ''), question.expected_answer].map(
    (key) => readChoices(key, question.options)?.indexes.join(),
  );
  return written !== undefined && used !== undefined && written !== used;
}

function agreesWithKey(
  entry: Entry,
  { column, position = -1 }: AnswerColumn,
  field: Field | undefined,
  { items }: Reading,
): boolean {
  const { question, form } = items[position] ?? {};
  if (!question || !entry.isFilled(column)) return true;
  if (field === 'points') return pointsIn(String(entry.values[column])) === (question.points ?? 1);
  if (field === 'form') return form !== undefined;
  return (field === 'tolerance' ? question.absolute_tolerance : question.accepted_answers) != null;
}
