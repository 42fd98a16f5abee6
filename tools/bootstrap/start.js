// `npm start`: installs and builds what is missing, then becomes the `quaestio` command.
import { ensureCommandsBuilt, ensureInstalled } from './set-up.js';

await ensureInstalled();
await ensureCommandsBuilt();

// npm moves to the workspace root; relative paths should mean what the user typed.
process.chdir(process.env.INIT_CWD ?? process.cwd());
await import(new URL('../../apps/mcp-server/bin/quaestio.js', import.meta.url).href);
