import { errorMessage } from '@quaestio/contracts/internal';
import type { OpenFile } from '../files/source-file.js';
import { fieldNamed } from '../lexicon/words.js';

export interface PlacedValue {
  value: unknown;
  /** Where it stands, such as "line 3". */
  place: string;
}

const COMMENT_LINES = /^[ \t]*\/\/.*/gm;
const STRING_OR_LAST_COMMA = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|(?<![,[{]),(?=\s*[\]}])/g;

export function isJson(file: OpenFile): boolean {
  if (file.kind !== 'text') return false;
  const start = file.text.slice(0, 4096).replace(COMMENT_LINES, '');
  return /^\s*(?:\{\s*["'}]|\[\s*(?:[[{"\]]|(?:-?\d[\d.]*|null|true|false)\s*(?:,|\]\s*$)))/.test(
    start,
  );
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The records of JSON Lines, of a JSON array, or of an object that wraps such an array. */
export function* jsonValues(file: OpenFile): Generator<PlacedValue> {
  const text = file.text.replace(COMMENT_LINES, '');
  const lines = text.split('\n');
  const [first = '', second] = lines.filter((line) => line.trim() !== '');
  if (second === undefined || !/^\s*\{.*\}\s*,?\s*$/s.test(first)) {
    yield* documentValues(file, text);
    return;
  }
  for (const [index, line] of lines.entries()) {
    const record = line.trim().replace(/,$/, '');
    const place = `line ${index + 1}`;
    if (record !== '') yield { value: parse(file, record, () => place), place };
  }
}

function documentValues(file: OpenFile, text: string): PlacedValue[] {
  const lineAt = (offset: number) => `line ${text.slice(0, offset).split('\n').length}`;
  const document = parse(file, text, lineAt);
  const list = Array.isArray(document) ? (document as unknown[]) : wrappedList(document);
  if (!list) return [{ value: document, place: lineAt(text.search(/\S/)) }];
  return list.map((value, index) => ({ value, place: `item ${index + 1}` }));
}

function wrappedList(document: unknown): unknown[] | undefined {
  if (!isObject(document)) return undefined;
  const lists = Object.entries(document).filter(([name, value]) => {
    const field = fieldNamed(name)?.field;
    const isListName = field === 'items' || field === 'question' || field === 'responses';
    return isListName && Array.isArray(value) && value.every(isObject);
  });
  return lists[0]?.[1] as unknown[] | undefined;
}

function parse(file: OpenFile, text: string, placeAt: (offset: number) => string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // A space in each comma's place keeps the positions of any other fault.
    const mended = text.replace(STRING_OR_LAST_COMMA, (match) => (match === ',' ? ' ' : match));
    if (mended !== text) return parse(file, mended, placeAt);
    const message = errorMessage(error);
    throw file.fault(
      `is not valid JSON (${message.replace(/\s+/g, ' ')})`,
      placeAt(offsetOf(message, text)),
    );
  }
}

/** V8 gives a position, or quotes the text around the fault, or ran out of text. */
function offsetOf(message: string, text: string): number {
  const position = /position (\d+)/.exec(message)?.[1];
  if (position !== undefined) return Number(position);
  const quoted = /, (?:\.{3})?"(.*)"(?:\.{3})? is not valid/s.exec(message)?.[1] ?? '';
  return quoted && text.includes(quoted) ? text.indexOf(quoted) + quoted.length / 2 : text.length;
}
