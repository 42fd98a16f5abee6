/** The words that give a worksheet its structure. */
export interface WorksheetWords {
  /** Verbs that ask for a result and say nothing of its form. */
  plainTasks: string[];
  /** Verbs that ask for a value, which the sentence may describe in words alone. */
  findingTasks: string[];
  /** Verbs that need something to work on. */
  workingTasks: string[];
  /** What spreads an instruction over a list. */
  each: string[];
  /** What asks to pick from a list. */
  choice: string[];
  /** A last word that an option completes, as in "The sum is". */
  copula: string[];
  /** A last word that a part completes, as in "Find the square of". */
  preposition: string[];
  /** What makes a list into conditions that hold together. */
  joint: string[];
  /** What points to an earlier part. */
  backReference: string[];
  condition: string[];
  /** What stretches an instruction over the whole sheet. */
  everywhere: string[];
  /** Articles and conjunctions. */
  connectives: string[];
  /** Words of a heading that change no answer. A set of numbers would, so none is here. */
  topics: string[];
  /** What a pupil fills in at the top. */
  blanks: string[];
  wishes: string[];
  points: string[];
  /** What stands before or after an amount of points. */
  worth: string[];
}

export const phrasesIn = (...rows: string[]) => rows.flatMap((row) => row.split(', '));
