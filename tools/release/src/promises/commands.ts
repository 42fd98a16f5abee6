import { execFileSync } from 'node:child_process';
import { APPS, commandScript } from '../workspace.js';

const PRINT_FLAGS = `--import=${new URL('./print-flags.js', import.meta.url).href}`;

/** Each command, with its actions and flags. */
export function commandFacts(): string[] {
  const programs = APPS.flatMap(({ bin = {} }) => Object.keys(bin));
  const commands = [...programs, ...subcommands('quaestio'), ...subcommands('quaestio-evaluate')];
  const flags = commands.flatMap((command) =>
    linesOf(command, [PRINT_FLAGS]).map((flag) => `${command} ${flag}`),
  );
  return [...commands, ...flags, ...actions('quaestio')];
}

function subcommands(program: string): string[] {
  return linesOf(`${program} --help`).flatMap((line) => subcommandIn(line) ?? []);
}

function subcommandIn(helpLine: string): string | undefined {
  const [, program, name] = /^ {2}(quaestio\S*) \[?([a-z]+)/.exec(helpLine) ?? [];
  return name && `${program} ${name}`;
}

/** The help lists a command's actions, such as `add`, indented under it. */
function actions(program: string): string[] {
  let command = program;
  return linesOf(`${program} --help`).flatMap((line) => {
    command = subcommandIn(line) ?? command;
    const [, action] = /^ {6}([a-z][\w-]*)/.exec(line) ?? [];
    return action ? [`${command} ${action}`] : [];
  });
}

function linesOf(commandLine: string, nodeFlags: string[] = []): string[] {
  const [program = '', ...args] = commandLine.split(' ');
  const output = execFileSync(process.execPath, [...nodeFlags, commandScript(program), ...args], {
    encoding: 'utf8',
    env: { QUAESTIO_DISABLE_DOTENV: '1' },
    input: '',
  });
  return output.split('\n').filter(Boolean);
}
