import type { TermCounts } from '../store/term-counts.js';
import type { QueryWord } from '../text/terms.js';

/** BM25's saturation of repeated terms, and its correction for length. */
const K1 = 2;
const B = 0.75;

/** A posting packs a slot and a count into 32 bits. */
const COUNT_BITS = 6;
const MAX_COUNT = 2 ** COUNT_BITS - 1;
const REMOVED = -1;

const TERMS_A_STEP = 2000;
const PASSAGES_A_STEP = 100;

/** The passages that hold one term, in the order of their slots. */
class Postings {
  private packed = new Uint32Array(2);
  private size = 0;

  push(slot: number, count: number): void {
    if (this.size === this.packed.length) {
      const grown = new Uint32Array(2 * this.size);
      grown.set(this.packed);
      this.packed = grown;
    }
    this.packed[this.size++] = (slot << COUNT_BITS) | Math.min(count, MAX_COUNT);
  }

  all(): Uint32Array {
    return this.packed.subarray(0, this.size);
  }

  has(slot: number): boolean {
    let [low, high] = [0, this.size];
    while (low < high) {
      const middle = (low + high) >>> 1;
      const found = (this.packed[middle] as number) >>> COUNT_BITS;
      if (found === slot) return true;
      if (found < slot) low = middle + 1;
      else high = middle;
    }
    return false;
  }
}

/** BM25 over passages in memory. Each passage has a slot: its place in the order of adding. */
export class LexicalIndex {
  /** How many passages it holds now. */
  size = 0;
  private readonly postings = new Map<string, Postings>();
  private readonly lengths: number[] = [];
  private totalLength = 0;

  /** How many slots were ever taken. */
  get slots(): number {
    return this.lengths.length;
  }

  /** Adds a document in short steps. The index must not be used before the last. */
  *add({ terms, counts }: TermCounts): Generator<void> {
    const lists: Postings[] = [];
    for (const [term] of terms.matchAll(/[^ ]+/g)) {
      let list = this.postings.get(term);
      if (!list) this.postings.set(term, (list = new Postings()));
      if (lists.push(list) % TERMS_A_STEP === 0) yield;
    }
    for (let at = 0; at < counts.length;) {
      const end = at + 1 + 2 * (counts[at] as number);
      let length = 0;
      for (at += 1; at < end; at += 2) {
        const count = counts[at + 1] as number;
        lists[counts[at] as number]?.push(this.lengths.length, count);
        length += count;
      }
      this.lengths.push(length);
      this.totalLength += length;
      this.size += 1;
      if (this.slots % PASSAGES_A_STEP === 0) yield;
    }
  }

  remove(slot: number): void {
    this.totalLength -= this.lengths[slot] as number;
    this.lengths[slot] = REMOVED;
    this.size -= 1;
  }

  isLive(slot: number): boolean {
    return this.lengths[slot] !== REMOVED;
  }

  /** Each slot's BM25, as a share of the most that this query could score. */
  score(weights: ReadonlyMap<QueryWord, number>): Float32Array {
    const scores = new Float32Array(this.slots);
    const ceiling = [...weights.values()].reduce((sum, weight) => sum + weight, 0);
    for (const [word, weight] of weights) {
      for (const list of this.listsOf(word)) this.accumulate(scores, list.all(), weight / ceiling);
    }
    return scores;
  }

  /** The word's inverse document frequency. One that is nowhere weighs as much as the rarest. */
  weightOf(word: QueryWord): number {
    let holders = 0;
    for (const list of this.listsOf(word)) {
      const packed = list.all();
      holders += packed.length;
      if (this.size === this.slots) continue;
      for (const posting of packed) if (!this.isLive(posting >>> COUNT_BITS)) holders -= 1;
    }
    holders = Math.max(holders, 1);
    return Math.log(1 + (this.size - holders + 0.5) / (holders + 0.5));
  }

  holds(slot: number, word: QueryWord): boolean {
    return this.listsOf(word).some((list) => list.has(slot));
  }

  private listsOf(word: QueryWord): Postings[] {
    return word.flatMap((term) => this.postings.get(term) ?? []);
  }

  private accumulate(scores: Float32Array, packed: Uint32Array, share: number): void {
    const { lengths } = this;
    const perTerm = (K1 * B * this.size) / this.totalLength;
    for (const posting of packed) {
      const slot = posting >>> COUNT_BITS;
      const length = lengths[slot] as number;
      if (length === REMOVED) continue;
      const count = posting & MAX_COUNT;
      scores[slot] =
        (scores[slot] as number) + (share * count) / (count + K1 * (1 - B) + perTerm * length);
    }
  }
}
