import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { measureEvaluator } from '../../harness/evaluator.js';
import { inScratchFolder } from '../../harness/scratch.js';
import { arithmetic } from '../batch.js';
import type { Load } from './rig.js';

const PEOPLE = 5000;
const QUESTIONS = 2000;
const ANSWERS_EACH = 2;

/** Many people each answer a few of a large bank's questions. The larger load has ten times the people. */
export const sparseResponses: Load = (scale) =>
  inScratchFolder(async (folder) => {
    const questions = Array.from({ length: QUESTIONS }, (_question, index) => arithmetic(index));
    const responses = Array.from({ length: PEOPLE * scale * ANSWERS_EACH }, (_response, index) => {
      const { id, expected_answer } = arithmetic(index % QUESTIONS);
      return `P${Math.floor(index / ANSWERS_EACH)},${id},${expected_answer}`;
    });
    writeFileSync(
      join(folder, 'set.jsonl'),
      questions.map((row) => JSON.stringify(row)).join('\n'),
    );
    writeFileSync(join(folder, 'given.csv'), ['student,id,response', ...responses].join('\n'));

    const args = ['set.jsonl', '--responses', 'given.csv', '--output', 'report.json'];
    const { seconds, megabytes } = await measureEvaluator(folder, args);
    return { Seconds: seconds, Figure: `${megabytes} MB for ${responses.length} answers` };
  });
