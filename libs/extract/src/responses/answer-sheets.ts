import type { Entry } from '../dataset/entry.js';
import type { DatasetItem } from '../dataset/item.js';
import type { QuestionFinder } from '../dataset/question-finder.js';
import { someOf } from '../dataset/some-of.js';

export interface GivenResponse {
  text: string;
  option_index?: number;
  confidence?: number;
}

/** One student's or one model's answers, by the position of their questions. */
export interface AnswerSheet {
  respondent: string | null;
  answers: Map<number, GivenResponse>;
}

/** A blank is graded as an absent answer is, so a sparse table's need not all be held. */
const KEPT_BLANKS = 100_000;

/** Gathers responses into one sheet a respondent, and notes those that fit no question. */
export class AnswerSheets {
  private readonly sheets = new Map<string | null, AnswerSheet>();
  private readonly named = new Set<number>();
  private blanks = 0;
  private readonly strays = new Set<string>();

  constructor(
    private readonly items: readonly DatasetItem[],
    private readonly finder: QuestionFinder,
  ) {}

  has(respondent: string | null): boolean {
    return this.sheets.has(respondent);
  }

  /** `question` is a name, or a position from 0. */
  add(
    entry: Entry,
    respondent: string | null,
    question: string | number,
    given: GivenResponse,
  ): void {
    const positions = typeof question === 'number' ? [question] : this.finder.find(question);
    if (positions.length === 0) {
      this.strays.add(`"${question}"`);
      return;
    }
    const sheet = this.sheets.get(respondent) ?? { respondent, answers: new Map() };
    this.sheets.set(respondent, sheet);
    const free = positions.find((position) => !sheet.answers.has(position));
    if (free === undefined) {
      throw entry.fault(
        `answers "${question}" a second time; say whose answer each is in a "student" or "model" column`,
      );
    }
    this.named.add(free);
    const isBlank = !given.text && (given.option_index ?? given.confidence) === undefined;
    // Under a repeated name, a blank holds its place for the next answer.
    if (isBlank && positions.length === 1 && ++this.blanks > KEPT_BLANKS) return;
    sheet.answers.set(free, given);
  }

  finish(): { sheets: AnswerSheet[]; warnings: string[] } {
    const sheets = [...this.sheets.values()];
    const absent = this.items
      .filter((_item, position) => !this.named.has(position))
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
