import type { CallToolResult } from '@modelcontextprotocol/server';
import { type CallOptions, isInputError, parseInput } from '@quaestio/contracts';
import { fitResult, type Fitted } from '../results/fit-result.js';
import { PAGE_TOOL } from '../results/page-store.js';
import { coerce } from '../schemas/coerce.js';
import { type JsonSchema, publishedSchema } from '../schemas/json-schema.js';
import type { Services, Tool } from '../tools/tool.js';
import type { Audience } from './audience.js';

const NAMED_ARGUMENT_CHARS = 200;

/** Runs a tool on a host's arguments. A failure is a result too, so that a model can read it. */
export async function callTool(
  tool: Tool,
  args: Record<string, unknown>,
  services: Services,
  call: CallOptions,
  audience: Audience,
): Promise<CallToolResult> {
  const schema = publishedSchema(tool.input, 'input');
  const notices = unknownArgumentNotices(args, schema);
  try {
    const input = parseInput(tool.input, coerce(args, schema), 'arguments');
    const notice = (text: string) => void notices.push(text);
    const result = await tool.run(input, { ...services, call, notice });
    const fitted = fitResult(audience.censor(result), {
      // A page was cut to size when it was made.
      maxChars: tool.name === PAGE_TOOL ? 0 : services.quaestio.settings.maxResultChars,
      shed: tool.shed ?? [],
      pages: services.pages,
    });
    return success({ ...fitted, ...audience.censor({ notices: [...notices, ...fitted.notices] }) });
  } catch (error) {
    call.signal?.throwIfAborted();
    if (isInputError(error)) return failure([`Invalid input. ${error.message}`, ...notices]);
    return failure([audience.report(tool.name, error)]);
  }
}

/** A misspelt argument would otherwise change the question without a word. */
function unknownArgumentNotices(args: object, { properties = {} }: JsonSchema): string[] {
  const unknown = Object.keys(args).filter((name) => !Object.hasOwn(properties, name));
  if (unknown.length === 0) return [];
  const names = unknown.join(', ');
  const shown = names.length > NAMED_ARGUMENT_CHARS ? `${unknown.length} of them` : names;
  return [`Ignored arguments that this tool does not take: ${shown}.`];
}

/** Hosts show either the text or the structured content, so each is complete. */
function success({ result, notices, nextCursor }: Fitted): CallToolResult {
  const added = {
    ...(notices.length > 0 && { notices }),
    ...(nextCursor !== undefined && { next_cursor: nextCursor }),
  };
  if (!Array.isArray(result)) {
    const structuredContent = { ...result, ...added };
    return { content: [asText(structuredContent)], structuredContent };
  }
  const content = notices.length > 0 ? [asText(result), asText(added)] : [asText(result)];
  return { content, structuredContent: result };
}

/** Text only: older clients would check structured content against the output schema. */
function failure(lines: string[]): CallToolResult {
  return { content: [{ type: 'text', text: lines.join('\n') }], isError: true };
}

function asText(value: object) {
  return { type: 'text', text: JSON.stringify(value) } as const;
}
