import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where Quaestio keeps a user's stores. It may not exist yet. */
export function dataFolder(): string {
  return join(userDataFolder(), 'quaestio');
}

function userDataFolder(): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (XDG_DATA_HOME) return XDG_DATA_HOME;
  if (process.platform === 'win32') return LOCALAPPDATA || join(homedir(), 'AppData', 'Local');
  return join(
    homedir(),
    process.platform === 'darwin' ? 'Library/Application Support' : '.local/share',
  );
}
