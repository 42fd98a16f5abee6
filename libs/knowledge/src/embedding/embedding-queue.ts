import { setImmediate as breathe } from 'node:timers/promises';
import type { CallOptions, Embedder, EmbeddingResult } from '@quaestio/contracts';
import { errorMessage } from '@quaestio/contracts/internal';
import type { Database } from '@quaestio/storage';
import { withLabels } from '../store/term-counts.js';
import {
  countPending,
  type PendingPassage,
  pendingPassages,
  saveVectors,
  type VectorSpace,
} from '../store/vectors.js';

const BATCH_PASSAGES = 32;
/** Dense text can pass a model's token limit, so a failed batch is tried again cut to this. */
const SHORT_INPUT_CHARS = 800;
/** One refused batch must not hold up the rest; two in a row mean that the provider is down. */
const FAILURES_IN_A_ROW = 2;
const REST_AFTER_FAILURE_MS = 30_000;

/** Embeds one owner's passages that lack a vector. The store is the queue, so any process resumes it. */
export class EmbeddingQueue {
  readonly space: VectorSpace;
  /** Why the last run left passages behind. */
  failure: string | undefined;
  private running: Promise<void> | undefined;
  /** Kept apart by cause, so that a search which finds the provider back need not wait out an add's failure. */
  private readonly failedAt = { add: -Infinity, search: -Infinity };
  /** Every passage up to this id has its vector. */
  private doneUpTo = 0;

  constructor(
    private readonly database: Database,
    private readonly owner: string,
    private readonly embedder: Embedder,
    private readonly closing: AbortSignal,
  ) {
    this.space = { model: embedder.name };
  }

  pending(): number {
    return countPending(this.database, this.owner, this.space, this.doneUpTo);
  }

  /** Embeds texts, and learns from the reply what size this model's vectors have. */
  async embed(
    texts: string[],
    as: 'query' | 'passage',
    signal?: AbortSignal,
  ): Promise<EmbeddingResult> {
    try {
      const result = await this.embedder.embed(texts, as, { signal });
      if (!result.ok) return result;
      const dimensions = result.vectors[0]?.length;
      const isSound = (vector: number[]) =>
        vector.length === dimensions && vector.every(Number.isFinite);
      if (!dimensions || result.vectors.length !== texts.length || !result.vectors.every(isSound)) {
        return { ok: false, warning: `${this.space.model} did not give each text a vector.` };
      }
      if (dimensions !== this.space.dimensions) this.doneUpTo = 0;
      this.space.dimensions = dimensions;
      return result;
    } catch (error) {
      signal?.throwIfAborted();
      return { ok: false, warning: `${this.space.model} failed: ${errorMessage(error)}` };
    }
  }

  /** Starts a run in the background and waits up to `patienceMs` for it, unless one is under way or has just failed. */
  async start(cause: 'add' | 'search', patienceMs: number): Promise<void> {
    if (this.running || Date.now() - this.failedAt[cause] < REST_AFTER_FAILURE_MS) return;
    this.running = this.run({ signal: this.closing })
      .catch((error) => void (this.failure = errorMessage(error)))
      .finally(() => {
        this.running = undefined;
        if (this.failure !== undefined) this.failedAt[cause] = Date.now();
      });
    let timer: NodeJS.Timeout | undefined;
    await Promise.race([
      this.running,
      new Promise((resolve) => (timer = setTimeout(resolve, patienceMs))),
    ]);
    clearTimeout(timer);
  }

  /** Embeds all that is pending. */
  async finish(options: CallOptions): Promise<void> {
    await this.running;
    await this.run(options);
  }

  private async run({ signal, onProgress }: CallOptions): Promise<void> {
    const total = onProgress ? this.pending() : 0;
    this.failure = undefined;
    let after = this.doneUpTo;
    for (let done = 0, failures = 0; failures < FAILURES_IN_A_ROW; await breathe()) {
      signal?.throwIfAborted();
      const batch = pendingPassages(this.database, this.owner, this.space, {
        after,
        limit: BATCH_PASSAGES,
      });
      const last = batch.at(-1);
      if (!last) return;
      const isUnbroken = after === this.doneUpTo;
      const result = await this.embedPassages(batch, signal);
      if (result.ok)
        await saveVectors(this.database, this.space.model, batch, result.vectors, signal);
      else this.failure = result.warning;
      if (result.ok && isUnbroken && after === this.doneUpTo) this.doneUpTo = last.id;
      failures = result.ok ? 0 : failures + 1;
      after = last.id;
      done += batch.length;
      onProgress?.({ done, total: Math.max(done, total), message: 'Embedding' });
    }
  }

  private async embedPassages(batch: readonly PendingPassage[], signal?: AbortSignal) {
    const texts = batch.map((passage) => withLabels(passage.title, passage));
    const result = await this.embed(texts, 'passage', signal);
    if (result.ok || texts.every((text) => text.length <= SHORT_INPUT_CHARS)) return result;
    return this.embed(
      texts.map((text) => opening(text, SHORT_INPUT_CHARS)),
      'passage',
      signal,
    );
  }
}

/** The start of a text, with no half of a surrogate pair at its end. */
export function opening(text: string, chars: number): string {
  return text.slice(0, chars).replace(/[\ud800-\udbff]$/, '');
}
