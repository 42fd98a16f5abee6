import type { Entry } from '../dataset/entry.js';
import type { DatasetItem } from '../dataset/item.js';
import { someOf } from '../dataset/some-of.js';
import {
  type AnswerSheet,
  type GivenResponse,
  isBlankResponse,
  type Person,
} from './answer-sheet.js';
import { type FileSheets, joinedSheets } from './joined-sheets.js';

export interface SheetOptions {
  /** Takes a model's further answers to one question as its samples, and does not refuse them. */
  allowSamples?: boolean | undefined;
  /** Gives what is held in place of each of a model's responses, such as one whose text is on disk. */
  keep?: ((given: GivenResponse) => GivenResponse) | undefined;
}

/** A blank is graded as an absent answer is, so a sparse table's need not all be held. */
const KEPT_BLANKS = 100_000;

/** Gathers responses into one sheet a respondent, and notes those that fit no question. */
export class AnswerSheets {
  private sheets = new Map<string | null, AnswerSheet>();
  private readonly files: FileSheets[] = [];
  /** By position. */
  private readonly named: boolean[] = [];
  private blanks = 0;
  private readonly strays = new Set<string>();

  constructor(
    private readonly items: readonly DatasetItem[],
    private readonly options: SheetOptions = {},
  ) {}

  noteNamed(positions: Iterable<number>): void {
    for (const position of positions) this.named[position] = true;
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
    const sheet: AnswerSheet = this.sheets.get(person.respondent) ?? {
      ...person,
      answers: new Map(),
    };
    this.sheets.set(person.respondent, sheet);
    const free = positions.find((position) => !sheet.answers.has(position));
    const { allowSamples, keep = (one) => one }: SheetOptions = person.identity ? {} : this.options;
    if (free === undefined) {
      const first = allowSamples && positions.length === 1 && sheet.answers.get(positions[0] ?? -1);
      if (!first) throw entry.fault(secondAnswer(question));
      (first.others ??= []).push(keep(given));
      return;
    }
    this.named[free] = true;
    // Under a repeated name or among samples, a blank holds its place for the next answer.
    if (positions.length > 1 || allowSamples || this.keeps(given))
      sheet.answers.set(free, keep(given));
  }

  /** Ends one file's sheets, and gives them. */
  closeFile(name: string): AnswerSheet[] {
    const sheets = [...this.sheets.values()];
    this.files.push({ name, sheets });
    this.sheets = new Map();
    return sheets;
  }

  /** Adds a whole sheet. A namesake is told apart by its place. */
  addSheet(sheet: AnswerSheet, place: string): void {
    const isTaken = this.sheets.has(sheet.respondent);
    const respondent = isTaken ? `${sheet.respondent} (${place})` : sheet.respondent;
    const name = isTaken && sheet.name === sheet.respondent ? (respondent ?? place) : sheet.name;
    this.sheets.set(respondent, { ...sheet, respondent, name });
  }

  finish(): { sheets: AnswerSheet[]; warnings: string[] } {
    const sheets = this.named.length > 0 ? joinedSheets(this.files) : [];
    const versions = new Set(sheets.map(({ version }) => version));
    const wasSat = (version?: string) =>
      !version || versions.has(version) || versions.has(undefined);
    const absent = this.items
      .filter(({ version }, position) => !this.named[position] && wasSat(version))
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
