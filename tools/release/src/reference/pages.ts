import { join } from 'node:path';
import { ROOT } from '../workspace.js';
import { commandsPage } from './commands-page.js';
import { settingsPage } from './settings-page.js';

/** The server generates docs/tools.md itself, from its catalogue. */
export const GENERATED_PAGES = [
  { name: 'commands.md', generate: commandsPage },
  { name: 'configuration.md', generate: settingsPage },
].map((page) => ({ ...page, path: join(ROOT, 'docs', page.name) }));
