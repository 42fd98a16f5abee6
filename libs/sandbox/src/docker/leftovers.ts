import type Docker from 'dockerode';
import { removeContainer } from './container.js';

const LABEL = 'quaestio.sandbox';
const EXPIRY_LABEL = 'quaestio.sandbox.expires';
/** Longer than any run, with room for machines whose clocks differ. */
const LIFE_MS = 3 * 60_000;
const LIST_MS = 10_000;

export function sandboxLabels(): Record<string, string> {
  return { [LABEL]: 'true', [EXPIRY_LABEL]: new Date(Date.now() + LIFE_MS).toISOString() };
}

/**
 * Removes our containers that outlived their time, such as one whose server was killed before
 * starting it. Another server's runs in progress have not expired.
 */
export async function sweepLeftovers(docker: Docker): Promise<void> {
  const containers = await docker.listContainers({
    all: true,
    filters: { label: [LABEL] },
    abortSignal: AbortSignal.timeout(LIST_MS),
  });
  const expired = containers.filter(
    ({ Labels }) => Date.parse(Labels[EXPIRY_LABEL] ?? '') < Date.now(),
  );
  await Promise.allSettled(expired.map(({ Id }) => removeContainer(docker.getContainer(Id))));
}
