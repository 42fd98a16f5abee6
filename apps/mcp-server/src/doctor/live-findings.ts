import type { Quaestio } from '@quaestio/runtime';
import type { Finding } from './finding.js';

/** Probes each provider that is on. */
export async function probeFindings(quaestio: Quaestio): Promise<Finding[]> {
  return (await quaestio.probe())
    .filter(({ role }) => role in quaestio.settings.providers)
    .map(({ role, status, detail }) => ({
      name: `${role} probe`,
      state: status === 'ok' ? 'ok' : 'problem',
      detail,
    }));
}
