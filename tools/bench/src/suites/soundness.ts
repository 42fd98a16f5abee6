import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { InputError } from '@quaestio/contracts';
import { type SuiteOptions, WORKSPACE } from '../harness/suite.js';
import { printTable } from '../harness/table.js';

interface Findings {
  effects: Record<'stopped' | 'answered' | 'used' | 'idle', number>;
  idleWords: { word: string; reason?: string; original: string; question: string }[];
  generated: { kind: string; question: string; expected: string; proved?: string }[];
}

/** `npm run bench -- soundness [--seed N]`: the prover's tests for misreadings, at length. */
export function run({ args }: SuiteOptions): void {
  const { seed } = parseArgs({ args, options: { seed: { type: 'string', default: '1' } } }).values;
  if (!/^\d{1,9}$/.test(seed)) throw new InputError('--seed', 'needs a whole number');
  const { effects, idleWords, generated } = measure(seed);

  printTable('One word inserted, dropped or swapped in a proved case', [
    {
      'the proof stopped': effects.stopped,
      'the answer changed': effects.answered,
      'only the reading changed': effects.used,
      'nothing changed': effects.idle,
    },
  ]);
  console.log('\nWords that changed nothing, by the reason that they may\n');
  for (const reason of new Set(idleWords.flatMap((idle) => idle.reason ?? []))) {
    const words = new Set(
      idleWords.filter((idle) => idle.reason === reason).map(({ word }) => word),
    );
    console.log(`- ${reason} ${[...words].sort().join(', ')}`);
  }

  const unjustified = idleWords.filter(({ reason }) => reason === undefined);
  const wrong = generated.filter(
    ({ proved, expected }) => proved !== undefined && proved !== expected,
  );
  printTable('Generated problems, each in three languages', [
    {
      questions: generated.length,
      right: generated.filter(({ proved, expected }) => proved === expected).length,
      wrong: wrong.length,
      'not proved': generated.filter(({ proved }) => proved === undefined).length,
    },
  ]);
  if (unjustified.length > 0) printTable('Words that changed nothing, with no reason', unjustified);
  if (wrong.length > 0) printTable('Wrongly proved', wrong);
  if (unjustified.length + wrong.length > 0) process.exitCode = 1;
}

/** The checks need the prover's lexicons and cases, which only its sources have. */
function measure(seed: string): Findings {
  const script = join(WORKSPACE, 'libs/prover/src/testing/soundness/measure.ts');
  const output = execFileSync(
    process.execPath,
    ['--import', 'tsx', '--conditions=@quaestio/source', script, seed],
    { cwd: WORKSPACE, encoding: 'utf8', maxBuffer: Infinity, stdio: ['ignore', 'pipe', 'inherit'] },
  );
  return JSON.parse(output) as Findings;
}
