import { availableParallelism } from 'node:os';
import type { Settings } from '@quaestio/contracts';
import { createQuaestio, type Quaestio } from '@quaestio/runtime';

/** How long cancelled work may tidy up before the process ends regardless. */
const TIDY_UP_MS = 2000;

/** Gives a server its Quaestio, and closes that when the server stops. */
export async function whileServing(
  settings: Settings,
  serve: (quaestio: Quaestio) => Promise<void>,
): Promise<void> {
  for (const warning of settings.warnings) console.error(warning);
  const quaestio = createQuaestio(settings, { isLongLived: true, jobs: availableParallelism() });
  await serve(quaestio);
  setTimeout(() => process.exit(), TIDY_UP_MS).unref();
  await quaestio.close();
}
