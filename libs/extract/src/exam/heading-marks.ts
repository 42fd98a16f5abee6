import { anyPhrase } from '../lexicon/words.js';

/** What may be a question's number. Only the document's sequence tells whether it is. */
export interface HeadingMark {
  style: string;
  value: number;
  /** As the question is known: "7", or a code such as "B2C07". */
  id: string;
  /** What a code has before its count. */
  series: string;
  /** The rest of the line. */
  rest: string;
  /** Where the rest starts in the line. */
  end: number;
  /** A letter that the heading gives as the key. */
  key?: string;
}

const WORD = anyPhrase('heading');
const NUMBER = '(?<number>\\d{1,4})';
const CLOSE = '(?:\\s*[.):](?!\\d)(?:-(?=\\s))?|\\s*[-–—](?=\\s|\\p{L}{2}|$)|(?=\\s|$))';
const SENTENCE = '(?=[¿¡"“‘(]*\\p{Lu}(?:\\p{L}|\\s\\p{L}|$)|[¿¡“"(]\\p{L})';

const STYLES: [style: string, pattern: RegExp][] = [
  ['word', new RegExp(`^${WORD}\\.?\\s*(?:n[.º°o]{1,2}\\s*|#)?${NUMBER}${CLOSE}`, 'iu')],
  ['word', new RegExp(`^${NUMBER}\\s?[ªº°a]\\.?\\s*${WORD}${CLOSE}`, 'iu')],
  [
    'code',
    new RegExp(
      `^(?<series>[A-Z]{1,5}(?:\\d{1,3}[A-Z]{1,2}|[-_](?:\\d{1,3}-){0,3})?)(?<number>\\d{2,4})${CLOSE}`,
      'u',
    ),
  ],
  ['section', new RegExp(`^(?<series>\\d{1,2}\\.)(?<number>\\d{1,2})[.)]?\\s+${SENTENCE}`, 'u')],
  [
    '1.',
    new RegExp(
      `^${NUMBER}[ºª°]?\\s?\\.(?:-(?!\\d)|(?=\\s|$|[¿¡($]|\\p{L}{2}|\\p{Lu} \\p{L}))`,
      'u',
    ),
  ],
  ['1)', new RegExp(`^${NUMBER}[ºª°]?\\s?\\.?\\)`, 'u')],
  ['(1)', new RegExp(`^[(\\[]${NUMBER}[)\\]](?=\\s|$)`, 'u')],
  ['1-', new RegExp(`^${NUMBER}\\s*[-–—:]\\s*${SENTENCE}`, 'u')],
  ['1', new RegExp(`^(?<number>\\d{1,3})(?:$|\\s+${SENTENCE})`, 'u')],
];

/** Styles that ordinary text often has by chance. */
export const WEAK_STYLES = new Set(['1', '1-', 'section', 'code']);

const CODED_KEY = /^\(([A-H])\)\s*(?:\[[^\]]*\]?\s*)?$/;

export function headingMark(line: string): HeadingMark | undefined {
  const text = line.trimStart();
  for (const [style, pattern] of STYLES) {
    const match = pattern.exec(text);
    if (!match) continue;
    const { number = '', series = '' } = match.groups ?? {};
    const rest = text.slice(match[0].length).trim();
    if (style === 'word' && isMention(match[0], rest)) return undefined;
    const key = style === 'code' ? CODED_KEY.exec(rest)?.[1] : undefined;
    const value = Number(number);
    const id = series ? series + number : String(value);
    const end = key ? line.length : line.trimEnd().length - rest.length;
    return { style, value, id, series, rest: key ? '' : rest, end, key };
  }
  return undefined;
}

/** "question 5" inside a sentence, or "Question 5 refers to the map". */
function isMention(heading: string, rest: string): boolean {
  const isClosed = /[.):–—-]$/.test(heading);
  if (/^\p{Ll}/u.test(heading)) return isClosed === (rest === '');
  return !isClosed && /^\p{Ll}{2,} \p{L}/u.test(rest);
}
