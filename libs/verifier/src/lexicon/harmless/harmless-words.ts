/**
 * The words of one language that are known to leave a value beside them as it is. Any other word
 * makes an answer undecided. Each list is parted by spaces, in lower case and without accents.
 */
export interface HarmlessWords {
  /** What is counted, and what describes it. One form stands for its plural and other gender too. */
  things: string;
  /** Nouns that a value may be "of", as in "a total of 12". */
  amounts: string;
  /** Amounts that are easily given in place of one another. */
  rivals: string;
  /** Verbs and prepositions that may lead straight to a value. */
  leadIns: string;
  /** What may stand between those and the value. */
  fillers: string;
  /** What opens a conclusion, so that the words before it are only the way there. */
  consequences: string;
  /** What adds another quantity after the answer, as in "18 dollars in 2 days". */
  circumstances: string;
  /** Words that act on a value next to them, but only name it from before "is". */
  names: string;
  /** Words that may stand anywhere else in the sentence. */
  plain: string;
}
