import type { RequestId } from '@modelcontextprotocol/server';

interface Batch {
  waiting: Set<RequestId>;
  replies: object[];
}

/** Gathers the replies to a JSON-RPC batch, which protocol 2025-03-26 allows, into one array. */
export class Batches {
  private readonly byRequest = new Map<RequestId, Batch>();

  constructor(private readonly write: (replies: object[]) => Promise<void>) {}

  /** `refusals` answer the members that are no messages. */
  open(ids: readonly RequestId[], refusals: object[]): void {
    const batch = { waiting: new Set(ids), replies: refusals };
    for (const id of ids) this.byRequest.set(id, batch);
    void this.writeIfWhole(batch);
  }

  /** Takes a request's reply, or its cancellation. Gives nothing if the request came alone. */
  settle(id: RequestId | null | undefined, reply?: object): Promise<void> | undefined {
    const batch = id == null ? undefined : this.byRequest.get(id);
    if (id == null || !batch) return undefined;
    this.byRequest.delete(id);
    batch.waiting.delete(id);
    if (reply) batch.replies.push(reply);
    return this.writeIfWhole(batch);
  }

  private async writeIfWhole({ waiting, replies }: Batch): Promise<void> {
    if (waiting.size === 0 && replies.length > 0) await this.write(replies);
  }
}
