import { publishedSchema } from '../schemas/json-schema.js';
import { GROUPS, SERVER_TOOLS } from '../tools/catalogue.js';
import type { Tool } from '../tools/tool.js';

export const REFERENCE_FILE = new URL('../../../../docs/tools.md', import.meta.url);

const INTRODUCTION = `<!-- Generated from the tool definitions by \`npm run docs\`. -->

# Tools

These are the MCP tools, by group, with their required arguments in bold. A host gets the full schemas of
arguments and results from \`tools/list\`. [Connect a host](hosts.md) has the rules that all tools share.`;

/** The text of docs/tools.md. */
export function toolReference(): string {
  const sections = [...GROUPS, { name: 'Always on', tools: SERVER_TOOLS }].map(
    ({ name, tools }) => `## ${name}\n\n${tools.map(toolEntry).join('\n')}`,
  );
  return `${[INTRODUCTION, ...sections].join('\n\n')}\n`;
}

/** A description's first sentence says what the tool does. The rest advises a model. */
function toolEntry({ name, description, input }: Tool): string {
  const [purpose] = description.split(/(?<=\.) /);
  const { properties = {}, required = [] } = publishedSchema(input, 'input');
  const names = Object.keys(properties).map((each) =>
    required.includes(each) ? `**${each}**` : each,
  );
  return `- \`${name}\`(${names.join(', ')})\\\n  ${purpose}`;
}
