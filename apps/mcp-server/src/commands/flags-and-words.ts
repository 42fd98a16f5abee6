import { parseArgs, type ParseArgsConfig } from 'node:util';

type Options = NonNullable<ParseArgsConfig['options']>;

interface Arguments<Flags extends Options> {
  values: ReturnType<typeof parseArgs<{ options: Flags }>>['values'];
  words: string[];
}

/** Mathematics may begin with a minus sign, which `parseArgs` alone would take for a flag. */
export function flagsAndWords<Flags extends Options>(
  args: readonly string[],
  options: Flags,
): Arguments<Flags> {
  const flags: string[] = [];
  const words: string[] = [];
  const rest = [...args];
  for (let arg; (arg = rest.shift()) !== undefined;) {
    const takesValue = isFlag(arg) && options[arg.slice(2)]?.type === 'string';
    const hasValue = rest[0] !== undefined && !isFlag(rest[0]);
    if (arg === '--') words.push(...rest.splice(0));
    else if (takesValue && hasValue) flags.push(`${arg}=${rest.shift()}`);
    else (isFlag(arg) ? flags : words).push(arg);
  }
  return { values: parseArgs({ args: flags, options }).values, words };
}

function isFlag(arg: string): boolean {
  return /^--[a-z][a-z-]*(=|$)/.test(arg);
}
