import { parseArgs } from 'node:util';
import type { Finding } from '../doctor/finding.js';
import { examine } from '../doctor/findings.js';
import { print } from './terminal.js';

export async function run(args: string[]): Promise<number> {
  const { values } = parseArgs({
    args,
    options: { json: { type: 'boolean' }, live: { type: 'boolean' } },
  });
  const findings = await examine(values.live);
  print(findings, formatFindings(findings), values.json);
  return findings.some(({ state }) => state === 'problem') ? 1 : 0;
}

function formatFindings(findings: readonly Finding[]): string {
  const width = Math.max(...findings.map(({ name }) => name.length));
  return findings
    .map(({ name, state, detail }) => `${state.padEnd(7)}  ${name.padEnd(width)}  ${detail}`)
    .join('\n');
}
