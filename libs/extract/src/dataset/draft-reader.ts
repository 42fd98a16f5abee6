import type { Question } from '@quaestio/contracts';
import { FieldMapper, type FieldNeeds } from '../records/field-mapper.js';
import type { FieldPaths } from '../records/field-paths.js';
import { distractorNames, impliedQuestion } from '../records/implied-paths.js';
import { addDistractors } from './apart-options.js';
import type { ColumnLog } from './columns.js';
import { draftOf } from './draft.js';
import type { Entry } from './entry.js';
import type { Draft } from './item.js';
import type { Layout } from './layout.js';
import { TermsReader } from './terms.js';

export const QUESTION_NEEDS: FieldNeeds = {
  required: ['question', 'context', 'options', 'answer', 'accepted', 'category'],
  optional: ['id'],
  implied: impliedQuestion,
};

/** The fields of a `Question` that a record gives as they are. */
const OWN_FIELDS = [
  'attachments',
  'absolute_tolerance',
  'accepted_answers',
  'origin',
  'extraction_warnings',
];

type Extra = Partial<Record<keyof Question, unknown>>;

/** Reads the questions in the rows or the records of one file. */
export class DraftReader {
  readonly mapper: FieldMapper;
  private readonly terms: TermsReader;
  private readonly distractors = new Map<Layout, string[]>();
  private readonly ownNames = new Map<string, string>();

  constructor(log: ColumnLog, fields: FieldPaths = {}, needs = QUESTION_NEEDS) {
    this.mapper = new FieldMapper(fields, needs, log);
    this.terms = new TermsReader(log, (name) => this.ownNames.get(name));
  }

  /** Says what a field that is no part of a question is read as. */
  readElsewhere(name: string, readAs: string): void {
    this.ownNames.set(name, readAs);
  }

  /** Of an entry that the mapper gave. */
  fromRecord(entry: Entry): Draft {
    const own = OWN_FIELDS.filter((name) => entry.layout.names.includes(name));
    for (const name of own) this.readElsewhere(name, name);
    return this.fromRow(entry, Object.fromEntries(own.map((name) => [name, entry.named(name)])));
  }

  fromRow(entry: Entry, extra: Extra): Draft {
    const distractors = this.distractors.get(entry.layout) ?? distractorNames(entry);
    this.distractors.set(entry.layout, distractors);
    for (const name of distractors) this.readElsewhere(name, 'wrong_options');
    const draft = draftOf(entry, this.terms, extra);
    addDistractors(draft, entry, distractors);
    return draft;
  }
}
