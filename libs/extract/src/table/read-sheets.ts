import type { OpenFile } from '../files/source-file.js';
import type { Sheet } from './sheet.js';

export const TABLE_FORMATS = 'CSV, TSV, XLSX, JSON or JSONL';

/** The tables of a workbook or a delimited file. */
export async function readSheets(file: OpenFile): Promise<Sheet[]> {
  if (file.kind === 'text') return [(await import('./delimited.js')).readDelimited(file)];
  const sheets = file.kind === 'zip' ? (await import('./xlsx.js')).readXlsx(file) : undefined;
  if (!sheets) throw file.unreadable(TABLE_FORMATS);
  return sheets;
}
