import { parseArgs } from 'node:util';
import { type GateMetrics, type GateResult, InputError, isInputError } from '@quaestio/contracts';
import { flakinessReport, qualityGate } from '@quaestio/quality';
import { print, say } from '../terminal.js';
import { formatVerdict } from './format-verdict.js';
import { readSummary, readTests } from './read-run.js';

const NUMBER = { type: 'string' } as const;
const FLAGS = {
  history: { type: 'string', multiple: true },
  'merge-reruns': { type: 'boolean' },
  json: { type: 'boolean' },
  'min-tests': NUMBER,
  'min-pass-rate': NUMBER,
  'max-failed': NUMBER,
  'max-errors': NUMBER,
  'max-skipped': NUMBER,
  'max-flaky': NUMBER,
  'max-duration-s': NUMBER,
} as const;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const { history = [], 'merge-reruns': mergeReruns, json, ...limits } = values;
  if (positionals.length === 0) {
    throw new InputError(
      'gate',
      'needs a JUnit report or a folder, as in: quaestio gate junit.xml',
    );
  }
  const options = { mergeReruns };
  const summary = await readSummary(positionals, options);
  const earlier = [];
  for (const path of history) earlier.push(await readTests([path], options));
  const flakiness =
    earlier.length > 0
      ? flakinessReport([...earlier, await readTests(positionals, options)])
      : null;
  const gate = judge({ ...summary, flaky: flakiness?.flaky_count ?? summary.flaky }, limits);

  [...summary.warnings, ...(flakiness?.warnings ?? [])].forEach(say);
  if (limits['max-flaky'] !== undefined && !flakiness) {
    say('With no --history, only reruns within this run can show that a test is flaky.');
  }
  print({ ...gate, summary, flakiness }, formatVerdict(gate, summary, flakiness), json);
  return gate.passed ? 0 : 1;
}

/** Each flag is the threshold of the same name. */
function judge(metrics: GateMetrics, limits: Record<string, string>): GateResult {
  const thresholds = Object.entries(limits).map(([flag, text]): [string, number] => {
    // An unset shell variable must not be read as 0.
    if (!/^\d*\.?\d+$/.test(text))
      throw new InputError(`--${flag}`, `must be a number, not "${text}"`);
    return [flag.replaceAll('-', '_'), Number(text)];
  });
  try {
    return qualityGate({ metrics, thresholds: Object.fromEntries(thresholds) });
  } catch (error) {
    if (!isInputError(error)) throw error;
    throw new InputError(
      error.field.replace('thresholds.', '--').replaceAll('_', '-'),
      error.remedy,
    );
  }
}
