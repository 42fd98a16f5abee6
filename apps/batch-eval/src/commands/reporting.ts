import { InputError } from '@quaestio/contracts';
import { GRADEBOOK_SHAPES } from '@quaestio/marking/gradebook';
import { FORMATS, prepareOutputs, printReport, writeOutputs } from '../output/outputs.js';
import type { Gates } from '../report/gate.js';
import type { Report } from '../report/report.js';
import { readBaseline } from '../report/stored-report.js';
import { say } from '../run/progress.js';
import { EXIT } from './exit-codes.js';
import { oneOf, rate, SWITCH, TEXT, type Values, wholeNumber } from './flags.js';

/** The flags that evaluating and merging share. */
export const REPORTING_FLAGS = {
  output: TEXT,
  junit: TEXT,
  markdown: TEXT,
  csv: TEXT,
  html: TEXT,
  gradebook: TEXT,
  'gradebook-shape': TEXT,
  review: TEXT,
  feedback: TEXT,
  json: SWITCH,
  quiet: SWITCH,
  'min-accuracy': TEXT,
  'min-coverage': TEXT,
  baseline: TEXT,
  'max-regressions': TEXT,
  'fail-on-suspect-key': SWITCH,
};

export interface Reporting {
  gates: Gates;
  /** Writes every output, and gives the exit code. */
  publish(report: Report): Promise<number>;
}

/** Checks the gates and the outputs now, so that a slip is found before a run is paid for. */
export async function prepareReporting(
  values: Values<typeof REPORTING_FLAGS>,
  inputs: readonly (string | undefined)[],
): Promise<Reporting> {
  const gates: Gates = {
    minAccuracy: rate('--min-accuracy', values['min-accuracy']),
    minCoverage: rate('--min-coverage', values['min-coverage']),
    maxRegressions: wholeNumber('--max-regressions', values['max-regressions'], 0),
    failOnSuspectKey: values['fail-on-suspect-key'] ?? false,
    baseline: values.baseline === undefined ? undefined : await readBaseline(values.baseline),
  };
  if (gates.maxRegressions !== undefined && !gates.baseline) {
    throw new InputError('--max-regressions', 'needs --baseline');
  }
  const shape = oneOf('--gradebook-shape', values['gradebook-shape'], GRADEBOOK_SHAPES);
  if (shape && values.gradebook === undefined)
    throw new InputError('--gradebook-shape', 'needs --gradebook');
  const outputs = FORMATS.flatMap((format) => {
    const path = values[format];
    return path === undefined ? [] : { format, path, shape };
  });
  prepareOutputs(outputs, inputs);

  return {
    gates,
    async publish(report) {
      await writeOutputs(outputs, report);
      await printReport(report, values.json ?? false);
      return exitCode(report);
    },
  };
}

function exitCode({ summary, records, gate, run }: Report): number {
  // A shard may fairly hold no keyed question.
  if (run.shard && summary.evaluated === 0) return EXIT.passed;
  const isScored =
    summary.unanswered > 0 ||
    records.some(({ outcome }) => !['no_key', 'provider_failure', 'error'].includes(outcome));
  if (isScored) return gate.passed ? EXIT.passed : EXIT.gateFailed;
  const cause = records.find(({ correct }) => correct !== null)?.notes.warnings.join(' ') ?? '';
  say(`quaestio-evaluate: nothing was scored, because every question failed. ${cause}`);
  return EXIT.unusable;
}
