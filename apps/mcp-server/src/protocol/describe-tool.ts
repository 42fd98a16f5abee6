import type { Tool as ListedTool } from '@modelcontextprotocol/server';
import { type JsonSchema, publishedSchema } from '../schemas/json-schema.js';
import type { Tool } from '../tools/tool.js';

/** What the server may add to any result that is an object. */
const ADDED_FIELDS: Record<string, JsonSchema> = {
  notices: { type: 'array', items: { type: 'string' } },
  next_cursor: { type: 'string' },
};

/** A tool as tools/list gives it. */
export function describeTool({ name, title, description, annotations, input, output }: Tool) {
  const result = publishedSchema(output, 'output');
  const outputSchema =
    result.type === 'object'
      ? { ...result, properties: { ...result.properties, ...ADDED_FIELDS } }
      : result;
  const inputSchema = publishedSchema(input, 'input');
  return { name, title, description, inputSchema, outputSchema, annotations } as ListedTool;
}
