import type { Result } from './result.js';

/** The wordy part of a result, which no metric reads. */
export type Notes = Pick<Result, 'grading' | 'explanation' | 'evidence' | 'warnings'>;

const SLAB_BYTES = 1 << 20;

let slab = Buffer.alloc(0);
let used = 0;

/** Notes as UTF-8 outside the heap: as objects, those of a large set take several times the memory. */
export class PackedNotes {
  private readonly slab: Buffer;
  private readonly start: number;
  private readonly end: number;

  constructor({ grading, explanation, evidence, warnings }: Notes) {
    const json = JSON.stringify({ grading, explanation, evidence, warnings });
    const bytes = Buffer.byteLength(json);
    if (used + bytes > slab.length) {
      slab = Buffer.alloc(Math.max(bytes, SLAB_BYTES));
      used = 0;
    }
    this.slab = slab;
    this.start = used;
    this.end = used += slab.write(json, used);
  }

  unpack(): Notes {
    return JSON.parse(this.json()) as Notes;
  }

  json(): string {
    return this.slab.toString('utf8', this.start, this.end);
  }

  /** `JSON.stringify` leaves them out of a record; `recordJson` puts their fields in. */
  toJSON(): undefined {
    return undefined;
  }
}
