/** Each value with its spellings, as a pattern that `phrasesIn` expands. */
export interface NumberWords {
  /** Words below a thousand that add up, from the largest down: "vinte e três". */
  cardinals: Record<number, string>;
  /** Words that multiply what comes before them, by this power of ten. */
  scales: Record<number, string>;
  ordinals: Record<number, string>;
  /** The parts of a whole, as in "two thirds". */
  denominators: Record<number, string>;
  /** The places of a numeral, by power of ten. */
  places: Record<string, string>;
}
