import type { Entry } from '../dataset/entry.js';
import type { Layout } from '../dataset/layout.js';
import type { Field } from '../lexicon/lexicon.js';
import { bareName, fieldNamed } from '../lexicon/words.js';
import type { GivenResponse } from './answer-sheets.js';
import { type Heading, personHeading, settled } from './headings.js';
import { PersonColumns } from './people.js';
import type { Reading } from './sheet-rows.js';

export const RESPONSE_FIELDS = ['response', 'answer', 'responseIndex'] as const;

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
  private readonly plans = new Map<Layout, PersonColumns>();

  constructor(private readonly reading: Reading) {}

  /** `position` is given where there are as many rows as questions. */
  read(entry: Entry, position: number | undefined): void {
    const { people, gathered } = this.reading;
    const columns = this.planOf(entry.layout);
    this.arePupils ||= columns.namePupils;
    const person = people.personIn(entry, columns, columns.namePupils);
    const name = entry.text('id', 'question');
    const inOrder = entry.layout.has('id', 'question') ? undefined : position;
    if (name !== undefined) {
      gathered.add(
        entry,
        person,
        name,
        people.finderFor(person.version).find(name),
        responseOf(entry),
      );
    } else if (inOrder !== undefined) {
      gathered.add(entry, person, String(inOrder), [inOrder], responseOf(entry));
    } else throw entry.fault('names no question: give its id');
  }

  private planOf(layout: Layout): PersonColumns {
    const known = this.plans.get(layout);
    if (known) return known;
    const { ignored, log } = this.reading;
    const readAs = layout.names.map((name) => {
      const field = fieldNamed(name)?.field;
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
    headings.forEach(({ name, role }, column) => log.note(name, readAs[column] ?? role));
    const plan = new PersonColumns(headings);
    this.plans.set(layout, plan);
    return plan;
  }
}

function responseOf(entry: Entry): GivenResponse {
  const index = entry.text('responseIndex');
  if (index !== undefined && !/^\d+$/.test(index)) {
    throw entry.fault(`option_index must be a whole number from 0, not "${index}"`);
  }
  // Beside a response, even a blank one, a column named "answer" is the key.
  const text = entry.text(entry.layout.has('response') ? 'response' : 'answer') ?? '';
  const option_index = index === undefined ? undefined : Number(index);
  return { text, option_index, confidence: confidenceOf(entry) };
}

function confidenceOf(entry: Entry): number | undefined {
  const written = entry.text('confidence');
  if (written === undefined) return undefined;
  const figure = Number(written.replace(',', '.').replace(/%$/, ''));
  const confidence = written.endsWith('%') ? figure / 100 : figure;
  if (confidence >= 0 && confidence <= 1) return confidence;
  throw entry.fault(`confidence must be from 0 to 1, or a percentage, not "${written}"`);
}
