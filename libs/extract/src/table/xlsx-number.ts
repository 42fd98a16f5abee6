import { format, getFormatInfo } from 'numfmt';
import { numberText } from './number-text.js';

export interface CellText {
  text: string;
  doubt?: string;
}

const DATE = 'yyyy-mm-dd';
const DURATION = '[h]:mm:ss';
/** The ids from 27 to 36 and from 50 to 58 are East Asian dates, and times at 32 and 33. */
const DATE_IDS = [
  14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58,
];

/** The formats that a workbook names by number alone, where they change what a number means. */
export const BUILT_IN_FORMATS = new Map<string, string>([
  ...DATE_IDS.map((id) => [String(id), DATE] as const),
  ...Object.entries({
    9: '0%',
    10: '0.00%',
    12: '# ?/?',
    13: '# ??/??',
    18: 'h:mm AM/PM',
    19: 'h:mm:ss AM/PM',
    20: 'h:mm',
    21: 'h:mm:ss',
    32: 'h:mm',
    33: 'h:mm:ss',
    45: 'mm:ss',
    46: DURATION,
    47: 'mm:ss.0',
  }),
]);

const DAYS_FROM_1900_TO_1904 = 1462;
const LARGEST_DENOMINATOR = 1_000_000;

/** A number as its author typed it: 15% and 3/4 stay so, and rounding for display is undone. */
export function numberCell(
  value: number,
  pattern: string | undefined,
  from1904: boolean,
): CellText {
  if (pattern === undefined) return { text: typed(value) };
  const { type } = getFormatInfo(pattern);
  if (type === 'percent') return { text: `${typed(value * 100)}%` };
  if (type === 'time') return { text: timeText(value, pattern) };
  if (type === 'fraction') return { text: fractionText(value, pattern) };
  if (type !== 'date' && type !== 'datetime') return { text: withUnit(typed(value), pattern) };
  const whole = Number.isInteger(value) ? DATE : `${DATE} h:mm:ss`;
  const text = format(whole, value + (from1904 ? DAYS_FROM_1900_TO_1904 : 0));
  const doubt = `holds the date ${text}. If it was typed as a fraction, format the cell as text and type it again`;
  return { text, doubt };
}

/** Spreadsheets keep 15 digits; the rest is binary noise. */
function typed(value: number): string {
  return numberText(Number(value.toPrecision(15)));
}

/** Words after the digits, as in `0.0 "cm"`, are part of what the cell shows. */
function withUnit(text: string, pattern: string): string {
  const [, space = '', unit] = /^[#0,.]*[#0](\\? ?)"([^"]+)"$/.exec(pattern) ?? [];
  return unit === undefined ? text : text + (space && ' ') + unit.trimEnd();
}

/** A clock's format would drop the days of a long time, and one of minutes the hours. */
function timeText(days: number, pattern: string): string {
  const longest = /\[[hms]+\]/i.test(pattern) ? Infinity : /h/i.test(pattern) ? 1 : 1 / 24;
  const size = Math.abs(days);
  const text = format(size < longest ? pattern : DURATION, size, { throws: false, nbsp: false });
  return days < 0 ? `-${text}` : text;
}

/** The exact fraction, over the format's own denominator if it has one. Any other value is a decimal. */
function fractionText(value: number, pattern: string): string {
  const size = Math.abs(value);
  const isOver = (denominator: number) =>
    Math.abs(Math.round(size * denominator) / denominator - size) <= size * 1e-14;
  const fixed = Number(/\/([1-9]\d*)/.exec(pattern)?.[1]);
  const denominator = isOver(fixed) ? fixed : denominatorsOf(size).find(isOver);
  if (denominator === undefined || Number.isInteger(value)) return typed(value);
  const parts = Math.round(size * denominator);
  const isMixed = /[#0?][\\" ]+[#0?]+\//.test(pattern) && parts > denominator;
  const whole = isMixed ? `${Math.floor(parts / denominator)} ` : '';
  return `${value < 0 ? '-' : ''}${whole}${isMixed ? parts % denominator : parts}/${denominator}`;
}

/** Those of a number's continued fraction, which are its best approximations. */
function denominatorsOf(value: number): number[] {
  const denominators: number[] = [];
  let [before, last, rest] = [0, 1, value % 1];
  while (last <= LARGEST_DENOMINATOR) {
    denominators.push(last);
    [before, last, rest] = [last, Math.floor(1 / rest) * last + before, (1 / rest) % 1];
  }
  return denominators;
}
