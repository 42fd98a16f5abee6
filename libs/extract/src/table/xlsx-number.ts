import { format, getFormatInfo } from 'numfmt';
import { numberText } from './number-text.js';

export interface CellText {
  text: string;
  doubt?: string;
}

const DATE = 'yyyy-mm-dd';
const TIME = 'h:mm:ss';

/** The formats that a workbook names by number alone, where they change what a number means. */
export const BUILT_IN_FORMATS = new Map<string, string>([
  ['9', '0%'],
  ['10', '0.00%'],
  ['12', '# ?/?'],
  ['13', '# ??/??'],
  ...['14', '15', '16', '17', '22'].map((id) => [id, DATE] as const),
  ['20', 'h:mm'],
  ...['18', '19', '21', '45', '46', '47'].map((id) => [id, TIME] as const),
]);

const DAYS_FROM_1900_TO_1904 = 1462;

/** A number as its author typed it: 15% and 3/4 stay so, and rounding for display is undone. */
export function numberCell(
  value: number,
  pattern: string | undefined,
  from1904: boolean,
): CellText {
  const type = pattern === undefined ? 'general' : getFormatInfo(pattern).type;
  if (type === 'percent') return { text: `${typed(value * 100)}%` };
  if (type === 'time') return { text: format(pattern ?? TIME, value, { throws: false }) };
  if (type === 'fraction') {
    return { text: format('# ???/???', value, { nbsp: false }).trim().replace(/ +/g, ' ') };
  }
  if (type !== 'date' && type !== 'datetime') return { text: typed(value) };
  const text = format(DATE, value + (from1904 ? DAYS_FROM_1900_TO_1904 : 0));
  const doubt = `holds the date ${text}. If it was typed as a fraction, format the cell as text and type it again`;
  return { text, doubt };
}

/** Spreadsheets keep 15 digits; the rest is binary noise. */
function typed(value: number): string {
  return numberText(Number(value.toPrecision(15)));
}
