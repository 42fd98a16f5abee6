import type { LogContext } from './producer.js';

/** The scorer that was asked for, or else the first, with a word on the others. */
export function chooseScorer(names: readonly string[], { file, scorer, warn }: LogContext) {
  if (scorer !== undefined && !names.includes(scorer))
    throw file.fault(`has no scorer "${scorer}"; it has ${names.join(', ') || 'none'}`);
  const [first, ...others] = names;
  if (scorer === undefined && others.length > 0)
    warn(
      `The harness's verdicts are those of "${first}". --scorer chooses ${others.join(' or ')}.`,
    );
  return scorer ?? first;
}

/** A score as right or wrong, where it is one of the two. */
export function verdictOf(score: unknown): boolean | null {
  const word = typeof score === 'object' ? '' : String(score);
  if (/^(?:C|1(?:\.0)?|yes|true)$/i.test(word)) return true;
  return /^(?:I|N|0(?:\.0)?|no|false)$/i.test(word) ? false : null;
}
