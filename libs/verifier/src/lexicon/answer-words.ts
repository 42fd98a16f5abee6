/** The words of one language that can stand in an answer, in lower case and without accents. */
export interface AnswerWords {
  /** The spellings of each unit, parted by `|`. Symbols such as `km` belong to every language. */
  units: Record<string, string>;
}
