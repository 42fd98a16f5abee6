import { posix } from 'node:path';
import { LIMITS } from '@quaestio/contracts';
import { OfficePackage } from '../files/office-package.js';
import { type Attributes, localName } from '../markup/element.js';
import type { OpenFile } from '../files/source-file.js';
import { filledCells, type Row, type Sheet } from './sheet.js';
import { BUILT_IN_FORMATS, type CellText, numberCell } from './xlsx-number.js';
import { RichText } from './xlsx-text.js';

interface Workbook {
  strings: string[];
  /** Each cell style's number format. */
  formats: (string | undefined)[];
  from1904: boolean;
}

interface StoredCell {
  attributes: Attributes;
  value: string;
  hasFormula: boolean;
}

const WORKBOOK = 'xl/workbook.xml';
const COLUMN_LETTERS = /^[A-Z]{1,3}/;

/** The visible sheets of a workbook, or nothing when the archive is not one. */
export function readXlsx(file: OpenFile): Sheet[] | undefined {
  const office = new OfficePackage(file);
  if (!office.has(WORKBOOK)) return undefined;
  const paths = partPaths(office);
  const listed: { name: string; path: string }[] = [];
  const workbook = { strings: sharedStrings(office), formats: formats(office), from1904: false };
  office.walk(WORKBOOK, {
    open(name, attributes) {
      if (name === 'workbookPr') workbook.from1904 = /^(?:1|true)$/.test(attributes.date1904 ?? '');
      if (name !== 'sheet' || /hidden/i.test(attributes.state ?? '')) return;
      const id = Object.entries(attributes).find(([key]) => localName(key) === 'id')?.[1];
      listed.push({ name: attributes.name ?? '', path: paths.get(id) ?? '' });
    },
  });
  return listed.map(({ name, path }) => ({ name, rows: readRows(office, path, workbook) }));
}

function partPaths(office: OfficePackage): Map<string | undefined, string> {
  const paths = new Map<string | undefined, string>();
  office.walk('xl/_rels/workbook.xml.rels', {
    open: (_name, { Id, Target = '' }) => paths.set(Id, posix.resolve('/xl', Target).slice(1)),
  });
  return paths;
}

function sharedStrings(office: OfficePackage): string[] {
  const strings: string[] = [];
  const rich = new RichText();
  office.walk('xl/sharedStrings.xml', {
    open: (name, attributes) => rich.open(name, attributes),
    close: (name, text) => (name === 'si' ? strings.push(rich.take()) : rich.close(name, text)),
  });
  return strings;
}

function formats(office: OfficePackage): Workbook['formats'] {
  const patterns = new Map(BUILT_IN_FORMATS);
  const byStyle: Workbook['formats'] = [];
  let isCellStyle = false;
  office.walk('xl/styles.xml', {
    open(name, { numFmtId = '', formatCode }) {
      if (name === 'numFmt' && formatCode) patterns.set(numFmtId, formatCode);
      else if (name === 'cellXfs') isCellStyle = true;
      else if (name === 'xf' && isCellStyle) byStyle.push(patterns.get(numFmtId));
    },
    close: (name) => (isCellStyle &&= name !== 'cellXfs'),
  });
  return byStyle;
}

function readRows(office: OfficePackage, path: string, workbook: Workbook): Row[] {
  const rows: Row[] = [];
  const rich = new RichText();
  let row: Row = { number: 0, cells: [] };
  let cell: StoredCell = { attributes: {}, value: '', hasFormula: false };
  let column = -1;
  let cellCount = 0;
  function closeRow(): void {
    cellCount += row.cells.length;
    if (cellCount > LIMITS.sheetCells)
      throw office.file.fault(`has a sheet of over ${LIMITS.sheetCells} cells, the limit`);
    if (row.doubts || filledCells(row).length > 0) rows.push(row);
  }
  office.walk(path, {
    open(name, attributes) {
      if (name === 'row') {
        row = { number: Number(attributes.r ?? row.number + 1), cells: [] };
        column = -1;
      } else if (name === 'c') {
        column = columnOf(attributes.r) ?? column + 1;
        cell = { attributes, value: '', hasFormula: false };
      } else rich.open(name, attributes);
    },
    close(name, text) {
      if (name === 'v') cell.value = text;
      else if (name === 'is') cell.value = rich.take();
      else if (name === 'f') cell.hasFormula = true;
      else if (name === 'c') put(row, column, cellText(cell, workbook));
      else if (name !== 'row') rich.close(name, text);
      else closeRow();
    },
  });
  return rows;
}

function columnOf(reference = ''): number | undefined {
  const letters = COLUMN_LETTERS.exec(reference)?.[0];
  if (letters === undefined) return undefined;
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function put(row: Row, column: number, { text, doubt }: CellText): void {
  if (doubt) (row.doubts ??= new Map()).set(column, doubt);
  if (text === '') return;
  while (row.cells.length < column) row.cells.push('');
  row.cells[column] = text;
}

function cellText({ attributes, value, hasFormula }: StoredCell, workbook: Workbook): CellText {
  const { t: type = 'n', s: style = '0' } = attributes;
  if (value === '') {
    const doubt = 'holds a formula with no saved result. Open the workbook and save it again';
    return hasFormula && type !== 'str' ? { text: '', doubt } : { text: '' };
  }
  if (type === 's') return { text: workbook.strings[Number(value)] ?? '' };
  if (type === 'b') return { text: value === '1' ? 'TRUE' : 'FALSE' };
  if (type === 'e') return { text: value, doubt: `holds the spreadsheet error ${value}` };
  if (type !== 'n' || !Number.isFinite(Number(value))) return { text: value };
  return numberCell(Number(value), workbook.formats[Number(style)], workbook.from1904);
}
