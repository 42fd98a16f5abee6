import type { ColumnLog } from '../dataset/columns.js';
import { Entry } from '../dataset/entry.js';
import { Layout } from '../dataset/layout.js';
import { labelledNumber, partLabel, questionNumber } from '../dataset/question-finder.js';
import { TERM_FIELDS } from '../dataset/terms.js';
import { isVersionLike, versionHeaded, versionIn } from '../dataset/versions.js';
import type { OpenFile } from '../files/source-file.js';
import { sheetColumnNamed } from '../lexicon/classes/words.js';
import { fieldNamed } from '../lexicon/words.js';
import { filledCells, placeOf, type Row } from '../table/sheet.js';
import type { KeyLine } from './key-line.js';
import { KEY_FIELDS, KeyRowReader } from './key-row.js';

/** A row of question numbers, and the rows under it. */
interface Block {
  numbers: Row;
  rows: Row[];
  /** From a heading above it, or in its corner. */
  version: string | undefined;
}

/** A field's name with a note, so that the summary says what it stands for. */
const NUMBERS = 'Question (the row of numbers)';

/** Rows of question numbers, each above its keys, its versions' keys, its points and so on. */
export function readAcrossKey(
  file: OpenFile,
  rows: readonly Row[],
  log: ColumnLog,
): KeyLine[] | undefined {
  const reader = new KeyRowReader(log);
  const lines = blocksOf(rows)
    .flatMap(apartByPoints)
    .flatMap((block) => {
      const named = namedRows(block, log);
      const layout = new Layout([NUMBERS, ...named.map(([name]) => name)]);
      const keyRow = named.find(([name]) => isKeyName(name))?.[1];
      if (!keyRow) return [];
      const cells = named.map(([, row]) => row.cells);
      return block.numbers.cells.flatMap((number, column) => {
        if (labelledNumber(number) === undefined) return [];
        const place = `${placeOf(keyRow)}, question ${number.trim()}`;
        const entry = new Entry(file, place, layout, [number, ...cells.map((row) => row[column])]);
        return reader
          .linesOf(entry)
          .map((line) => ({ ...line, version: line.version ?? block.version }));
      });
    });
  return lines.length > 0 ? lines : undefined;
}

function blocksOf(rows: readonly Row[]): Block[] {
  const blocks: Block[] = [];
  let version: string | undefined;
  for (const row of rows) {
    const [first = '', second] = filledCells(row);
    const block = blocks.at(-1);
    if (second === undefined && versionHeaded(first)) version = versionHeaded(first);
    else if (opensBlock(row, block)) {
      blocks.push({ numbers: row, rows: [], version: versionHeaded(first) ?? version });
    } else block?.rows.push(row);
  }
  return blocks;
}

/** Where every row of keys has a row of points under it, each pair stands alone. */
function apartByPoints(block: Block): Block[] {
  const { rows } = block;
  const isPoints = (row: Row) => fieldNamed(filledCells(row)[0] ?? '')?.field === 'points';
  const arePaired =
    rows.length % 2 === 0 && rows.every((row, at) => isPoints(row) === (at % 2 === 1));
  if (!arePaired) return [block];
  return rows.flatMap((row, at) =>
    isPoints(row) ? { ...block, rows: rows.slice(at - 1, at + 1) } : [],
  );
}

/** A question's parts, such as 1a and 1b, count once. Those like 1.5 may be keys or points. */
function numbersIn(row: Row): number[] {
  const cells = filledCells(row);
  const isPart = (cell = '') => /[a-h]$/.test(partLabel(cell) ?? '');
  return cells.flatMap((cell, at) => {
    if (!isPart(cell)) return questionNumber(cell) ?? [];
    return labelledNumber(cell) === labelledNumber(cells[at - 1] ?? '')
      ? []
      : (labelledNumber(cell) ?? []);
  });
}

/** Keys and points may count up too, so a later run must stand where the earlier one does. */
function opensBlock(row: Row, earlier: Block | undefined): boolean {
  const numbers = numbersIn(row);
  const [first = 0] = numbers;
  if (numbers.length === 0 || numbers.some((number, index) => number !== first + index))
    return false;
  const [label = ''] = filledCells(row);
  if (!earlier) return numbers.length >= (questionNumber(row.cells[0] ?? '') === undefined ? 2 : 3);
  const [earlierLabel = ''] = filledCells(earlier.numbers);
  // Under "Version", a row that opens with a number is that version's key.
  const isOfVersions = sheetColumnNamed(earlierLabel)?.meaning === 'version';
  const isAlike =
    label === earlierLabel ||
    (questionNumber(label) !== undefined && !isOfVersions) ||
    Boolean(versionHeaded(label) && versionHeaded(earlierLabel));
  return earlier.rows.length > 0 && isAlike;
}

/** Each row that bears on the key, under the name that a column of it would have. */
function namedRows({ numbers, rows }: Block, log: ColumnLog): [name: string, row: Row][] {
  const start = numbers.cells.findIndex((cell) => labelledNumber(cell) !== undefined);
  const headings = numbers.cells.slice(0, start).map((cell) => sheetColumnNamed(cell)?.meaning);
  const labelOf = ({ cells }: Row) =>
    cells
      .slice(0, start)
      .filter((_cell, at) => headings[at] !== 'time')
      .join(' ')
      .trim();
  const corner = sheetColumnNamed(labelOf(numbers))?.meaning;
  const isClassSheet = numbers.cells.some((cell) => isOfPupils(sheetColumnNamed(cell)?.meaning));
  const hasKeyRow = rows.some((row) => isKeyName(labelOf(row)));
  const named: [string, Row][] = [];
  for (const row of rows) {
    const label = labelOf(row);
    const isVersion = corner === 'version' || (isVersionLike(label) && !isClassSheet);
    const isKnown =
      isKeyName(label) || TERM_FIELDS.some((field) => fieldNamed(label)?.field === field);
    if (isKnown && named.some(([name]) => name === label))
      log.doubt(label, `is given again in ${placeOf(row)}`);
    else if (isKnown) named.push([label, row]);
    else if (isVersion && versionIn(label)) named.push([`Version ${versionIn(label)}`, row]);
    else if (isClassSheet) continue;
    else if (!hasKeyRow && row === rows[0]) named.push(['Key', row]);
    else if (fieldNamed(label) || filledCells(row).length < 2) named.push([label, row]);
    else {
      log.note(label || placeOf(row), 'unknown');
      log.doubt(label || placeOf(row), 'stands under the numbers of a key, and is not understood');
    }
  }
  return named;
}

function isOfPupils(column: string | undefined): boolean {
  return (
    column === 'name' || column === 'first_name' || column === 'email' || column === 'username'
  );
}

function isKeyName(name: string): boolean {
  const field = fieldNamed(name)?.field;
  return KEY_FIELDS.some((one) => one === field) || versionHeaded(name) !== undefined;
}
