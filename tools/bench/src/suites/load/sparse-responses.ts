import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inScratchFolder } from '../../harness/scratch.js';
import { timed } from '../../harness/timing.js';
import { arithmetic, COMMAND, USAGE_PROBE } from '../batch.js';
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
    const { result, ms } = await timed(() =>
      spawnSync(process.execPath, ['--import', USAGE_PROBE, COMMAND, ...args], {
        cwd: folder,
        env: { XDG_DATA_HOME: folder },
        stdio: ['ignore', 'ignore', 'inherit', 'pipe'],
      }),
    );
    if (result.status !== 0) throw new Error(`quaestio-evaluate exited with ${result.status}.`);
    const { maxRSS } = JSON.parse(String(result.output[3])) as NodeJS.ResourceUsage;
    const megabytes = Math.round((maxRSS * 1024) / 1e6);
    return { Seconds: ms / 1000, Figure: `${megabytes} MB for ${responses.length} answers` };
  });
