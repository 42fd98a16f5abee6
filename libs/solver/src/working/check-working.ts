import type { Problem } from '@quaestio/contracts';
import type { Vote } from '../consensus/vote.js';
import type { Inquiry } from '../models/inquiry.js';

export function isQuantitative({ question, options, context }: Problem): boolean {
  return (
    /\d/.test(question) ||
    /\d/.test(context ?? '') ||
    Boolean(options?.some((option) => /\d/.test(option)))
  );
}

export function checkWorking(votes: readonly Vote[], _problem: Problem, inquiry: Inquiry) {
  if (votes.some((vote) => vote.calculation)) inquiry.warn('The calculation was not checked.');
  return { checks: [] as string[], mismatches: [] as string[] };
}
