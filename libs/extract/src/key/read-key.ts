import type { DatasetItem } from '../dataset/item.js';
import { QuestionFinder } from '../dataset/question-finder.js';
import { someOf } from '../dataset/some-of.js';
import type { OpenFile } from '../files/source-file.js';
import { isJson } from '../json/json-values.js';
import { doubtsIn } from '../table/doubts.js';
import { readSheets } from '../table/read-sheets.js';
import type { Sheet } from '../table/sheet.js';
import { readJsonKey } from './json-key.js';
import type { KeyLine } from './key-line.js';
import { readAcrossKey, readBareKey, readHeadedKey } from './table-key.js';
import { readTypedKey } from './text-key.js';
import type { WrittenKey } from './written-key.js';

const NO_KEY =
  'holds no key that can be read: give a question and its key a row, as in "Questão;Gabarito" or "1-A"';

/** Reads a separate key, and gives each entry the position of its question. */
export async function readKey(file: OpenFile, items: readonly DatasetItem[]) {
  const sheets = isJson(file) ? undefined : await readSheets(file);
  const lines = sheets ? readTableKey(file, sheets) : readJsonKey(file);
  if (!lines?.length) throw file.fault(NO_KEY);
  if (lines.some(({ name }) => name === undefined) && lines.length !== items.length) {
    throw file.fault(`has ${lines.length} keys for ${items.length} questions; number them`);
  }

  const finder = new QuestionFinder(items);
  const keys = new Map<number, WrittenKey>();
  const strays: string[] = [];
  lines.forEach(({ name, key }, position) => {
    if (!key) return;
    const positions = name === undefined ? [position] : finder.find(name);
    const free = positions.find((one) => !keys.has(one));
    if (free !== undefined) keys.set(free, key);
    else if (positions.length === 0) strays.push(`"${name}"`);
    else if (!positions.some((one) => isSameKey(keys.get(one), key))) {
      throw file.fault(`gives question "${name}" a second, different key`, key.place);
    }
  });
  if (keys.size === 0) {
    const ids = someOf(items.map(({ id }) => `"${id}"`));
    throw file.fault(`has a key for none of the questions, whose ids are ${ids}`);
  }
  const warnings = (sheets ?? []).flatMap(({ rows }) => rows.flatMap((row) => doubtsIn(row)));
  const absent = items.filter((_item, position) => !keys.has(position)).map(({ id }) => `"${id}"`);
  if (strays.length > 0) warnings.push(`Keys for no known question: ${someOf(strays)}.`);
  if (absent.length > 0) warnings.push(`${file.name} has no key for ${someOf(absent)}.`);
  return { keys, warnings };
}

function readTableKey(file: OpenFile, sheets: Sheet[]): KeyLine[] | undefined {
  const headed = readHeadedKey(file, sheets);
  if (headed) return headed;
  const typed = file.kind === 'text' ? readTypedKey(file.text) : undefined;
  const rows = sheets.find((sheet) => sheet.rows.length > 0)?.rows ?? [];
  return typed ?? readAcrossKey(rows) ?? readBareKey(rows);
}

function isSameKey(one: WrittenKey | undefined, other: WrittenKey): boolean {
  return one?.text === other.text && one?.index === other.index;
}
