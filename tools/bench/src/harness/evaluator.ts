import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { WORKSPACE } from './suite.js';
import { timed } from './timing.js';

export const COMMAND = join(WORKSPACE, 'apps/batch-eval/bin/quaestio-evaluate.js');

/** Makes the command write its resource usage to a descriptor of its own as it exits. */
export const USAGE_PROBE = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));
`)}`;

/** Runs the built `quaestio-evaluate` in a folder, and says what its own process took. */
export async function measureEvaluator(folder: string, args: string[]) {
  const { result, ms } = await timed(() =>
    spawnSync(process.execPath, ['--import', USAGE_PROBE, COMMAND, ...args], {
      cwd: folder,
      env: { XDG_DATA_HOME: folder },
      stdio: ['ignore', 'ignore', 'inherit', 'pipe'],
    }),
  );
  if (result.status !== 0) throw new Error(`quaestio-evaluate exited with ${result.status}.`);
  const usage = JSON.parse(String(result.output[3])) as NodeJS.ResourceUsage;
  return {
    seconds: ms / 1000,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    megabytes: Math.round((usage.maxRSS * 1024) / 1e6),
  };
}
