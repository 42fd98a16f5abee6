import { LANGUAGES } from '@quaestio/contracts';
import fc from 'fast-check';
import { prove } from '../../../index.js';
import { PROBLEMS } from './problems.js';

/** Proves generated problems of every kind, each in every language. `proved` is missing if there was no proof. */
export function* generatedTrials({ seed, problemsPerKind }) {
  for (const [kind, generator] of Object.entries(PROBLEMS)) {
    for (const problem of fc.sample(generator, { seed, numRuns: problemsPerKind })) {
      for (const language of LANGUAGES) {
        const question = problem[language];
        const outcome = prove({ question });
        const proved = outcome.kind === 'proved' ? outcome.answer : undefined;
        yield { kind, question, expected: problem.answer, proved };
      }
    }
  }
}
