import type { AnswerForm } from '@quaestio/contracts';

/** What a column of a class's sheet may hold besides answers. */
export type SheetColumn =
  | 'name'
  | 'first_name'
  | 'last_name'
  | 'pupil_id'
  | 'username'
  | 'email'
  | 'group'
  | 'version'
  /** Whether the attempt was finished. */
  | 'state'
  /** The marks, key or comments that the exporting program gave. */
  | 'earlier_marks'
  | 'time'
  /** What is known to change no mark. */
  | 'note';

export type DecisionColumn = 'code' | 'verdict' | 'comment';

/** One language's words for a class's files. Case, accents, spaces and punctuation do not matter. */
export interface ClassWords {
  columns: Record<SheetColumn, string[]>;
  decisionColumns: Record<DecisionColumn, string[]>;
  forms: Record<AnswerForm, string[]>;
  /** Words that ask for a column's content, as in "What is your name?". */
  asking: string[];
  /** What stands before a question's number over its answers, as in "Response 3". */
  answerTo: string[];
  /** What names an export's own column on a question, as in "Points - Q", "Q [Score]" or "Mark3". */
  aboutQuestion: string[];
  /** What stands before a version's name, as in "Form B". */
  beforeVersion: string[];
  /** How the words begin that make an unknown column look as if it bore on marks. */
  markStems: string[];
  /** What shows that a row sums the class up, as in "Class average". */
  summing: string[];
  /** What an export writes where it does not know who answered. */
  anonymous: string[];
  finished: string[];
  right: string[];
  wrong: string[];
  or: string[];
  and: string[];
}

/** A list, written as one text with commas. */
export const listed = (...rows: string[]): string[] => rows.flatMap((row) => row.split(', '));
