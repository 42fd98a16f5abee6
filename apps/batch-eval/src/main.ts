import { setFlagsFromString } from 'node:v8';
import { isInputError } from '@quaestio/contracts';
import { errorMessage, keepCiCommandsFrom } from '@quaestio/contracts/internal';
import { EXIT } from './commands/exit-codes.js';
import { HELP } from './commands/help.js';
import { say } from './run/progress.js';
import { VERSION } from './version.js';

async function main(args: string[]): Promise<number> {
  const [first, ...rest] = args;
  if (args.includes('--help') || args.includes('-h')) return print(HELP);
  if (first === '--version' || first === '-v') return print(VERSION);
  if (first === 'merge') return (await import('./commands/merge.js')).merge(rest);
  if (first === 'rescore') return (await import('./commands/evaluate.js')).rescore(rest);
  if (first === 'compare') return (await import('./commands/compare.js')).compare(rest);
  if (first === 'worker') return (await import('./commands/worker.js')).worker(rest);
  return (await import('./commands/evaluate.js')).evaluate(args);
}

function print(text: string): number {
  console.log(text);
  return EXIT.passed;
}

// By default V8 lets the heap reach four times what is in use before it collects.
setFlagsFromString('--heap-growing-percent=10');

keepCiCommandsFrom(process.stderr);

// A reader such as `head` may leave early; the gates still decide the exit code.
process.stdout.on('error', () => undefined);

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  // Even a crash exits 2, because 1 means that a gate failed.
  const isExpected = isInputError(error) || !(error instanceof Error);
  say(`quaestio-evaluate: ${isExpected ? errorMessage(error) : error.stack}`);
  process.exitCode = EXIT.unusable;
}
