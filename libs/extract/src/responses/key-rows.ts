import type { Entry } from '../dataset/entry.js';
import { pointsIn, TERM_FIELDS } from '../dataset/terms.js';
import { versionHeaded } from '../dataset/versions.js';
import type { Field } from '../lexicon/lexicon.js';
import { fieldNamed } from '../lexicon/words.js';
import { type AnswerColumn, answerColumns } from './answer-columns.js';
import type { PersonColumns } from './people.js';
import type { Reading } from './reading.js';

/**
 * Teachers keep the key, and the questions' points, in the first rows of a class's sheet. This
 * says whether a row is one of those, and reports it if so.
 */
export function setAsideKeyRow(entry: Entry, person: PersonColumns, reading: Reading): boolean {
  const label = entry.values.find((value) => typeof value === 'string' && value.trim() !== '');
  if (typeof label !== 'string') return false;
  const field = fieldNamed(versionHeaded(label) ? (label.split(' ')[0] ?? '') : label)?.field;
  const isTerm = TERM_FIELDS.some((term) => term === field);
  // A pupil may be called Key or Marks, and then has another name or a number too.
  if ((field !== 'key' && !isTerm) || person.countNames(entry) > 1) return false;

  const { people, log, warnings } = reading;
  if (field === 'key') {
    warnings.push(`The key in ${entry.place} is not a student's answers, and was left out.`);
    return true;
  }
  log.note(label, 'as_in_key');
  const columns = answerColumns(person.headings, people.anyFinder);
  if (!columns.every((column) => agreesWithKey(entry, column, field, reading))) {
    log.doubt(label, `in ${entry.place} says what the key does not; move that row to the key`);
  }
  return true;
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
