import { setTimeout as sleep } from 'node:timers/promises';
import type { StubReply } from './reply.js';

/** A script that takes every request but works on one at a time, as Ollama does. */
export function oneAtATime(reply: StubReply, eachMs: number): () => Promise<StubReply> {
  let last = Promise.resolve(reply);
  return () => (last = last.then(() => sleep(eachMs, reply)));
}
