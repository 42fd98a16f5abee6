import { fail } from '../math-error.js';

/**
 * Asked wherever a text can be read in more than one way. `ambiguity` describes the doubt, and
 * the same doubt gets the same answer throughout one reading. The likeliest choice comes first.
 */
export type Choose = <Choice>(ambiguity: string, choices: readonly [Choice, ...Choice[]]) => Choice;

export const likeliest: Choose = (_ambiguity, choices) => choices[0];

export interface Reading<Result> {
  result: Result;
  /** The position of the choice taken for each ambiguity met. */
  choices: ReadonlyMap<string, number>;
}

const MAX_READINGS = 32;

/** Runs `read` once for each combination of the choices that it asks for. */
export function everyReading<Result>(read: (choose: Choose) => Result): Reading<Result>[] {
  const readings: Reading<Result>[] = [];
  const pending = [new Map<string, number>()];
  for (const choices of pending) {
    if (pending.length > MAX_READINGS) fail('budget', 'the text can be read in too many ways');
    const choose: Choose = (ambiguity, alternatives) => {
      if (!choices.has(ambiguity)) {
        for (let other = 1; other < alternatives.length; other++) {
          pending.push(new Map(choices).set(ambiguity, other));
        }
        choices.set(ambiguity, 0);
      }
      return alternatives[choices.get(ambiguity) ?? 0] ?? alternatives[0];
    };
    readings.push({ result: read(choose), choices });
  }
  return readings;
}
