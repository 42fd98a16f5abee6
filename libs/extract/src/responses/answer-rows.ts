import { optionLabel } from '@quaestio/contracts/internal';
import type { Entry } from '../dataset/entry.js';
import type { Layout } from '../dataset/layout.js';
import { questionNumber } from '../dataset/question-finder.js';
import type { OpenFile } from '../files/source-file.js';
import type { Field } from '../lexicon/lexicon.js';
import { bareName, fieldNamed } from '../lexicon/words.js';
import type { RecordRow } from '../logs/record-rows.js';
import { mayNameQuestion, namesModelOutput } from '../records/implied-paths.js';
import type { GivenResponse, Person } from './answer-sheet.js';
import { responsesIn } from './given-responses.js';
import { type Heading, personHeading, settled } from './headings.js';
import { copiesKey } from './key-copy.js';
import { otherOrderOf, TELLING_ROWS } from './other-order.js';
import { PersonColumns } from './people.js';
import type { Reading } from './reading.js';

const RESPONSE_FIELDS = ['response', 'answer', 'responseIndex'] as const;

const NAMES_NO_QUESTION = 'names no question: give its id';

const PUPIL_ROLES = new Set(['name', 'first_name', 'last_name', 'username', 'email']);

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
  /** The first rows that are matched to their questions by their positions alone. */
  private readonly unnamed: Entry[] = [];
  /** The first row whose words are not those of the question that its id names. */
  private reworded: string | undefined;
  /** The fields that may hold a response, beside the one that was read. */
  private readonly spares = new Set<string>();
  /** Whether every response is its key to the letter. */
  private repeatsKey: boolean | undefined;
  private hasResponseField = false;
  private readonly plans = new Map<Layout, PersonColumns>();

  constructor(private readonly reading: Reading) {}

  /** `position` is the row's own, which names its question where nothing else does. */
  read({ entry, logged }: RecordRow, position: number): void {
    const { people, gathered } = this.reading;
    const columns = this.planOf(entry.layout, logged !== undefined);
    this.arePupils ||= columns.namePupils;
    const person = people.personIn(entry, columns, columns.namePupils);
    if (logged?.model) person.respondent ??= logged.model;
    this.hasResponseField ||= entry.layout.has('response');
    const isNamed = entry.layout.has('id', 'question');
    if (!isNamed && this.unnamed.length < TELLING_ROWS) this.unnamed.push(entry);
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
      if (!logged) this.noteIfKey(given, positions);
    }
  }

  /** `count` is that of the file's rows. A bare list may stop short of the last question. */
  finish(file: OpenFile, count: number, isBare: boolean): void {
    this.checkOrder(count, isBare);
    if (this.reworded)
      this.reading.warnings.push(
        `Responses were matched by their ids to questions with other words, first in ${this.reworded}. They may be of another dataset.`,
      );
    const unknown = this.reading.log.unknownNames();
    const rivals = this.hasResponseField
      ? unknown.filter(namesModelOutput)
      : [...unknown, ...this.spares];
    if (this.repeatsKey && !this.arePupils && rivals.length > 0)
      throw file.fault(copiesKey(rivals));
  }

  private checkOrder(count: number, isBare: boolean): void {
    const [first] = this.unnamed;
    if (!first) return;
    const { items, log, warnings } = this.reading;
    if (isBare ? count > items.length : count !== items.length)
      throw first.fault(
        `${NAMES_NO_QUESTION}, as the file has ${count} rows for ${items.length} questions; --field id=PATH names its field`,
      );
    const cause = otherOrderOf(this.unnamed, log.unknownNames(), items);
    if (cause) throw first.fault(cause);
    const unread = log.unknownNames().find(mayNameQuestion);
    if (unread)
      warnings.push(
        `The responses were matched to the questions by their order, and not by "${unread}", which --field id=${unread} would do.`,
      );
  }

  private positionsOf(name: string, entry: Entry, { version }: Person): readonly number[] {
    const finder = this.reading.people.finderFor(version);
    const positions = finder.find(name);
    // Two files may number their questions differently, so the words outrank the id.
    const words = entry.layout.has('id') ? wordsIn(entry) : undefined;
    const isAsked = (position: number) => this.reading.items[position]?.question.question === words;
    const worded = words && !positions.some(isAsked) ? finder.findByWords(words) : [];
    if (worded.length > 0 && !worded.some((one) => positions.includes(one))) return worded;
    if (words && !this.reworded && this.areOtherWords(words, positions))
      this.reworded = entry.place;
    if (positions.length > 0 || questionNumber(name) !== 0 || finder.hasNumbers) return positions;
    throw entry.fault(
      'counts the questions from 0, and the dataset has no such ids; count from 1, or name a field of both files with --field id=PATH',
    );
  }

  /** A prompt may hold more than the question, and a question more than its stem. */
  private areOtherWords(words: string, [position = -1]: readonly number[]): boolean {
    const item = this.reading.items[position];
    if (
      !item ||
      item.isBare ||
      item.question.question === words ||
      questionNumber(words) !== undefined
    )
      return false;
    const [given, asked] = [bareName(words), bareName(item.question.question)];
    return !given.includes(asked) && !asked.includes(given);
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
      if (field === 'key' || (field === 'answer' && layout.has('response'))) return 'earlier_marks';
      const isResponse = field === 'response' || field === 'answer';
      if (isResponse && layout.names[layout.columns(field)[0] ?? -1] !== name)
        return 'spare_response';
      return field && READ_AS[field];
    });
    const headings = settled(
      layout.names.map((name, column): Heading =>
        readAs[column] || ignored.has(bareName(name))
          ? { name, role: 'ignored' }
          : personHeading(name),
      ),
    );
    layout.names.forEach((name, column) => {
      if (readAs[column] === 'spare_response' || /^result/i.test(name)) this.spares.add(name);
    });
    if (!isLog)
      headings.forEach(({ name, role }, column) => log.note(name, readAs[column] ?? role));
    const plan = new PersonColumns(headings);
    this.plans.set(layout, plan);
    return plan;
  }
}

function wordsIn(entry: Entry): string | undefined {
  const words = entry.value('question');
  return typeof words === 'string' ? entry.text('question') : undefined;
}

/** Whether a list of "responses" is one question's samples. A pupil's has an answer for each question. */
export function holdsSamples(entry: Entry, { items, people }: Reading): boolean {
  if (entry.layout.has('question')) return true;
  const listed = entry.value('responses');
  if (!Array.isArray(listed)) return false;
  const id = entry.text('id');
  const isOfPupil = entry.layout.names.some((name) => PUPIL_ROLES.has(personHeading(name).role));
  if (id === undefined || isOfPupil) return false;
  const number = questionNumber(id);
  const isQuestion = number === 0 || people.anyFinder.find(id).length > 0;
  return isQuestion && (number === undefined || listed.length !== items.length);
}

/** Beside numbered columns and no question, "Correct" is a pupil's count and not an answer. */
export function holdsOneAnswer(layout: Layout): boolean {
  if (!layout.has(...RESPONSE_FIELDS)) return false;
  if (layout.has('question', 'response', 'responseIndex') || !layout.has('respondent')) return true;
  return layout.names.filter((name) => questionNumber(name) !== undefined).length < 2;
}
