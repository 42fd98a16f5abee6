// The entry point of a reader process: it does one job at a time for the process that started it.
import { isInputError, LIMITS } from '@quaestio/contracts';
import { errorMessage } from '@quaestio/contracts/internal';
import { Unreadable } from '../files/unreadable.js';
import { type JobReply, type JobRequest, JOBS } from './jobs.js';
import { guardMemory } from './memory-guard.js';

async function perform({ name, args }: JobRequest): Promise<JobReply> {
  try {
    return { result: await (JOBS[name] as (...args: unknown[]) => Promise<unknown>)(...args) };
  } catch (error) {
    if (error instanceof Unreadable) return { failure: error.message, method: error.method };
    if (isInputError(error)) return { failure: error.remedy, method: 'invalid_document' };
    return { failure: errorMessage(error) };
  }
}

guardMemory(LIMITS.readerBytes);
process.on('message', (request: JobRequest) => {
  void perform(request).then((reply) =>
    process.send?.({ ...reply, isSpent: process.memoryUsage.rss() > LIMITS.readerBytes / 3 }),
  );
});
process.on('disconnect', () => process.exit());
// PDF.js leaves promises behind when a damaged page is abandoned; the job reports the failure.
process.on('unhandledRejection', () => undefined);
// Ctrl-C reaches the whole process group, and the parent decides what it means.
process.on('SIGINT', () => undefined);
