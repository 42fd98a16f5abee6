/** What search knows of one language. Words are in lower case, without accents, parted by spaces. */
export interface Lexicon {
  /** The name of its Snowball stemmer. */
  stemmer: string;
  /** Never indexed and never searched for, in any language. */
  stopWords: string;
  /** Stop words here that mean something in another language, such as the Spanish "sea". */
  ownStopWords: string;
  /** Words that set a task rather than name a topic. A query drops them, unless it has no others. */
  taskWords: string;
  /**
   * Snowball knows endings by their accents, which people leave out. So a word loses its accents,
   * and then the first of these endings that fits is respelt as the stemmer expects it.
   */
  endings: readonly (readonly [RegExp, string])[];
  /** What the stemmer leaves of an ending whose accent cannot be guessed. It is cut from the stem. */
  remnant?: RegExp;
}
