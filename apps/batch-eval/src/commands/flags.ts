import { parseArgs, type ParseArgsConfig } from 'node:util';
import { InputError } from '@quaestio/contracts';
import { errorMessage } from '@quaestio/contracts/internal';
import type { QueueAddress } from '../queue/protocol.js';
import type { Shard } from '../run/run.js';

export const TEXT = { type: 'string' } as const;
/** A flag that may be given several times. */
export const TEXTS = { type: 'string', multiple: true } as const;
export const SWITCH = { type: 'boolean' } as const;

export const QUEUE_FLAGS = { queue: TEXT, 'queue-name': TEXT };

type Flags = NonNullable<ParseArgsConfig['options']>;
export type Values<Options extends Flags> = {
  [Name in keyof Options]?: Options[Name] extends typeof TEXTS
    ? string[]
    : Options[Name]['type'] extends 'boolean'
      ? boolean
      : string;
};

export function parseFlags<Options extends Flags>(args: string[], options: Options) {
  const { values, positionals } = parsed(args, options);
  // An unset shell variable must not switch a gate off.
  const empty = Object.keys(values).find((name) => [values[name]].flat().includes(''));
  if (empty !== undefined) throw new InputError(`--${empty}`, 'needs a value');
  return { values: values as Values<Options>, positionals };
}

function parsed(args: string[], options: Flags) {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    const [cause] = errorMessage(error).split(/\.\s/);
    throw new InputError('usage', `${cause}; see --help`);
  }
}

export function rate(flag: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= 1) return Number(text);
  throw new InputError(flag, `must be from 0 to 1, such as 0.9 for 90%, not "${text}"`);
}

export function wholeNumber(
  flag: string,
  text: string | undefined,
  min: number,
): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d{1,9}$/.test(text) && Number(text) >= min) return Number(text);
  throw new InputError(flag, `must be a whole number, ${min} or more, not "${text}"`);
}

export function oneOf<Word extends string>(
  flag: string,
  text: string | undefined,
  words: readonly Word[],
): Word | undefined {
  const word = words.find((candidate) => candidate === text);
  if (text === undefined || word !== undefined) return word;
  throw new InputError(flag, `must be one of ${words.join(', ')}, not "${text}"`);
}

export function shardOf(text: string | undefined): Shard | null {
  if (text === undefined) return null;
  const [index = 0, count = 0] = /^(\d{1,6})\/(\d{1,6})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InputError('--shard', `must be I/N with I from 1 to N, such as 2/4, not "${text}"`);
}

export function queueOf(values: Values<typeof QUEUE_FLAGS>): QueueAddress | undefined {
  const { queue: url, 'queue-name': name } = values;
  if (url === undefined && name === undefined) return undefined;
  // The value is not quoted: it may hold a password.
  if (url === undefined || !/^rediss?:\/\/./.test(url) || !URL.canParse(url)) {
    throw new InputError('--queue', 'must be a URL such as redis://localhost:6379');
  }
  if (name !== undefined && !/^[\w.-]+$/.test(name)) {
    throw new InputError('--queue-name', 'may hold only letters, digits, ".", "_" and "-"');
  }
  return { url, name: name ?? 'quaestio' };
}
