import { cpus, tmpdir, totalmem } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { InputError, isInputError } from '@quaestio/contracts';
import type { Suite } from './harness/suite.js';

const SUITES: Record<string, () => Promise<Suite>> = {
  batch: () => import('./suites/batch.js'),
  outputs: () => import('./suites/outputs.js'),
  extraction: () => import('./suites/extraction/index.js'),
  forms: () => import('./suites/forms/index.js'),
  grading: () => import('./suites/grading/index.js'),
  junit: () => import('./suites/junit/index.js'),
  live: () => import('./suites/live/index.js'),
  load: () => import('./suites/load/index.js'),
  marking: () => import('./suites/marking/index.js'),
  math: () => import('./suites/math/index.js'),
  providers: () => import('./suites/providers.js'),
  'python-client': () => import('./suites/python-client/index.js'),
  retrieval: () => import('./suites/retrieval/index.js'),
  sandbox: () => import('./suites/sandbox.js'),
  server: () => import('./suites/server/index.js'),
  soak: () => import('./suites/soak/index.js'),
  soundness: () => import('./suites/soundness.js'),
  steps: () => import('./suites/steps/index.js'),
  teaching: () => import('./suites/teaching.js'),
};

/** `npm run bench -- [SUITE] [--data DIR]`. With no suite, each one runs that has what it needs. */
async function main(argv: string[]): Promise<void> {
  const { data, rest } = takeDataFolder(argv);
  const [name, ...args] = rest;
  if (name !== undefined && !Object.hasOwn(SUITES, name)) {
    throw new InputError(name, `no such suite; choose from ${Object.keys(SUITES).join(', ')}`);
  }

  // The user's own study materials must not change a figure.
  process.env.XDG_DATA_HOME = join(tmpdir(), `quaestio-bench-data-${process.pid}`);
  console.log(describeMachine());
  for (const [suiteName, load] of Object.entries(SUITES)) {
    if (name !== undefined && name !== suiteName) continue;
    console.log(`\n## ${suiteName}`);
    try {
      await (await load()).run({ data, args });
    } catch (error) {
      if (name !== undefined || !isInputError(error)) throw error;
      console.log(`\nSkipped. ${error.message}`);
    }
  }
}

function takeDataFolder(args: string[]) {
  const options = { data: { type: 'string' } } as const;
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const token = tokens.find((each) => each.kind === 'option' && each.name === 'data');
  if (token?.kind !== 'option') return { data: undefined, rest: args };
  if (token.value === undefined) throw new InputError('--data', 'needs a folder');
  return {
    // npm moves to the workspace root; a relative path should mean what the user typed.
    data: resolve(process.env.INIT_CWD ?? '.', token.value),
    rest: args.toSpliced(token.index, token.inlineValue ? 1 : 2),
  };
}

function describeMachine(): string {
  const cores = cpus();
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  const system = `${process.platform} ${process.arch}`;
  return `Node ${process.version}, ${system}, ${cores.length} × ${cores[0]?.model}, ${memory}`;
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!isInputError(error)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
