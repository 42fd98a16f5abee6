import { optionLabel } from '@quaestio/contracts/internal';
import type { Entry } from '../dataset/entry.js';
import type { Layout } from '../dataset/layout.js';
import { questionNumber } from '../dataset/question-finder.js';
import type { Field } from '../lexicon/lexicon.js';
import { bareName, fieldNamed } from '../lexicon/words.js';
import type { RecordRow } from '../logs/record-rows.js';
import type { GivenResponse, Person } from './answer-sheet.js';
import { responsesIn } from './given-responses.js';
import { type Heading, personHeading, settled } from './headings.js';
import { PersonColumns } from './people.js';
import type { Reading } from './reading.js';

const RESPONSE_FIELDS = ['response', 'answer', 'responseIndex'] as const;

export const NAMES_NO_QUESTION = 'names no question: give its id';

const READ_AS: Partial<Record<Field, string>> = {
  id: 'id',
  question: 'question',
  response: 'response',
  answer: 'response',
  responseIndex: 'response',
  confidence: 'confidence',
};

/** Reads the rows that each hold one answer. */
export class AnswerRows {
  arePupils = false;
  /** The first row that is matched to its question by its position alone. */
  firstUnnamed: Entry | undefined;
  /** Whether every response came from a field such as `answer`, and is its key to the letter. */
  repeatsKey: boolean | undefined;
  private readonly plans = new Map<Layout, PersonColumns>();

  constructor(private readonly reading: Reading) {}

  /** `position` is the row's own, which names its question where nothing else does. */
  read({ entry, logged }: RecordRow, position: number): void {
    const { people, gathered } = this.reading;
    const columns = this.planOf(entry.layout, logged !== undefined);
    this.arePupils ||= columns.namePupils;
    const person = people.personIn(entry, columns, columns.namePupils);
    if (logged?.model) person.respondent ??= logged.model;
    const isNamed = entry.layout.has('id', 'question');
    if (!isNamed) this.firstUnnamed ??= entry;
    // A harness numbers questions in its own way.
    const name = isNamed
      ? entry.text(logged ? 'question' : 'id', 'id', 'question')
      : `${position + 1}`;
    if (name === undefined) throw entry.fault(NAMES_NO_QUESTION);
    const positions = isNamed
      ? this.positionsOf(name, entry, person)
      : [position].filter((one) => one < this.reading.items.length);
    for (const given of responsesIn(entry, logged)) {
      gathered.add(entry, person, name, positions, given);
      if (!entry.layout.has('response') && !logged) this.noteIfKey(given, positions);
    }
  }

  private positionsOf(name: string, entry: Entry, { version }: Person): readonly number[] {
    const finder = this.reading.people.finderFor(version);
    const positions = finder.find(name);
    if (positions.length > 0 || questionNumber(name) !== 0 || finder.hasNumbers) return positions;
    throw entry.fault(
      'counts the questions from 0, and the dataset has no such ids; name its ids with --field id=PATH',
    );
  }

  private noteIfKey({ text }: GivenResponse, positions: readonly number[]): void {
    const isKey = (position: number) => {
      const { expected_answer, expected_option_index: index } =
        this.reading.items[position]?.question ?? {};
      const labels = index == null ? [] : [optionLabel(index), String(index), String(index + 1)];
      return [expected_answer, ...labels].includes(text);
    };
    this.repeatsKey = (this.repeatsKey ?? true) && positions.every(isKey);
  }

  private planOf(layout: Layout, isLog: boolean): PersonColumns {
    const known = this.plans.get(layout);
    if (known) return known;
    const { ignored, log } = this.reading;
    const readAs = layout.names.map((name) => {
      const field = fieldNamed(name)?.field;
      if (field === 'response' && layout.names[layout.columns(field)[0] ?? -1] !== name)
        return 'spare_response';
      if (field === 'key' || (field === 'answer' && layout.has('response'))) return 'earlier_marks';
      return field && READ_AS[field];
    });
    const headings = settled(
      layout.names.map((name, column): Heading =>
        readAs[column] || ignored.has(bareName(name))
          ? { name, role: 'ignored' }
          : personHeading(name),
      ),
    );
    if (!isLog)
      headings.forEach(({ name, role }, column) => log.note(name, readAs[column] ?? role));
    const plan = new PersonColumns(headings);
    this.plans.set(layout, plan);
    return plan;
  }
}

/** Beside numbered columns and no question, "Correct" is a pupil's count and not an answer. */
export function holdsOneAnswer(layout: Layout): boolean {
  if (!layout.has(...RESPONSE_FIELDS)) return false;
  if (layout.has('question', 'response', 'responseIndex') || !layout.has('respondent')) return true;
  return layout.names.filter((name) => questionNumber(name) !== undefined).length < 2;
}
