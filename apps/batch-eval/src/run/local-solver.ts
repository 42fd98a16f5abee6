import type { Answer, Settings } from '@quaestio/contracts';
import { createQuaestio, type Quaestio } from '@quaestio/runtime';
import { resultOf } from '../scoring/result.js';
import { configurationOf, hasProviders } from './configuration.js';
import { askWithPrompt } from './prompting.js';
import type { ReplyCache } from './reply-cache.js';
import type { Task, TaskSolver } from './task.js';

/** Enough questions that sending them to another process costs little beside solving them. */
const SHARE_SIZE = 100;

/** With no provider and more than one of `jobs`, questions are solved in that many processes. */
export async function localSolver(
  settings: Settings,
  cache: ReplyCache | undefined,
  jobs = 1,
): Promise<TaskSolver> {
  const configuration = await configurationOf(settings);
  if (jobs > 1 && !hasProviders(settings)) return { configuration, ...inProcesses(settings, jobs) };
  const instances = new Map<string, Promise<Quaestio>>();
  /** Each repeat has its own way through the cache, so none is given another's replies. */
  async function start(repeat: number, isFreeText: boolean): Promise<Quaestio> {
    const quaestio = createQuaestio(settings, { fetch: cache?.fetchFor(repeat, isFreeText) });
    // Loads the solver now, so that the first question's latency is its own.
    await quaestio.solveBatch([]);
    return quaestio;
  }

  return {
    // With no provider to wait for, questions side by side would only lengthen each other's latency.
    concurrency: hasProviders(settings) ? settings.llmConcurrency : 1,
    configuration,
    groupSize: 1,
    async solve(tasks, signal) {
      const { question, repeat, prompting } = tasks[0] as Task;
      const kind = `${repeat} ${prompting ? 'prompt' : 'solver'}`;
      const instance = instances.get(kind) ?? start(repeat, prompting !== undefined);
      instances.set(kind, instance);
      const quaestio = await instance;
      if (prompting) return [await askWithPrompt(quaestio, question, prompting, signal)];
      const started = performance.now();
      // As a batch, an invalid question is an answer with the status `error`.
      const { answers } = await quaestio.solveBatch([question], { signal });
      return answers.map((answer) => resultOf(answer, performance.now() - started));
    },
  };
}

function inProcesses(settings: Settings, jobs: number): Omit<TaskSolver, 'configuration'> {
  const quaestio = createQuaestio(settings, { jobs });
  // A question's own stages, without its wait for a process.
  const latencyOf = ({ trace }: Answer) =>
    trace.reduce((sum, step) => sum + (step.duration_ms ?? 0), 0);
  return {
    // One group waits while another is solved, so that no process is idle.
    concurrency: 2,
    groupSize: SHARE_SIZE * jobs,
    async solve(tasks, signal) {
      const { answers } = await quaestio.solveBatch(
        tasks.map(({ question }) => question),
        { signal },
      );
      return answers.map((answer) => resultOf(answer, latencyOf(answer)));
    },
  };
}
