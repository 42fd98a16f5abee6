import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './testing/project.js';
import { ROOT } from './workspace.js';

const folder = scratchFolder();
const read = (name) => readFileSync(join(folder, name), 'utf8');

test('the Action gates on a run, sets its outputs, and takes a file name as text', () => {
  const dataset = 'my $(set); .csv';
  writeFileSync(join(folder, dataset), 'id,question,answer\na,One?,1\nb,Two?,2');
  writeFileSync(join(folder, 'outputs.csv'), 'id,response\na,1\nb,3');
  const inputs = {
    dataset,
    responses: 'outputs.csv\n',
    log: '',
    'min-accuracy': '0.9',
    baseline: '',
    arguments: '--strict\n--quiet',
    'report-folder': 'reports',
  };
  const { status } = spawnSync(process.execPath, [join(ROOT, 'tools/action/run.js')], {
    cwd: folder,
    env: {
      ACTION_INPUTS: JSON.stringify(inputs),
      GITHUB_OUTPUT: 'outputs',
      GITHUB_STEP_SUMMARY: 'summary.md',
    },
  });
  expect(status).toBe(1);
  expect(read('outputs')).toBe(`accuracy=0.5\nreport=${join('reports', 'report.json')}\n`);
  expect(read('summary.md')).toContain('1 of 2');
  expect(read('reports/junit.xml')).toContain('<failure');
});
