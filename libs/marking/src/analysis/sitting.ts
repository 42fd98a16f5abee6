import { type ClassQuestion, type MarkedClass, type PupilMark, wasSet } from '../marked-class.js';
import { sum, varianceOf } from './statistics.js';

/** Kelley's share, which best tells a class's top from its bottom. */
const GROUP_SHARE = 0.27;

export interface Given {
  mark: PupilMark;
  /** Of the pupil who earned the mark. */
  total: number;
}

/** The pupils who were set the same questions. It holds no blanks, so a sparse class costs little. */
export class Sitting {
  readonly items: { question: ClassQuestion; given: Given[] }[];
  readonly pupils: number;
  readonly totalSum: number;
  readonly totalVariance: number;
  readonly strongCount: number;
  readonly weakCount: number;
  private readonly strongFrom: number;
  private readonly weakUpTo: number;

  constructor({ questions, pupils }: MarkedClass, version: string | undefined) {
    const items = new Map<number, Sitting['items'][number]>();
    questions.forEach((question, index) => {
      const counts = !question.annulled && question.max_points > 0;
      if (counts && wasSet(question, { version })) items.set(index, { question, given: [] });
    });
    const totals = pupils.map(({ marks }) => {
      const counted = [...marks].filter(([index]) => items.has(index));
      const total = sum(counted.map(([, { points }]) => points));
      for (const [index, mark] of counted) items.get(index)?.given.push({ mark, total });
      return total;
    });
    totals.sort((one, other) => one - other);

    const groupSize = Math.max(1, Math.round(totals.length * GROUP_SHARE));
    this.items = [...items.values()];
    this.pupils = totals.length;
    this.totalSum = sum(totals);
    this.totalVariance = varianceOf(totals);
    // Pupils tied at a group's edge all belong to it, so the order of the rows changes nothing.
    this.strongFrom = totals.at(-groupSize) ?? 0;
    this.weakUpTo = totals[groupSize - 1] ?? 0;
    this.strongCount = totals.filter((total) => this.isStrong(total)).length;
    this.weakCount = totals.filter((total) => this.isWeak(total)).length;
  }

  isStrong(total: number): boolean {
    return total >= this.strongFrom - 1e-9;
  }

  isWeak(total: number): boolean {
    return total <= this.weakUpTo + 1e-9;
  }
}

/** One for each version of the test. */
export function sittingsOf({ questions, pupils }: MarkedClass): Sitting[] {
  const hasVersions = questions.some(({ version }) => version !== undefined);
  const versions = new Set(pupils.map(({ version }) => (hasVersions ? version : undefined)));
  return [...versions].sort().map((version) => {
    const sitters = pupils.filter((pupil) => !hasVersions || pupil.version === version);
    return new Sitting({ questions, pupils: sitters }, version);
  });
}
