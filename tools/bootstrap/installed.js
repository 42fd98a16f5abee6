import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './processes.js';

/** Whether node_modules holds what the lock file asks for, whichever npm command put it there. */
export function isInstalled() {
  // npm's own record of what it last installed.
  const record = join(ROOT, 'node_modules/.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(join(ROOT, 'package-lock.json'))).every(([path, wanted]) => {
    const found = installed[path];
    if (path === '' || (!found && wanted.optional)) return true;
    return found && identity(found) === identity(wanted) && existsSync(join(ROOT, path));
  });
}

function packagesIn(lockFile) {
  return JSON.parse(readFileSync(lockFile, 'utf8')).packages;
}

/** A workspace package can gain a command, which needs linking, while its version stays. */
function identity({ version, bin }) {
  return JSON.stringify([version, bin]);
}
