import { ColumnLog } from '../dataset/columns.js';
import type { OpenFile } from '../files/source-file.js';
import { isJson } from '../json/json-values.js';
import { doubtsIn } from '../table/doubts.js';
import { readSheets } from '../table/read-sheets.js';
import { readAcrossKey } from './across-key.js';
import { readJsonKey } from './json-key.js';
import { readHeadedKey, readHeadlessKey } from './table-key.js';
import { readTypedKey } from './text-key.js';

/** The entries of a key file, however it is laid out. */
export async function readKeyLines(file: OpenFile, isWary = false) {
  const log = new ColumnLog(file.name, isWary);
  if (isJson(file)) return { lines: readJsonKey(file, log), columns: log.list(), warnings: [] };

  const sheets = await readSheets(file);
  const rows = sheets.find((sheet) => sheet.rows.length > 0)?.rows ?? [];
  const lines =
    readHeadedKey(file, sheets, log) ??
    (file.kind === 'text' ? readTypedKey(file.text, log) : undefined) ??
    readAcrossKey(file, rows, log) ??
    readHeadlessKey(rows);
  const warnings: string[] = sheets.flatMap((sheet) => sheet.rows.flatMap((row) => doubtsIn(row)));
  return { lines: lines ?? [], columns: log.list(), warnings };
}
