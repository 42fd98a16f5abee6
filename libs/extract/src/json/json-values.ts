import { parse as parseJsonc, type ParseError, printParseErrorCode } from 'jsonc-parser';
import type { OpenFile } from '../files/source-file.js';
import { fieldNamed } from '../lexicon/words.js';

export interface PlacedValue {
  value: unknown;
  /** Where it stands, such as "line 3". */
  place: string;
}

const WHOLE_RECORD = /^\s*(?:\{.*\}\s*,?|\[[^[{]*\])\s*$/s;
/** Python writes these, which JSON lacks. */
const TEXT_OR_NOT_FINITE = /"[^"\\]*(?:\\.[^"\\]*)*"|(NaN|-?Infinity)/g;
/** Such a list holds a file's rows only if they have questions. Otherwise it is one row's samples. */
const OUTPUT_LIST = /^(?:outputs|predictions|results)$/;
const COMMENT_LINES = /^[ \t]*\/\/.*/gm;

export function isJson(file: OpenFile): boolean {
  if (file.kind !== 'text') return false;
  if (file.firstLine !== undefined) return true;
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
  const isLines =
    file.firstLine !== undefined || (second !== undefined && WHOLE_RECORD.test(first));
  if (!isLines) {
    yield* documentValues(file, text);
    return;
  }
  for (const [index, line] of lines.entries()) {
    const record = line.trim().replace(/,$/, '');
    const place = `line ${index + (file.firstLine ?? 1)}`;
    if (record !== '') yield { value: parseJson(file, record, () => place), place };
  }
}

function documentValues(file: OpenFile, text: string): PlacedValue[] {
  const lineAt = (offset: number) => `line ${text.slice(0, offset).split('\n').length}`;
  const document = parseJson(file, text, lineAt);
  const list = Array.isArray(document) ? (document as unknown[]) : wrappedList(document);
  if (!list) return [{ value: document, place: lineAt(text.search(/\S/)) }];
  return list.map((value, index) => ({ value, place: `item ${index + 1}` }));
}

const namesQuestion = (name: string) => fieldNamed(name)?.field === 'question';

function wrappedList(document: unknown): unknown[] | undefined {
  if (!isObject(document)) return undefined;
  const isOneRow = Object.keys(document).some(namesQuestion);
  const holdsRows = ([name, value]: [string, unknown]) => {
    if (!Array.isArray(value) || !value.every(isObject)) return false;
    if (OUTPUT_LIST.test(name)) return Object.keys(value[0] ?? {}).some(namesQuestion);
    if (namesQuestion(name)) return !value.some((member) => 'role' in member);
    const field = fieldNamed(name)?.field;
    return field === 'items' || (field === 'responses' && !isOneRow);
  };
  return Object.entries(document).find(holdsRows)?.[1] as unknown[] | undefined;
}

export function parseJson(
  file: OpenFile,
  text: string,
  placeAt: (offset: number) => string,
): unknown {
  try {
    // This takes a third of the lenient parser's time.
    return JSON.parse(text);
  } catch {
    return parseLeniently(file, text, placeAt);
  }
}

/** Comments, a last comma and NaN are allowed. Nothing else is repaired, so no row is lost or made up. */
function parseLeniently(file: OpenFile, text: string, placeAt: (offset: number) => string) {
  const faults: ParseError[] = [];
  let value: unknown;
  try {
    const finite = text.replace(TEXT_OR_NOT_FINITE, (found, word) => (word ? 'null' : found));
    value = parseJsonc(finite, faults, { allowTrailingComma: true });
  } catch {
    throw file.fault('is not valid JSON (it is nested too deeply)', placeAt(0));
  }
  const [fault] = faults;
  if (fault === undefined) return value;
  const cause = printParseErrorCode(fault.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  throw file.fault(`is not valid JSON (${cause})`, placeAt(fault.offset));
}
