import { Client } from '@modelcontextprotocol/client';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/client/validators/ajv';
import { InMemoryTransport } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { parseSettings } from '@quaestio/contracts';
import { createQuaestio } from '@quaestio/runtime';
import { serverFactory } from '../protocol/server.js';

export const ERAS = ['legacy', 'modern'];

const open = [];
afterEach(() => Promise.all(open.splice(0).map((client) => client.close())));

const ajv = new AjvJsonSchemaValidator();
const compiled = new Map();

/** The SDK's own validator, but each client would compile every tool's schema again. */
const jsonSchemaValidator = {
  getValidator(schema) {
    const text = JSON.stringify(schema);
    if (!compiled.has(text)) compiled.set(text, ajv.getValidator(schema));
    return compiled.get(text);
  },
};

export function clientFor(era) {
  const mode = era === 'modern' ? { pin: '2026-07-28' } : 'legacy';
  return new Client(
    { name: 'test', version: '1.0.0' },
    { versionNegotiation: { mode }, jsonSchemaValidator },
  );
}

/** A client of a server in this process, closed after the test. */
export async function connect({ era = 'modern', environment = {}, groups = undefined } = {}) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  serveStdio(serverFactory(createQuaestio(parseSettings(environment)), { groups }), {
    transport: far,
  });
  const client = clientFor(era);
  open.push(client);
  await client.connect(near);
  return callsOf(client);
}

/** Lists the tools first, so that the client checks every result against its published schema. */
export async function callsOf(client) {
  const { tools } = await client.listTools();
  const call = (name, args = {}, options = undefined) =>
    client.callTool({ name, arguments: args }, options);
  const result = async (name, args = {}) => {
    const { isError, content, structuredContent } = await call(name, args);
    if (isError) throw new Error(content[0].text);
    return structuredContent;
  };
  return { client, tools, call, result };
}
