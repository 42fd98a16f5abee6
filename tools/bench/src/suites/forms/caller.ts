import { Agent, request } from 'node:http';

export const VERSIONS = ['2026-07-28', '2025-11-25'] as const;
export type Version = (typeof VERSIONS)[number];

export type Call = <Result>(name: string, args: object) => Promise<Result>;

interface Reply<Result> {
  result?: { isError?: boolean; structuredContent: Result };
}

const agent = new Agent({ keepAlive: true });

/** Calls tools in raw JSON-RPC on kept connections, so that no client library's time is counted. */
export function callerOf(url: string, key: string, version: Version): Call {
  const _meta = version === '2026-07-28' ? envelopeOf(version) : undefined;
  let lastId = 0;
  return async <Result>(name: string, args: object) => {
    const headers = {
      authorization: `Bearer ${key}`,
      accept: 'application/json, text/event-stream',
      'content-type': 'application/json',
      'mcp-protocol-version': version,
      ...(_meta && { 'mcp-method': 'tools/call', 'mcp-name': name }),
    };
    const params = { name, arguments: args, _meta };
    const message = { jsonrpc: '2.0', id: ++lastId, method: 'tools/call', params };
    const body = await post(url, headers, JSON.stringify(message));
    // The bare server wraps its answer to an older client in one event of a stream.
    const { result } = JSON.parse(body.slice(body.indexOf('{'))) as Reply<Result>;
    if (!result || result.isError) throw new Error(`${name} failed: ${body}`);
    return result.structuredContent;
  };
}

function envelopeOf(version: Version) {
  return {
    'io.modelcontextprotocol/protocolVersion': version,
    'io.modelcontextprotocol/clientInfo': { name: 'bench', version: '1.0.0' },
    'io.modelcontextprotocol/clientCapabilities': {},
  };
}

function post(url: string, headers: Record<string, string>, body: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const outgoing = request(url, { method: 'POST', agent, headers }, (incoming) => {
      let text = '';
      incoming.setEncoding('utf8').on('data', (chunk: string) => (text += chunk));
      incoming.on('end', () => resolve(text)).on('error', reject);
    });
    outgoing.on('error', reject).end(body);
  });
}
