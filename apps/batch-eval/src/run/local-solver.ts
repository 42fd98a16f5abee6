import type { Answer, Settings } from '@quaestio/contracts';
import { createQuaestio, type Quaestio } from '@quaestio/runtime';
import { resultOf } from '../scoring/result.js';
import { configurationOf, hasProviders } from './configuration.js';
import type { ReplyCache } from './reply-cache.js';
import type { TaskSolver } from './task.js';

export async function localSolver(
  settings: Settings,
  cache: ReplyCache | undefined,
): Promise<TaskSolver> {
  const instances = new Map<number, Promise<Quaestio>>();

  /** Each repeat has its own way through the cache, so none is given another's replies. */
  async function start(repeat: number): Promise<Quaestio> {
    const quaestio = createQuaestio(settings, { fetch: cache?.fetchFor(repeat) });
    // Loads the solver now, so that the first question's latency is its own.
    await quaestio.solveBatch([]);
    return quaestio;
  }

  return {
    // With no provider to wait for, questions side by side would only lengthen each other's latency.
    concurrency: hasProviders(settings) ? settings.llmConcurrency : 1,
    configuration: await configurationOf(settings),
    async solve({ question, repeat }, signal) {
      const instance = instances.get(repeat) ?? start(repeat);
      instances.set(repeat, instance);
      const quaestio = await instance;
      const started = performance.now();
      // As a batch, an invalid question is an answer with the status `error`.
      const { answers } = await quaestio.solveBatch([question], { signal });
      return resultOf(answers[0] as Answer, performance.now() - started);
    },
  };
}
