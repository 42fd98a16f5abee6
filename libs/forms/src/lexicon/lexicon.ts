/** One language's words for reading answers, in lower case and without accents. */
export interface Lexicon {
  /** Frequent words that the other languages lack. They tell a form's language. */
  markers: readonly string[];
  /** Whether 03/04 is firmly the third of April. */
  isDayFirst: boolean;
  yes: readonly string[];
  no: readonly string[];
  /** How a yes-or-no question is put to a solver. */
  yesNoOptions: readonly [yes: string, no: string];
  /** The spellings of each number, from zero up. */
  numbers: readonly (readonly string[])[];
  /** Its numbers that mean something else in another language, so count only in its own forms. */
  falseFriends: readonly string[];
  /** Words by which a question asks for a percentage. */
  percent: readonly string[];
  /** Words that change the number before them, so are never its unit. */
  magnitudes: readonly string[];
  /** A word of a question, and the unit that it implies. */
  impliedUnits: Readonly<Record<string, string>>;
  months: readonly string[];
  /** Words of a date that say nothing. */
  dateFillers: readonly string[];
  /** What may stand before an option's letter. */
  optionWords: readonly string[];
  and: readonly string[];
  /** Words of an option that speaks of those before it, and so must keep its place. */
  ofOtherOptions: readonly string[];
  /** How the words begin by which a question tests the way that its answer is written. */
  asksForm: readonly string[];
}

export function words(list: string): string[] {
  return list.trim().split(/\s+/);
}
