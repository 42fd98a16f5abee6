import type { PupilIdentity } from '@quaestio/contracts';
import type { Entry } from '../dataset/entry.js';
import type { DatasetItem } from '../dataset/item.js';
import { someOf } from '../dataset/some-of.js';

export interface GivenResponse {
  text: string;
  option_index?: number;
  confidence?: number;
}

/** One student's or one model's answers, by the position of their questions. */
export interface AnswerSheet {
  respondent: string | null;
  /** What to call a pupil, where `respondent` may be an address or a number. */
  name?: string | undefined;
  identity?: PupilIdentity | undefined;
  /** Which of the key's versions the pupil sat. */
  version?: string | undefined;
  answers: Map<number, GivenResponse>;
}

export type Person = Omit<AnswerSheet, 'answers'>;

export function isBlankResponse({ text, option_index, confidence }: GivenResponse): boolean {
  return !text && (option_index ?? confidence) === undefined;
}

/** A blank is graded as an absent answer is, so a sparse table's need not all be held. */
const KEPT_BLANKS = 100_000;

/** Gathers responses into one sheet a respondent, and notes those that fit no question. */
export class AnswerSheets {
  private readonly sheets = new Map<string | null, AnswerSheet>();
  private readonly named = new Set<number>();
  private blanks = 0;
  private readonly strays = new Set<string>();

  constructor(private readonly items: readonly DatasetItem[]) {}

  noteNamed(positions: Iterable<number>): void {
    for (const position of positions) this.named.add(position);
  }

  noteStray(question: string): void {
    this.strays.add(`"${question}"`);
  }

  keeps(given: GivenResponse): boolean {
    return !isBlankResponse(given) || ++this.blanks <= KEPT_BLANKS;
  }

  /** Adds one answer, at the first of its question's positions that is free. */
  add(
    entry: Entry,
    person: Person,
    question: string,
    positions: readonly number[],
    given: GivenResponse,
  ): void {
    if (positions.length === 0) return this.noteStray(question);
    const sheet = this.sheets.get(person.respondent) ?? { ...person, answers: new Map() };
    this.sheets.set(person.respondent, sheet);
    const free = positions.find((position) => !sheet.answers.has(position));
    if (free === undefined) throw entry.fault(secondAnswer(question));
    this.named.add(free);
    // Under a repeated name, a blank holds its place for the next answer.
    if (positions.length > 1 || this.keeps(given)) sheet.answers.set(free, given);
  }

  /** Adds a whole sheet. A namesake is told apart by its place. */
  addSheet(sheet: AnswerSheet, place: string): void {
    const isTaken = this.sheets.has(sheet.respondent);
    const respondent = isTaken ? `${sheet.respondent} (${place})` : sheet.respondent;
    const name = isTaken && sheet.name === sheet.respondent ? (respondent ?? place) : sheet.name;
    this.sheets.set(respondent, { ...sheet, respondent, name });
  }

  finish(): { sheets: AnswerSheet[]; warnings: string[] } {
    const sheets = this.named.size > 0 ? [...this.sheets.values()] : [];
    const versions = new Set(sheets.map(({ version }) => version));
    const wasSat = (version?: string) =>
      !version || versions.has(version) || versions.has(undefined);
    const absent = this.items
      .filter(({ version }, position) => !this.named.has(position) && wasSat(version))
      .map(({ id }) => `"${id}"`);
    const warnings: string[] = [];
    if (this.strays.size > 0) {
      warnings.push(`Responses to no known question were left out: ${someOf([...this.strays])}.`);
    }
    if (absent.length > 0) {
      warnings.push(`Not among the responses, so counted as unanswered: ${someOf(absent)}.`);
    }
    return { sheets, warnings };
  }
}

export function secondAnswer(question: string): string {
  return `answers "${question}" a second time; say whose answer each is in a "student" or "model" column`;
}
