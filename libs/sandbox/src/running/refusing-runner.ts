import { type CodeRunner, parseInput, RunRequestSchema } from '@quaestio/contracts';
import { languageName } from '../languages.js';
import { notRun } from './run-result.js';

/** For a caller who may not run code: every run is `unavailable`, with `reason` as its warning. */
export function refusingRunner(reason: string): CodeRunner {
  return {
    async run(request) {
      const { language } = parseInput(RunRequestSchema, request);
      return notRun(languageName(language), 'unavailable', reason);
    },
  };
}
