import { describeTool } from '../protocol/describe-tool.js';
import { connect } from '../testing/in-memory.js';
import { GROUPS, SERVER_TOOLS, toolsOf } from './catalogue.js';

const SAFE_KEYWORDS = [
  ...['type', 'description', 'default', 'enum', 'anyOf', 'properties', 'additionalProperties'],
  ...['required', 'items', 'minItems', 'maxItems', 'minLength', 'maxLength', 'minimum', 'maximum'],
];

const TOOLS = toolsOf(GROUPS).map(describeTool);

function subschemas(schema) {
  const { properties = {}, anyOf = [], items, additionalProperties } = schema;
  const children = [...Object.values(properties), ...anyOf, items, additionalProperties];
  return [schema, ...children.filter((child) => typeof child === 'object').flatMap(subschemas)];
}

test('there are under 40 tools, each with its own name', () => {
  expect(TOOLS.length).toBeLessThan(40);
  expect(new Set(TOOLS.map(({ name }) => name)).size).toBe(TOOLS.length);
});

describe.each(TOOLS)('$name', ({ name, description, inputSchema, outputSchema }) => {
  test('has a portable name and a short description', () => {
    expect(name).toMatch(/^[a-z][a-z_]{2,39}$/);
    expect(description.length).toBeGreaterThan(60);
    expect(description.length).toBeLessThan(600);
  });

  test('has host-safe schemas', () => {
    expect(inputSchema).toMatchObject({ type: 'object', properties: {} });
    expect(inputSchema).not.toHaveProperty('anyOf');
    expect(['object', 'array']).toContain(outputSchema.type);
    const keywords = [inputSchema, outputSchema].flatMap(subschemas).flatMap(Object.keys);
    expect(keywords.filter((keyword) => !SAFE_KEYWORDS.includes(keyword))).toEqual([]);
  });

  test('gives every argument a plain type', () => {
    const isPlain = ({ type, anyOf, items }) =>
      type === 'array' ? items !== undefined : typeof type === 'string' || anyOf !== undefined;
    expect(subschemas(inputSchema).filter((schema) => !isPlain(schema))).toEqual([]);
  });
});

test.each(GROUPS)('QUAESTIO_TOOLSETS=$name offers that group alone', async (group) => {
  const { tools, result } = await connect({ environment: { QUAESTIO_TOOLSETS: group.name } });
  const names = (list) => list.map(({ name }) => name);
  expect(names(tools)).toEqual(names([...group.tools, ...SERVER_TOOLS]));
  expect((await result('server_capabilities')).toolsets).toEqual([group.name]);
});

test('a tool whose group is off cannot be called', async () => {
  const { call } = await connect({ environment: { QUAESTIO_TOOLSETS: 'quality' } });
  await expect(call('solve_question', { question: '1+1' })).rejects.toThrow(/QUAESTIO_TOOLSETS/);
});
