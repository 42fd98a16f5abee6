import { InputError, isInputError, isStorageError } from '@quaestio/contracts';
import { errorMessage, keepCiCommandsFrom } from '@quaestio/contracts/internal';
import { COMMANDS } from './commands/catalogue.js';
import { helpText } from './commands/help.js';
import { IDENTITY } from './identity.js';

async function main(argv: string[]): Promise<number> {
  const [name = 'serve', ...args] = argv;
  if (name === 'help' || argv.includes('--help') || [name, args[0]].includes('-h')) {
    console.log(helpText());
    return 0;
  }
  if (name === '--version' || name === '-v') {
    console.log(IDENTITY.version);
    return 0;
  }
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw new InputError(name, 'is not a command; see quaestio --help');
  return (await command.load()).run(args);
}

function isUsageError(error: unknown): boolean {
  return error instanceof Error && 'code' in error && /^ERR_PARSE_ARGS/.test(String(error.code));
}

keepCiCommandsFrom(process.stderr);

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  const isMisuse = isInputError(error) || isUsageError(error);
  if (!isMisuse && !isStorageError(error)) {
    // Node would print it past the guard on stderr.
    console.error(error);
    process.exit(1);
  }
  console.error(`quaestio: ${errorMessage(error)}`);
  process.exitCode = isMisuse ? 2 : 1;
}
