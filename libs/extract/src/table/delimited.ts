import { errorMessage } from '@quaestio/contracts/internal';
import { CsvError, parse } from 'csv-parse/sync';
import type { OpenFile } from '../files/source-file.js';
import { fieldNamed } from '../lexicon/words.js';
import { filledCells, HEADER_SEARCH_ROWS, packed, type Row, type Sheet } from './sheet.js';

const DELIMITERS = ['\t', ';', ',', '|'];
const SEPARATOR_LINE = /^"?sep=(.)"?[ \t]*\n/i;

/** Reads CSV or TSV, whichever separator it uses. */
export function readDelimited(file: OpenFile): Sheet {
  const declared = SEPARATOR_LINE.exec(file.text);
  const text = file.text.slice(declared?.[0].length);
  return { rows: parseRows(file, text, declared?.[1] ?? likeliestDelimiter(text)) };
}

function parseRows(file: OpenFile, text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  let number = 0;
  const options = {
    delimiter,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    on_record(cells: string[]) {
      const row = { number: ++number, cells };
      if (filledCells(row).length > 0) rows.push(packed(row));
      return null;
    },
  };
  try {
    // Trimming lets a quoted cell follow a space, and would eat tabs that are separators.
    parse(text, { ...options, ltrim: delimiter !== '\t' });
    return rows;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const remedy =
      error.code === 'CSV_QUOTE_NOT_CLOSED'
        ? 'opens a quotation mark that is never closed; inside a quoted cell, write " as ""'
        : `is not valid CSV (${errorMessage(error)})`;
    throw file.fault(remedy, `row ${number + 1}`);
  }
}

/** The separator that sets most known column names apart or, failing that, splits most lines. */
function likeliestDelimiter(text: string): string {
  const lines = text.split('\n', HEADER_SEARCH_ROWS).map((line) => line.slice(0, 4096));
  const scored = DELIMITERS.map((delimiter) => {
    const split = lines.map((line) => line.split(delimiter)).filter((cells) => cells.length > 1);
    const named = Math.max(0, ...split.map((cells) => cells.filter(fieldNamed).length));
    // One known name may be chance: a title, or a stray tab after it.
    return { delimiter, named: named > 1 ? named : 0, lines: split.length };
  });
  const [best] = scored.sort((a, b) => b.named - a.named || b.lines - a.lines);
  // The commas of a single column are punctuation.
  const isOneColumn = !best?.lines || (best.named === 0 && lines.some(isLoneHeader));
  return isOneColumn ? '\t' : best.delimiter;
}

function isLoneHeader(line: string): boolean {
  const field = fieldNamed(line)?.field;
  return field === 'question' || field === 'statement' || field === 'response';
}
