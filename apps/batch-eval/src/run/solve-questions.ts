import { rmSync } from 'node:fs';
import type { Settings } from '@quaestio/contracts';
import type { QueueAddress } from '../queue/protocol.js';
import { type AnswerRecord, recordOf } from '../scoring/record.js';
import type { SetQuestion } from '../scoring/set-question.js';
import { type Configuration, hasProviders } from './configuration.js';
import { watchInterruption } from './interruption.js';
import { jobsFor, QUESTIONS_A_JOB } from './jobs-for.js';
import type { Journal } from './journal.js';
import { localSolver } from './local-solver.js';
import { type JournalOptions, openJournal } from './open-journal.js';
import type { Prompting } from './prompting.js';
import { Progress, say } from './progress.js';
import { ReplyCache } from './reply-cache.js';
import { runTasks } from './run-tasks.js';
import type { TaskSolver } from './task.js';

export interface SolvingOptions extends JournalOptions {
  settings: Settings;
  queue: QueueAddress | undefined;
  cache: string | undefined;
  quiet: boolean;
  /** How many processes solve, when it was given. */
  jobs: number | undefined;
  prompting?: Prompting | undefined;
}

export interface Solved {
  records: AnswerRecord[];
  configuration: Configuration;
}

/** For each repeat, its records by position. */
type Passes = Map<number, AnswerRecord>[];

/** Solves what the journal lacks. Gives nothing when the run was interrupted. */
export async function solveQuestions(
  questions: readonly SetQuestion[],
  options: SolvingOptions,
): Promise<Solved | undefined> {
  const journal = openJournal(options);
  const passes = journalledPasses(journal, questions, options.run.repeats);
  const total = questions.length * passes.length;
  const done = () => passes.reduce((sum, pass) => sum + pass.size, 0);
  if (done() > 0) say(`Resuming: ${done()} of ${total} answers are in the journal.`);

  const solver = await openSolver(journal, {
    ...options,
    jobs: options.jobs ?? jobsFor(total - done(), QUESTIONS_A_JOB),
  });
  try {
    await solvePasses(questions, passes, solver, journal, {
      progress: new Progress(done(), total, options.quiet),
      prompting: options.prompting,
    });
  } finally {
    await solver.close?.();
    journal.close();
  }
  if (done() < total) {
    say(
      `Interrupted with ${done()} of ${total} answers. Run the same command with --resume to go on.`,
    );
    return undefined;
  }
  rmSync(repliesFolder(journal), { recursive: true, force: true });
  const records = questions.flatMap(({ position }) =>
    passes.flatMap((pass) => pass.get(position) ?? []),
  );
  return { records, configuration: solver.configuration };
}

/** A provider's failure bought nothing, so it is asked again. */
function journalledPasses(
  journal: Journal,
  questions: readonly SetQuestion[],
  repeats: number,
): Passes {
  const passes: Passes = Array.from({ length: repeats }, () => new Map<number, AnswerRecord>());
  const results = journal.past.results.splice(0);
  if (results.length === 0) return passes;
  const byPosition = new Map(questions.map((asked) => [asked.position, asked]));
  for (const { position, repeat, result } of results) {
    const asked = byPosition.get(position);
    if (!asked || result.review_reason === 'provider_failure') continue;
    passes[repeat - 1]?.set(position, recordOf(asked, result, { repeat }));
  }
  return passes;
}

async function openSolver(
  journal: Journal,
  { settings, queue, cache, resume, jobs }: SolvingOptions,
): Promise<TaskSolver> {
  if (queue) {
    const { connectQueue } = await import('../queue/queue-solver.js');
    return connectQueue(queue, journal, settings);
  }
  if (cache !== undefined) return localSolver(settings, new ReplyCache(cache), jobs);
  if (!hasProviders(settings)) return localSolver(settings, undefined, jobs);
  // A question may take several replies. Those of one that is cut short are kept for --resume.
  if (!resume) rmSync(repliesFolder(journal), { recursive: true, force: true });
  return localSolver(settings, new ReplyCache(repliesFolder(journal), resume));
}

function repliesFolder({ path }: Journal): string {
  return `${path}.replies`;
}

/** One repeat after another, so that the limits on a provider hold for the run as a whole. */
async function solvePasses(
  questions: readonly SetQuestion[],
  passes: Passes,
  solver: TaskSolver,
  journal: Journal,
  { progress, prompting }: { progress: Progress; prompting: Prompting | undefined },
): Promise<void> {
  const { stopping, abandoning, release } = watchInterruption();
  try {
    for (const [index, pass] of passes.entries()) {
      const repeat = index + 1;
      const open = questions.filter(({ position }) => !pass.has(position));
      const { concurrency, groupSize } = solver;
      await runTasks(open, { concurrency, groupSize, stopping }, async (group) => {
        const tasks = group.map(({ position, item }) => ({
          position,
          repeat,
          question: item.question,
          prompting,
        }));
        for (const [place, result] of (await solver.solve(tasks, abandoning)).entries()) {
          const asked = group[place] as SetQuestion;
          journal.append({ position: asked.position, repeat, result });
          pass.set(asked.position, recordOf(asked, result, { repeat }));
          progress.advance();
        }
      });
    }
  } catch (error) {
    if (!abandoning.aborted) throw error;
  } finally {
    release();
  }
}
