import type { Entry } from '../dataset/entry.js';
import type { DatasetItem } from '../dataset/item.js';
import type { Layout } from '../dataset/layout.js';
import { someOf } from '../dataset/some-of.js';
import { isClassWord } from '../lexicon/classes/words.js';
import {
  type AnswerColumn,
  answerColumns,
  doubtUnmatched,
  logColumns,
  withQuestionsInOrder,
} from './answer-columns.js';
import { type GivenResponse, type Person } from './answer-sheet.js';
import { secondAnswer } from './answer-sheets.js';
import type { Attempt } from './attempts.js';
import { type Heading, readHeadings } from './headings.js';
import { setAsideKeyRow, setAsideSummary } from './other-rows.js';
import { PersonColumns } from './people.js';
import { PosedQuestions } from './posed-questions.js';
import type { Reading } from './reading.js';

interface Plan {
  person: PersonColumns;
  /** By version. */
  answers: Map<string | undefined, AnswerColumn[]>;
}

const BY_ORDER =
  'The key has no words to match the headings with, so the columns were taken to be its questions in order.';
const BLANK: GivenResponse = Object.freeze({ text: '' });

export function headingsOf(
  names: readonly string[],
  { items, people, ignored }: Reading,
): Heading[] {
  const finder = people.anyFinder;
  return withQuestionsInOrder(readHeadings(names, finder, ignored), items, finder);
}

/** Reads the rows that each hold all of one respondent's answers. */
export class SheetRows {
  readonly attempts: Attempt[] = [];
  arePupils = false;
  private readonly plans = new Map<Layout, Plan>();
  private readonly unkeyed = new Set<string>();
  private readonly posed = new PosedQuestions();

  /** The only row of a file need not say whose it is. */
  constructor(
    private readonly reading: Reading,
    private readonly areSeveral: boolean,
  ) {}

  read(given: Entry): void {
    const entry = given.withFieldsOf('responses');
    const plan = this.planOf(entry);
    if (setAsideKeyRow(entry, plan.person, this.reading)) return;
    const columns = plan.person;
    if (columns.namePupils && setAsideSummary(entry, columns, this.reading)) return;
    const isPupil =
      columns.namePupils || (this.areSeveral && columns.columns('model').length === 0);
    this.arePupils ||= isPupil;
    const known = this.reading.people.personIn(entry, columns, isPupil);
    const label = this.areSeveral ? (columns.text(entry, 'unknown') ?? entry.place) : null;
    const person: Person = { ...known, respondent: known.respondent ?? label };
    if (isPupil) person.name ??= label ?? entry.place;

    const state = columns.text(entry, 'state');
    this.attempts.push({
      sheet: {
        ...person,
        answers: this.answersIn(entry, this.answersOf(plan, person.version, entry), person),
      },
      place: entry.place,
      isFinished: state === undefined || isClassWord('finished', state),
    });
  }

  private planOf({ layout }: Entry): Plan {
    const plan = this.plans.get(layout) ?? {
      person: new PersonColumns(headingsOf(layout.names, this.reading)),
      answers: new Map(),
    };
    this.plans.set(layout, plan);
    return plan;
  }

  private answersOf(plan: Plan, version: string | undefined, entry: Entry): AnswerColumn[] {
    const known = plan.answers.get(version);
    if (known) return known;
    const { items, people, gathered, log } = this.reading;
    const { headings } = plan.person;
    const finder = people.finderFor(version);
    const columns = answerColumns(headings, finder);
    plan.answers.set(version, columns);

    const second = columns.find(({ isSecond }) => isSecond);
    if (second) throw entry.fault(secondAnswer(second.name));
    const positions = new Set(columns.flatMap(({ position }) => position ?? []));
    gathered.noteNamed(positions);
    logColumns(headings, columns, items, log);
    if (plan.answers.size === 1 && headings.some(({ isByOrder }) => isByOrder)) {
      this.reading.warnings.push(BY_ORDER);
    }
    if (plan.person.columns('unknown').length > 0) {
      const missing = finder.all().filter((position) => !positions.has(position));
      doubtUnmatched(
        headings,
        missing.flatMap((position) => items[position] ?? []),
        log,
      );
    }
    return columns;
  }

  private answersIn(entry: Entry, columns: readonly AnswerColumn[], { version }: Person) {
    const { items, people, gathered } = this.reading;
    const answers = new Map<number, GivenResponse>();
    const finder = people.finderFor(version);
    for (const answerColumn of columns) {
      const { column, name } = answerColumn;
      const text = entry.isFilled(column) ? entry.asText(entry.values[column], name) : '';
      const position = this.posed.positionOf(entry, answerColumn, finder);
      const isBlank = text === '' || (text === '-' && !isDashAnAnswer(items[position ?? -1]));
      const given = isBlank ? BLANK : { text };
      if (position === undefined) {
        if (!isBlank) this.noteUnkeyed(name);
      } else if (gathered.keeps(given)) answers.set(position, given);
    }
    return answers;
  }

  /** A bare key with fewer questions than the sheet may have been misread, or be another test's. */
  private noteUnkeyed(name: string): void {
    const { items, gathered, log } = this.reading;
    if (this.unkeyed.has(name)) return;
    this.unkeyed.add(name);
    gathered.noteStray(name);
    if (items[0]?.isBare)
      log.doubt(
        name,
        `holds answers, and is none of the key's questions, which are ${someOf(items.map(({ id }) => `"${id}"`))}`,
      );
  }
}

/** Moodle writes a dash for a blank. */
function isDashAnAnswer(item: DatasetItem | undefined): boolean {
  const { expected_answer, options } = item?.question ?? {};
  return [expected_answer, ...(options ?? [])].some((text) => /^[-+−]$/.test(text ?? ''));
}
