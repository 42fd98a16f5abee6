/** What the page's script is told when it sends an answer, or hands in. */
export interface Receipt {
  /** Why an answer was not taken, by question id. */
  errors: Record<number, string>;
  /** The ids of the questions that are now asked, and of those that have an answer. */
  asked: number[];
  answered: number[];
  secondsLeft: number | null;
  isOver: boolean;
}
