import { once } from 'node:events';
import { InputError } from '@quaestio/contracts';
import { loadSettings } from '@quaestio/runtime';
import { watchInterruption } from '../run/interruption.js';
import { localSolver } from '../run/local-solver.js';
import { say } from '../run/progress.js';
import { ReplyCache } from '../run/reply-cache.js';
import { EXIT } from './exit-codes.js';
import { parseFlags, QUEUE_FLAGS, queueOf, TEXT } from './flags.js';

/** `quaestio-evaluate worker`: solves questions from a queue until it is stopped. */
export async function worker(args: string[]): Promise<number> {
  const { values, positionals } = parseFlags(args, { ...QUEUE_FLAGS, cache: TEXT });
  const queue = queueOf(values);
  if (!queue || positionals.length > 0) {
    throw new InputError(
      'usage',
      'quaestio-evaluate worker --queue redis://… [--queue-name NAME] [--cache DIR]',
    );
  }
  const settings = loadSettings();
  settings.warnings.forEach(say);
  const cache = values.cache === undefined ? undefined : new ReplyCache(values.cache);

  const { startWorker } = await import('../queue/start-worker.js');
  const solver = await localSolver(settings, cache);
  const running = await startWorker(queue, solver, settings.llmConcurrency);
  const { stopping, abandoning } = watchInterruption();
  say(`Waiting for questions on the queue "${queue.name}".`);
  await once(stopping, 'abort');
  await Promise.race([running.close(), once(abandoning, 'abort')]);
  // What is still under way goes back to the queue when its lock runs out.
  return process.exit(EXIT.passed);
}
