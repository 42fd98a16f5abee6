import { anyWord, bareName } from '../lexicon/words.js';
import { filledCells, HEADER_SEARCH_ROWS, placeOf, type Row, type Sheet } from './sheet.js';

export interface Table {
  header: Row;
  rows: Row[];
  /** What was passed over. */
  warnings: string[];
}

const SUMMARY = new RegExp(`^${anyWord('summary')}$`);

/**
 * Finds the header among titles and notes: the first row with the best score above 0, in any
 * sheet. The rows below it come without repeats of the header, and without a closing total.
 */
export function findTable(sheets: Sheet[], score: (cells: string[]) => number): Table | undefined {
  const candidates = sheets.flatMap((sheet) => {
    const scores = sheet.rows.slice(0, HEADER_SEARCH_ROWS).map(({ cells }) => score(cells));
    const best = Math.max(0, ...scores);
    const [header, ...rows] = sheet.rows.slice(scores.indexOf(best));
    return best > 0 && header ? { name: sheet.name, best, header, rows } : [];
  });
  const [chosen, ...others] = candidates.sort((a, b) => b.best - a.best);
  if (!chosen) return undefined;

  const warnings = others.map(
    ({ name }) => `Sheet "${name}" was not read, only "${chosen.name}". Save it as its own file.`,
  );
  const headerText = filledCells(chosen.header).join('\t');
  const rows = chosen.rows.filter((row) => filledCells(row).join('\t') !== headerText);
  for (let last = rows.at(-1); last && isSummary(last); last = rows.at(-1)) {
    warnings.push(`The summary in ${placeOf(last)} was left out.`);
    rows.pop();
  }
  return { header: chosen.header, rows, warnings };
}

function isSummary(row: Row): boolean {
  return SUMMARY.test(bareName(filledCells(row)[0] ?? ''));
}
