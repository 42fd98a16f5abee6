import { ROMAN } from '../../layer/roman.js';

/** What may be a part's label. */
export interface PartLabel {
  /** Its alphabet and its shape, such as "(a)", "i." or "3.1". */
  style: string;
  /** Without its brackets. */
  label: string;
  /** The label that it counts under, as "3.1" does under "3". */
  series?: string;
  /** From 0. */
  value: number;
  start: number;
  end: number;
  place: 'start' | 'cell' | 'inline';
}

const NAME = String.raw`[a-zñ]|(?<twice>[a-z])\k<twice>|[ivx]{2,6}|[A-Z]|[IVX]{2,6}|\d{1,2}`;
const LABEL = new RegExp(
  String.raw`(?<=^|\s)(?:(?<series>(?:\d{1,2}\.){1,2}|[a-z]\.?)(?<count>\d{1,2})(?<close>\.?\)|\.(?=\s|$)|(?=\s|$))|(?<open>\(?)(?<name>${NAME})(?<shut> ?\.?\)|\.-?(?=\s|$)))`,
  'g',
);

/** Every reading of every label in a text: "i)" is a letter, and a numeral too. */
export function partLabels(text: string): PartLabel[] {
  const margin = text.length - text.trimStart().length;
  return [...text.matchAll(LABEL)].flatMap(({ 0: whole, index: start, groups = {} }) => {
    const { series, count, close, open, name = '', shut = '' } = groups;
    const isCell = /\t$|\s\s$/.test(text.slice(Math.max(0, start - 2), start));
    const place = start === margin ? 'start' : isCell ? 'cell' : 'inline';
    const at = { start, end: start + whole.length, place } as const;
    if (series) {
      const isLabel = place !== 'inline' && (/^\d/.test(series) || close?.endsWith(')'));
      const style = `${series}1${close}`;
      return isLabel
        ? [
            {
              ...at,
              style,
              series: series.replace(/\.$/, ''),
              label: series + count,
              value: Number(count) - 1,
            },
          ]
        : [];
    }
    const shape = shut.endsWith(')') ? ')' : '.';
    if (shape === '.' && (open || place === 'inline')) return [];
    return valuesOf(name).map(([first, value]) => ({
      ...at,
      style: open + first + shape,
      label: name,
      value,
    }));
  });
}

function valuesOf(name: string): [first: string, value: number][] {
  if (/\d/.test(name)) return [['1', Number(name) - 1]];
  const lower = name.toLowerCase();
  const values: [string, number][] = [];
  if (lower === 'ñ') values.push(['a', 13.5]);
  else if (/^(.)\1?$/.test(lower))
    values.push(['a', lower.charCodeAt(0) - 97 + 26 * (lower.length - 1)]);
  if (ROMAN.includes(lower)) values.push(['i', ROMAN.indexOf(lower)]);
  return values.map(([first, value]) => [name === lower ? first : first.toUpperCase(), value]);
}
