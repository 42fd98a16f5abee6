import { bestSlots } from './best-slots.js';

/** A large store is first ranked on this many dimensions, and only its best are scored on all. */
const SKIMMED_DIMENSIONS = 256;
const RESCORED = 2000;
/** What is taken for a typical cosine when there is no other passage to learn it from. */
const ASSUMED_COSINE = 0.5;
const SAMPLED = 500;

interface StoredVector {
  values: Int8Array;
  norm: number;
  skimmedNorm: number;
}

export interface Nearness {
  /** The nearest slots, best first. */
  best: number[];
  /** Undefined for a passage with no vector. */
  of(slot: number): number | undefined;
}

/** The vectors of one model, by slot. */
export class VectorIndex {
  size = 0;
  private readonly vectors: (StoredVector | undefined)[] = [];
  private readonly skimmed: number;

  constructor(readonly dimensions: number) {
    this.skimmed = Math.min(dimensions, SKIMMED_DIMENSIONS);
  }

  set(slot: number, values: Int8Array): void {
    while (this.vectors.length <= slot) this.vectors.push(undefined);
    if (!this.vectors[slot]) this.size += 1;
    this.vectors[slot] = {
      values,
      norm: normOf(values, this.dimensions),
      skimmedNorm: normOf(values, this.skimmed),
    };
  }

  remove(slot: number): void {
    if (!this.vectors[slot]) return;
    this.vectors[slot] = undefined;
    this.size -= 1;
  }

  /**
   * Nearness is 0 at the store's typical cosine with the query and 1 at a cosine of 1. Unrelated
   * texts have a cosine near 0 in some models and near 0.8 in others; this reads alike in all.
   */
  nearness(vector: readonly number[], count: number): Nearness {
    const length = Math.hypot(...vector) || 1;
    const query = Float64Array.from(vector, (value) => value / length);
    const cosineOf = (slot: number) => {
      const stored = this.vectors[slot];
      return stored && dot(query, stored.values, this.dimensions) / stored.norm;
    };
    const cosines = new Float32Array(this.vectors.length).fill(-Infinity);
    for (const slot of this.skim(query)) cosines[slot] = cosineOf(slot) ?? -Infinity;
    const best = bestSlots(cosines, count, -Infinity);

    const stride = Math.ceil(this.size / SAMPLED);
    const others: number[] = [];
    for (let slot = 0; slot < this.vectors.length; slot += stride) {
      const cosine = slot === best[0] ? undefined : cosineOf(slot);
      if (cosine !== undefined) others.push(cosine);
    }
    const typical =
      others.sort((one, other) => one - other)[(others.length - 1) >> 1] ?? ASSUMED_COSINE;
    return {
      best,
      of(slot) {
        const cosine = cosineOf(slot);
        if (cosine === undefined) return undefined;
        return Math.min(1, Math.max(0, (cosine - typical) / Math.max(1 - typical, 0.01)));
      },
    };
  }

  private skim(query: Float64Array): Iterable<number> {
    if (this.size <= RESCORED) return this.vectors.keys();
    const scores = new Float32Array(this.vectors.length);
    for (let slot = 0; slot < scores.length; slot++) {
      const stored = this.vectors[slot];
      scores[slot] = stored
        ? dot(query, stored.values, this.skimmed) / stored.skimmedNorm
        : -Infinity;
    }
    return bestSlots(scores, RESCORED, -Infinity);
  }
}

function normOf(values: Int8Array, dimensions: number): number {
  let sum = 0;
  for (let at = 0; at < dimensions; at++) sum += (values[at] as number) ** 2;
  return Math.sqrt(sum) || 1;
}

/** Four products a turn, so that the processor need not wait for each addition. */
function dot(query: Float64Array, values: Int8Array, dimensions: number): number {
  let sum = 0;
  let at = 0;
  for (; at + 4 <= dimensions; at += 4) {
    sum +=
      (query[at] as number) * (values[at] as number) +
      (query[at + 1] as number) * (values[at + 1] as number) +
      (query[at + 2] as number) * (values[at + 2] as number) +
      (query[at + 3] as number) * (values[at + 3] as number);
  }
  for (; at < dimensions; at++) sum += (query[at] as number) * (values[at] as number);
  return sum;
}
