import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Environment, InputError, parseSettings, type Settings } from '@quaestio/contracts';
import { decodeText, errorMessage, isDotenvDisabled } from '@quaestio/contracts/internal';
import { parse } from 'dotenv';

export interface SettingsSource {
  environment?: Environment;
  /** The folder that holds `.env`: by default, the working directory. */
  directory?: string;
}

/** Settings from the environment and from `.env`. The environment wins, and is never changed. */
export function loadSettings({
  environment = process.env,
  directory = '.',
}: SettingsSource = {}): Settings {
  const fromFile = isDotenvDisabled(environment) ? {} : readDotenv(join(directory, '.env'));
  const given = Object.entries(environment).filter(([, value]) => value !== undefined);
  return parseSettings({ ...fromFile, ...Object.fromEntries(given) });
}

function readDotenv(path: string): Environment {
  try {
    const variables = Object.entries(parse(decodeText(readFileSync(path))));
    return Object.fromEntries(variables.map(([name, value]) => [name, keepBackslashes(value)]));
  } catch (error) {
    // A folder named .env is a Python virtual environment, not a mistake.
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'EISDIR') return {};
    const remedy = `could not be read (${errorMessage(error)}); mend it or set QUAESTIO_DISABLE_DOTENV=1`;
    throw new InputError(path, remedy);
  }
}

/** No setting spans lines, so in "C:\notes\results" the backslashes are no escapes. */
function keepBackslashes(value: string): string {
  return value.replaceAll('\n', '\\n').replaceAll('\r', '\\r');
}
