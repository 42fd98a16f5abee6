import { availableParallelism } from 'node:os';

/** How many processes some work is worth, where starting one costs as much as `tasksAJob` tasks. */
export function jobsFor(tasks: number, tasksAJob: number): number {
  return Math.min(availableParallelism(), Math.ceil(tasks / tasksAJob));
}

/** A process takes about as long to start as this many questions take to prove. */
export const QUESTIONS_A_JOB = 500;
