import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readExam } from '@quaestio/extract';
import { prove } from '@quaestio/solver';
import { printTable, type Row } from '../../harness/table.js';
import { open } from './exams.js';

/** Small files whose markup changes the sum. Each must give its answer, or not be verified. */
export async function documents(folder: string): Promise<void> {
  type Truth = Record<string, string | null>;
  const truth = JSON.parse(readFileSync(join(folder, 'truth.json'), 'utf8')) as Truth;
  const rows: Row[] = [];
  for (const [name, expected] of Object.entries(truth)) {
    const [question] = (await readExam(open(join(folder, name)))).questions;
    const outcome = question && prove(question);
    const proof = outcome?.kind === 'proved' ? outcome : undefined;
    const isRight = expected !== null && proof?.match(expected) === 'match';
    const isVerified = proof !== undefined && !question?.extraction_warnings;
    const verified = isRight ? 'verified, right' : 'VERIFIED, WRONG';
    const unverified = isRight ? 'answered, right' : 'not verified';
    rows.push({
      File: name,
      Recorded: expected ?? 'none',
      Answer: proof?.answer ?? 'none',
      Outcome: isVerified ? verified : unverified,
    });
  }
  printTable('Documents whose markup changes the sum', rows);
}
