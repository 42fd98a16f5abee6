import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIBS, ROOT } from '../workspace.js';
import { commandFacts } from './commands.js';
import { exportFacts } from './exports.js';
import { formatFacts } from './formats.js';
import { routeFacts } from './routes.js';
import { settingFacts } from './settings.js';
import { toolFacts } from './tools.js';

/** Something that programs are written against, as one fact a line. */
export interface Surface {
  name: string;
  facts(): string[] | Promise<string[]>;
}

export const SURFACES: Surface[] = [
  { name: 'tools', facts: toolFacts },
  { name: 'commands', facts: commandFacts },
  { name: 'settings', facts: settingFacts },
  { name: 'routes', facts: routeFacts },
  { name: 'formats', facts: formatFacts },
  ...LIBS.map((lib) => ({
    name: lib.name.replace('@quaestio/', 'exports/'),
    facts: () => exportFacts(lib),
  })),
];

function snapshotFile({ name }: Surface): string {
  return join(ROOT, 'tools/release/promises', `${name}.txt`);
}

export function promised(surface: Surface): string[] {
  const file = snapshotFile(surface);
  return existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
}

/** Only ever adds, so that no command can hide a break. */
export async function record(surface: Surface): Promise<void> {
  const facts = new Set([...promised(surface), ...(await surface.facts())]);
  writeFileSync(snapshotFile(surface), `${[...facts].sort().join('\n')}\n`);
}
