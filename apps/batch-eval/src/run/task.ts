import type { Question } from '@quaestio/contracts';
import type { Result } from '../scoring/result.js';
import type { Configuration } from './configuration.js';

/** One asking of one question. */
export interface Task {
  position: number;
  /** From 1. */
  repeat: number;
  question: Question;
}

/** Whoever solves a run's tasks: this process, or workers behind a queue. */
export interface TaskSolver {
  /** How many tasks it takes at once. */
  readonly concurrency: number;
  readonly configuration: Configuration;
  /** Rejects when `signal` aborts. */
  solve(task: Task, signal?: AbortSignal): Promise<Result>;
  close?(): Promise<void>;
}
