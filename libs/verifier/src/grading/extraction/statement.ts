export interface Statement {
  text: string;
  source: 'box' | 'phrase' | 'whole';
  /** The response goes on to offer another answer, or to deny this one. */
  isHedged?: boolean;
}

/** Text further than this from where an answer is stated or a response ends is not read. */
export const REACH = 10_000;
