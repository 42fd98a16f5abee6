// The entry point of the process that parses. It ends when its parent goes.
import { errorMessage } from '@quaestio/contracts';
import { examine, type Examination, type ParseJob } from './examine.js';

export type ParserReply = { examination: Examination; memoryBytes: number } | { failure: string };

async function replyTo(job: ParseJob): Promise<ParserReply> {
  try {
    return { examination: await examine(job), memoryBytes: process.memoryUsage.rss() };
  } catch (error) {
    const isTooDeep = error instanceof RangeError && error.message.includes('call stack');
    return { failure: isTooDeep ? 'it is nested too deeply' : errorMessage(error) };
  }
}

process.on('message', (job: ParseJob) => void replyTo(job).then((reply) => process.send?.(reply)));
process.on('disconnect', () => process.exit());
