import { LIMITS } from '@quaestio/contracts';
import { OfficePackage } from '../files/office-package.js';
import type { OpenFile } from '../files/source-file.js';
import {
  childAt,
  descendantsOf,
  type Element,
  elementsIn,
  fieldOf,
  textIn,
} from '../markup/element.js';
import { filledCells, packed, type Row, type Sheet } from './sheet.js';
import { BUILT_IN_FORMATS, type CellText, numberCell } from './xlsx-number.js';
import { textCell, type TextRun, textRunsOf } from './xlsx-text.js';

interface CellStyle {
  pattern?: string;
  font?: Element;
}

interface Workbook {
  strings: TextRun[][];
  styles: CellStyle[];
  from1904: boolean;
}

const WORKBOOK = 'xl/workbook.xml';
const COLUMN_LETTERS = /^[A-Z]{1,3}/;
const COVERED = 'has a picture or an equation over it, which is not read';

/** The visible sheets of a workbook, or nothing when the archive is not one. */
export function readXlsx(file: OpenFile): Sheet[] | undefined {
  const office = new OfficePackage(file);
  const book = office.tree(WORKBOOK);
  if (!book) return undefined;
  const paths = office.relations(WORKBOOK);
  const workbook = {
    strings: sharedStrings(office, paths.get('sharedStrings') ?? 'xl/sharedStrings.xml'),
    styles: cellStyles(office.tree(paths.get('styles') ?? 'xl/styles.xml')),
    from1904: /^(?:1|true)$/.test(childAt(book, 'workbookPr')?.attributes.date1904 ?? ''),
  };
  return descendantsOf(book, 'sheet')
    .filter(({ attributes }) => !/hidden/i.test(attributes.state ?? ''))
    .map(({ attributes: { name = '', id } }) => {
      const path = paths.get(id) ?? '';
      const rows = readRows(office, path, workbook);
      doubtCovered(rows, office.tree(office.relations(path).get('drawing') ?? ''));
      return { name, rows };
    });
}

function sharedStrings(office: OfficePackage, path: string): TextRun[][] {
  const strings: TextRun[][] = [];
  office.tree(path, (element) => element.name === 'si' && strings.push(textRunsOf(element)) > 0);
  return strings;
}

function cellStyles(part: Element | undefined): CellStyle[] {
  const patterns = new Map(BUILT_IN_FORMATS);
  for (const { attributes } of elementsIn(childAt(part, 'numFmts'))) {
    if (attributes.formatCode) patterns.set(attributes.numFmtId ?? '', attributes.formatCode);
  }
  const fonts = elementsIn(childAt(part, 'fonts'));
  return elementsIn(childAt(part, 'cellXfs')).map(({ attributes: { numFmtId = '', fontId } }) => ({
    pattern: patterns.get(numFmtId),
    font: fonts[Number(fontId)],
  }));
}

function readRows(office: OfficePackage, path: string, workbook: Workbook): Row[] {
  const rows: Row[] = [];
  let [number, cellCount] = [0, 0];
  office.tree(path, (element) => {
    if (element.name !== 'row') return false;
    number = Number(element.attributes.r ?? number + 1);
    const row: Row = { number, cells: [] };
    let column = -1;
    for (const cell of elementsIn(element, 'c')) {
      column = columnOf(cell.attributes.r) ?? column + 1;
      put(row, column, cellText(cell, workbook));
    }
    cellCount += row.cells.length;
    if (cellCount > LIMITS.sheetCells)
      throw office.file.fault(`has a sheet of over ${LIMITS.sheetCells} cells, the limit`);
    if (row.doubts || filledCells(row).length > 0) rows.push(packed(row));
    return true;
  });
  return rows;
}

/** Pictures and equations float over a sheet, each from the cell at its top left corner. */
function doubtCovered(rows: readonly Row[], drawing: Element | undefined): void {
  const byNumber = new Map(drawing && rows.map((row) => [row.number, row]));
  for (const corner of descendantsOf(drawing, 'from')) {
    const row = byNumber.get(Number(fieldOf(corner, 'row')) + 1);
    if (row) put(row, Number(fieldOf(corner, 'col')), { text: '', doubt: COVERED });
  }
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

function cellText(cell: Element, workbook: Workbook): CellText {
  const { t: type = 'n', s: style = '0' } = cell.attributes;
  const { pattern, font } = workbook.styles[Number(style)] ?? {};
  const [inline, value] = [childAt(cell, 'is'), textIn(childAt(cell, 'v'))];
  if (inline) return textCell(textRunsOf(inline), font);
  if (value === '') {
    const doubt = 'holds a formula with no saved result. Open the workbook and save it again';
    return childAt(cell, 'f') && type !== 'str' ? { text: '', doubt } : { text: '' };
  }
  if (type === 's') return textCell(workbook.strings[Number(value)] ?? [], font);
  if (type === 'b') return { text: value === '1' ? 'TRUE' : 'FALSE' };
  if (type === 'e') return { text: value, doubt: `holds the spreadsheet error ${value}` };
  if (type !== 'n' || !Number.isFinite(Number(value))) return textCell([{ text: value }], font);
  return numberCell(Number(value), pattern, workbook.from1904);
}
