import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { commandScript } from '../workspace.js';

interface JsonSchema {
  type?: string | string[];
  properties?: Record<string, JsonSchema>;
  required?: string[];
  items?: JsonSchema;
  additionalProperties?: JsonSchema | boolean;
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  enum?: unknown[];
  [keyword: string]: unknown;
}

const CONSTRAINTS = /^(?:const|default|pattern|(?:min|max)\w+)$/;

/** Each tool's arguments and result, as a host sees them. */
export async function toolFacts(): Promise<string[]> {
  const client = new Client({ name: 'promises', version: '1' });
  const args = [commandScript('quaestio')];
  const env = { QUAESTIO_DISABLE_DOTENV: '1' };
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env }));
  try {
    const { tools } = await client.listTools();
    return tools.flatMap(({ name, inputSchema, outputSchema }) => [
      ...schemaFacts(`${name}.in`, inputSchema as JsonSchema),
      ...schemaFacts(`${name}.out`, (outputSchema ?? {}) as JsonSchema),
    ]);
  } finally {
    await client.close();
  }
}

function schemaFacts(path: string, schema: JsonSchema): string[] {
  const { type = [], items, additionalProperties: values, anyOf, oneOf } = schema;
  const constraints = Object.entries(schema)
    .filter(([keyword]) => CONSTRAINTS.test(keyword))
    .map(([keyword, value]) => `${keyword} ${JSON.stringify(value)}`);
  const choices = schema.enum?.map((value) => JSON.stringify(value));
  return [
    ...[choices ?? type, constraints].flat().map((fact) => `${path}: ${fact}`),
    ...propertyFacts(path, schema),
    ...(items ? schemaFacts(`${path}[]`, items) : []),
    ...(typeof values === 'object' ? schemaFacts(`${path}.*`, values) : []),
    ...(anyOf ?? oneOf ?? []).flatMap((alternative) => schemaFacts(path, alternative)),
  ];
}

function propertyFacts(path: string, { properties = {}, required = [] }: JsonSchema): string[] {
  // A new required argument breaks every caller, so the whole list is one fact.
  const isInput = /^\w+\.in\b/.test(path);
  const demand = `${path}: requires ${required.toSorted().join(', ') || 'nothing'}`;
  const members = Object.entries(properties).flatMap(([name, member]) =>
    schemaFacts(`${path}.${name}${required.includes(name) ? '' : '?'}`, member),
  );
  return isInput && members.length > 0 ? [demand, ...members] : members;
}
