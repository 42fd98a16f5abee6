import { asSchema, type JsonSchema, publishedSchema } from '../schemas/json-schema.js';
import { GROUPS, SERVER_TOOLS } from '../tools/catalogue.js';
import type { Tool } from '../tools/tool.js';

export const REFERENCE_FILE = new URL('../../../../docs/tools.md', import.meta.url);

const INTRODUCTION = `<!-- Generated from the tool definitions by \`npm run docs\`. -->

# Tools

Every group is on unless \`QUAESTIO_TOOLSETS\` picks some. Indexes start at 0.

- **Arguments.** An optional one may be \`null\`. An array, object, number or boolean may arrive as a JSON
  string, and a number or boolean may stand for text (\`"options": [3, 4]\`). Send a whole number past
  2^53 as text.
- **Results.** Each comes as \`structuredContent\` and as the same JSON in text. \`notices\`, when present,
  says what the server ignored or left out. A result that is an array has these in a second text block.
- **Errors.** Invalid input gives \`isError\` and a text that names the field and the remedy.
- **Long results.** Past \`QUAESTIO_MAX_RESULT_CHARS\` a result sheds detail such as traces. If that is not
  enough, its longest lists and texts are shortened and \`read_result_page\` gives the rest, from
  \`next_cursor\`. Totals always cover the whole result. The server keeps pages for 30 minutes, dropping the
  oldest first past 16 million characters.`;

/** The text of docs/tools.md. */
export function toolReference(): string {
  const sections = [...GROUPS, { name: 'Always on', tools: SERVER_TOOLS }].flatMap(
    ({ name, tools }) => [`## ${name}`, ...tools.flatMap(toolSection)],
  );
  return `${[INTRODUCTION, ...sections].join('\n\n')}\n`;
}

function toolSection({ name, description, input, output }: Tool): string[] {
  return [
    `### \`${name}\``,
    description,
    argumentTable(publishedSchema(input, 'input')),
    `Returns ${resultSummary(publishedSchema(output, 'output'))}.`,
  ];
}

function argumentTable({ properties = {}, required = [] }: JsonSchema): string {
  const rows = Object.entries(properties).map(([name, definition]) => {
    const schema = asSchema(definition);
    const meaning = [schema.description, defaultOf(schema), fieldsOf(schema)].filter(Boolean);
    const cells = [
      `\`${name}\``,
      typeOf(schema),
      required.includes(name) ? 'yes' : '',
      meaning.join(' '),
    ];
    return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  });
  if (rows.length === 0) return 'No arguments.';
  return ['| Argument | Type | Required | Meaning |', '| --- | --- | --- | --- |', ...rows].join(
    '\n',
  );
}

function typeOf(schema: JsonSchema): string {
  if (schema.enum) return schema.enum.map((value) => `\`${String(value)}\``).join(', ');
  if (schema.anyOf) return schema.anyOf.map((each) => typeOf(asSchema(each))).join(' or ');
  if (schema.type === 'array') return `array of ${typeOf(asSchema(schema.items))}`;
  return String(schema.type ?? 'any');
}

function defaultOf(schema: JsonSchema): string {
  return schema.default === undefined ? '' : `Default: \`${JSON.stringify(schema.default)}\`.`;
}

function fieldsOf(schema: JsonSchema): string {
  const names = fieldNames(schema.type === 'array' ? asSchema(schema.items) : schema);
  return names && `Fields: ${names}.`;
}

function resultSummary(schema: JsonSchema): string {
  if (schema.type !== 'array') return fieldNames(schema);
  return `an array, each item with ${fieldNames(asSchema(schema.items))}`;
}

function fieldNames({ properties = {} }: JsonSchema): string {
  return Object.keys(properties)
    .map((name) => `\`${name}\``)
    .join(', ');
}
