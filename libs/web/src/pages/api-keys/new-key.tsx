import { ownOrigin } from '../../access/origin.js';
import type { ApiKey } from '../../api-keys.js';
import { Copyable } from '../../shell/controls.js';
import { Notice } from '../../shell/parts.js';
import { words } from './words.js';

type MadeKey = ApiKey & { key: string };

/** The one showing of a key, with what a host needs to use it. */
export function NewKey({ made }: { made: MadeKey }) {
  const say = words();
  const snippets: [string, string][] = [[say.key, made.key], ...usesOf(made)];
  return (
    <section class="card stack">
      <h2>{made.label}</h2>
      <Notice tone="doubt">{say.made}</Notice>
      {snippets.map(([label, text]) => (
        <div class="field">
          <span class="label">{label}</span>
          <Copyable label={label} text={text} />
        </div>
      ))}
    </section>
  );
}

function usesOf({ type, key }: MadeKey): [label: string, text: string][] {
  const say = words();
  const bearer = `Bearer ${key}`;
  if (type === 'export') {
    const csv = `${ownOrigin()}/forms/SLUG/responses.csv`;
    return [[say.download, `curl -H "Authorization: ${bearer}" ${csv}`]];
  }
  const url = `${ownOrigin()}/mcp`;
  const env = { QUAESTIO_AUTHORIZATION: bearer };
  return [
    [say.overHttp, hostConfiguration({ type: 'http', url, headers: { Authorization: bearer } })],
    [say.overStdio, hostConfiguration({ command: 'quaestio', args: ['connect', url], env })],
  ];
}

function hostConfiguration(quaestio: object): string {
  return JSON.stringify({ mcpServers: { quaestio } }, null, 2);
}
