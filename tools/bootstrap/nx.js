// Installs what is missing, then hands its arguments to Nx.
import { runNx } from './processes.js';
import { ensureInstalled } from './set-up.js';

await ensureInstalled();
process.exitCode = runNx(process.argv.slice(2));
