import { exec } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { blocksIn, outputPattern, turnsOf } from './testing/readme.js';
import { commandScript, ROOT } from './workspace.js';

const COMMANDS = ['quaestio', 'quaestio-evaluate'];
const GUIDES = [
  'solving',
  'quizzes',
  'marking',
  'scoring-models',
  'hosts',
  'server',
  'contributing',
];

const pageText = (name) => readFileSync(join(ROOT, 'docs', name), 'utf8');
const turnsIn = (name) => blocksIn(pageText(name), 'console').flatMap(turnsOf);
const PAGES = readdirSync(join(ROOT, 'docs')).filter(
  (name) => name.endsWith('.md') && turnsIn(name).length > 0,
);

/** What a reader sees, whatever the exit code, in a folder that holds the examples and no data. */
async function outputOf(command, folder) {
  const env = {
    PATH: [join(folder, 'bin'), dirname(process.execPath), process.env.PATH].join(delimiter),
    DOCKER_HOST: process.env.DOCKER_HOST,
    XDG_DATA_HOME: join(folder, 'data'),
    XDG_CACHE_HOME: join(folder, 'cache'),
  };
  const ended = await promisify(exec)(`(${command}) 2>&1`, { cwd: folder, env }).catch(
    (failure) => failure,
  );
  return ended.stdout.trimEnd();
}

test.each(GUIDES)('the guide %s opens with a command and its output', (guide) => {
  const [opening] = pageText(`${guide}.md`).split('\n## ');
  expect(opening).toMatch(/^```console\n\$ .*quaestio/m);
});

test.concurrent.each(PAGES)('the commands in %s print what it shows', async (page) => {
  const folder = mkdtempSync(join(tmpdir(), 'quaestio-guide-'));
  try {
    cpSync(join(ROOT, 'examples'), join(folder, 'examples'), { recursive: true });
    mkdirSync(join(folder, 'bin'));
    for (const name of COMMANDS) symlinkSync(commandScript(name), join(folder, 'bin', name));
    for (const { command, output } of turnsIn(page)) {
      expect(await outputOf(command, folder)).toMatch(outputPattern(output));
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
});
