import { parseArgs } from 'node:util';
import { createQuaestio, loadSettings, type Probe } from '@quaestio/runtime';
import { print } from './terminal.js';

export async function run(args: string[]): Promise<number> {
  const options = { json: { type: 'boolean' }, 'require-all': { type: 'boolean' } } as const;
  const { values } = parseArgs({ args, options });
  const probes = await createQuaestio(loadSettings()).probe();
  const ok = probes.every(
    ({ status }) => status === 'ok' || (status === 'not_configured' && !values['require-all']),
  );
  print({ ok, providers: probes }, format(probes), values.json);
  return ok ? 0 : 1;
}

function format(probes: readonly Probe[]): string {
  const width = (field: 'status' | 'role') =>
    Math.max(...probes.map((probe) => probe[field].length));
  return probes
    .map(
      ({ status, role, detail }) =>
        `${status.padEnd(width('status'))}  ${role.padEnd(width('role'))}  ${detail}`,
    )
    .join('\n');
}
