// The GitHub Action's step: turns its inputs into a run of quaestio-evaluate, and sets its outputs.
import { spawnSync } from 'node:child_process';
import { appendFileSync, createReadStream } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { ROOT } from '../bootstrap/processes.js';

/** A report may be larger than a string can be, and its summary comes near the top. */
const HEAD_BYTES = 1_000_000;

const { ACTION_INPUTS, GITHUB_OUTPUT, GITHUB_STEP_SUMMARY } = process.env;
const inputs = JSON.parse(ACTION_INPUTS);
const inFolder = (name) => join(inputs['report-folder'], name);
const report = inFolder('report.json');

const linesOf = (input = '') =>
  input
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
const flags = (name, input) => linesOf(input).map((value) => `--${name}=${value}`);

const subject = inputs.log
  ? ['rescore', ...linesOf(inputs.log), ...flags('dataset', inputs.dataset)]
  : linesOf(inputs.dataset);
const { status } = spawnSync(
  process.execPath,
  [
    join(ROOT, 'apps/batch-eval/bin/quaestio-evaluate.js'),
    ...subject,
    ...['responses', 'min-accuracy', 'baseline'].flatMap((name) => flags(name, inputs[name])),
    ...flags('output', report),
    ...flags('junit', inFolder('junit.xml')),
    ...flags('html', inFolder('report.html')),
    ...flags('markdown', GITHUB_STEP_SUMMARY),
    ...linesOf(inputs.arguments),
  ],
  { stdio: 'inherit' },
);

// A failed gate still leaves a report.
if (status === 0 || status === 1) {
  const head = await text(createReadStream(report, { end: HEAD_BYTES }));
  const [, accuracy = ''] = /"accuracy":\s*([\d.e-]+)/.exec(head) ?? [];
  appendFileSync(GITHUB_OUTPUT, `accuracy=${accuracy}\nreport=${report}\n`);
}
process.exitCode = status ?? 2;
