import { createHash } from 'node:crypto';
import { questionId } from '@quaestio/contracts/internal';
import type { DatasetItem, Draft } from '../dataset/item.js';
import { labelSpeller } from '../dataset/one-spelling.js';

/** No two of a billion questions share so many bytes of their digests. */
const DIGEST_BYTES = 12;

/** The distinct questions of rows that repeat them for each model and each sample. */
export class QuestionSet {
  readonly items: DatasetItem[] = [];
  private readonly positions = new Map<string, number>();
  private readonly spelled = labelSpeller();

  constructor(private readonly keep: (item: DatasetItem) => DatasetItem = (item) => item) {}

  /** Of a draft whose key has been written into its question. */
  positionOf({ writtenKey, ...draft }: Draft): number {
    const { question } = draft;
    const { origin, ...asked } = question;
    const hash = createHash('sha256').update(JSON.stringify([asked, draft.category]));
    const digest = hash.digest().toString('latin1', 0, DIGEST_BYTES);
    const known = this.positions.get(digest);
    if (known !== undefined) return known;

    this.positions.set(digest, this.items.length);
    const item = {
      id: questionId(question) ?? String(this.items.length + 1),
      ...draft,
      ...this.spelled(draft),
    };
    return this.items.push(this.keep(item)) - 1;
  }

  /** Each task of a harness numbers its own questions, so ids that repeat gain their categories. */
  finish(): void {
    this.positions.clear();
    const { items } = this;
    const areSeveral = items.some(({ category }) => category !== items[0]?.category);
    if (!areSeveral || new Set(items.map(({ id }) => id)).size === items.length) return;
    for (const item of items)
      if (item.category !== undefined) item.id = `${item.category}/${item.id}`;
  }
}
