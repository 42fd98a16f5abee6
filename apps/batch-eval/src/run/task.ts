import type { Question } from '@quaestio/contracts';
import type { Result } from '../scoring/result.js';
import type { Configuration } from './configuration.js';
import type { Prompting } from './prompting.js';

/** One asking of one question. */
export interface Task {
  position: number;
  /** From 1. */
  repeat: number;
  question: Question;
  /** With one, the model is asked this and nothing else. */
  prompting?: Prompting | undefined;
}

/** Whoever solves a run's tasks: this process, or workers behind a queue. */
export interface TaskSolver {
  /** How many groups of tasks it takes at once, and the most tasks in a group. */
  readonly concurrency: number;
  readonly groupSize: number;
  readonly configuration: Configuration;
  /** Rejects when `signal` aborts. */
  solve(tasks: readonly Task[], signal?: AbortSignal): Promise<Result[]>;
  close?(): Promise<void>;
}
