import { fstatSync } from 'node:fs';
import { InputError, type Progress } from '@quaestio/contracts';
import {
  errorMessage,
  jsonWithoutCiCommands,
  printable,
  withoutCiCommands,
} from '@quaestio/contracts/internal';

const IS_TERMINAL = process.stderr.isTTY;
const CLEAR_LINE = IS_TERMINAL ? '\r\x1b[K' : '';
/** A log keeps every line, so it gets far fewer. */
const INTERVAL_MS = IS_TERMINAL ? 100 : 5000;

/** Tells the user something on stderr, over any progress line. */
export function say(message: string): void {
  process.stderr.write(`${CLEAR_LINE}${printable(message)}\n`);
}

/** Prints a command's result: for a person, or as JSON. */
export function print(result: object, text: string, json: boolean | undefined): void {
  process.stderr.write(CLEAR_LINE);
  console.log(
    json
      ? jsonWithoutCiCommands(JSON.stringify(result, null, 2))
      : withoutCiCommands(printable(text)),
  );
}

/** Prints a file's content: exactly when stdout is a file, since a pipe may lead to a CI log. */
export function printFile(text: string): void {
  const shown = process.stdout.isTTY ? printable(text) : text;
  // The console, unlike the bare stream, bears a reader that stops early, such as head.
  console.log('%s', fstatSync(process.stdout.fd).isFile() ? shown : withoutCiCommands(shown));
}

export function progressLine(prefix = ''): (progress: Progress) => void {
  let shownAt = performance.now();
  return ({ done, total, message = 'Reading' }) => {
    if (performance.now() - shownAt < INTERVAL_MS) return;
    shownAt = performance.now();
    const line = printable(`${prefix}${message} ${done}/${total}`);
    process.stderr.write(CLEAR_LINE + line + (IS_TERMINAL ? '' : '\n'));
  };
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function refuseOutput(error: unknown): never {
  throw new InputError('--output', `cannot be written: ${errorMessage(error)}`);
}
