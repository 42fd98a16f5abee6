import { fold } from '@quaestio/contracts/internal';
import { anyOf } from '../words.js';

const FENCED_AT_END = /```(?:json)?\s*(\{[^`]*\})\s*```$/i;
const ANSWER = `(?:${anyOf('answerLabels')}|result|resultado|choice)`;
/** The surest name comes first. */
const NAMES = [`final ${ANSWER}|${ANSWER} final`, anyOf('answerLabels'), ANSWER].map(
  (name) => new RegExp(`^(?:${name})$`),
);

/** The answer in a response that is a JSON object, or that ends with one in a code fence. */
export function answerInJson(response: string): string | undefined {
  const text = response.trim();
  const json = text.startsWith('{') ? text : text.endsWith('```') && FENCED_AT_END.exec(text)?.[1];
  const fields = json ? fieldsOf(json) : [];
  for (const pattern of NAMES) {
    const [field, rival] = fields.filter(([name]) => pattern.test(asWords(name)));
    if (field) return rival ? undefined : textOf(field[1]);
  }
  return undefined;
}

/** Models write `\sqrt` in JSON with one backslash. */
const ESCAPE = /\\(["\\/bfnrt]|u[\da-f]{4})?/g;
const STRING_OR_NUMBER = /"(?:[^"\\]|\\.)*"|(-?\d[\d.eE+-]*)/g;

/** Numbers are read as they were written, since 2.50 and a 20-digit integer would not survive parsing. */
function fieldsOf(json: string): [string, unknown][] {
  try {
    const escaped = json.replace(ESCAPE, (found, valid) => (valid ? found : '\\\\'));
    const quoted = escaped.replace(STRING_OR_NUMBER, (found, number) =>
      number ? `"${found}"` : found,
    );
    return Object.entries(JSON.parse(quoted) as object);
  } catch {
    return [];
  }
}

function asWords(name: string): string {
  return fold(name.replace(/(?<=[a-z])(?=[A-Z])|[_-]/g, ' '));
}

function textOf(value: unknown): string | undefined {
  if (value === null) return '';
  if (typeof value === 'string' || typeof value === 'boolean') return String(value);
  const isList = Array.isArray(value) && value.every((item) => typeof item === 'string');
  return isList ? value.join(', ') : undefined;
}
