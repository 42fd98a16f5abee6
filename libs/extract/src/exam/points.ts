import { type Line, lineOf, proseOf, sliceLine, trimLine } from '../layer/line.js';
import { anyPhrase, wholePhrase } from '../lexicon/words.js';

const AMOUNT = String.raw`(?<amount>\d{1,3}(?:[.,'’]\d{1,2})?)`;
const FILLER = `(?:${anyPhrase('worth')}|${anyPhrase('each')})`;
const NAMED = `[(\\[]\\s*(?:${FILLER}:?\\s*)?${AMOUNT}\\s*${anyPhrase('points')}\\.?(?:\\s+${FILLER}){0,3}\\s*[)\\]]`;
const VALUED = `[(\\[]\\s*${FILLER}:?\\s*${AMOUNT}\\s*[)\\]]`;
const SPREAD = `[(\\[]\\s*${AMOUNT}(?:\\s+${FILLER}){1,3}\\s*[)\\]]`;
/** "(2p)" may be algebra, so it must stand apart from any. */
const NOT_ALGEBRA = String.raw`(?![(\[]\s*\d+\s*p\s*[)\]])`;

const OPENING = [
  ...[NAMED, VALUED, SPREAD].map(
    (form) =>
      new RegExp(`^\\s*${NOT_ALGEBRA}${form}[\\s.:–-]*?(?:\\s|$)(?:[–-] (?=\\p{L}{2}))?`, 'iu'),
  ),
  /^\s*\((?<amount>\d{1,2}(?:[.,]\d{1,2}(?: ?p)?| ?p))\)\s+(?=¿?\p{Lu}(?:\p{Ll}| \p{Ll}{2}))/u,
];
const CLOSING = [
  ...[NAMED, VALUED, SPREAD].map(
    (form) => new RegExp(`(?<=^|[\\s.:?$])${NOT_ALGEBRA}${form}(?=[.:]?\\s*$)`, 'iu'),
  ),
  /(?<=[\t?]|\p{L}[.:] |\? |\$\. )\[(?<amount>\d{1,2})\]\s*$/u,
  /(?<=\p{L}[.:?]\s)\((?<amount>\d{1,2} ?p)\)\s*$/u,
];
const EACH = new RegExp(`${wholePhrase('each')}|c/u|\\bp[eo]r\\b`, 'iu');

export interface Worth {
  amount: number;
  /** The amount is each part's, and not their sum. */
  isEach: boolean;
}

/** Takes a value such as "(2 points)" from the start of a stem, or from the end of one of its lines. */
export function withoutPoints(stem: readonly Line[]): { stem: Line[]; worth?: Worth } {
  const stated = stem[0]?.points;
  let worth = stated === undefined ? undefined : { amount: stated, isEach: false };
  const lines = stem.map((line, index) => {
    const prose = line.isCode || !/[([]/.test(line.text) ? '' : proseOf(line);
    const match = [...(index === 0 ? OPENING : []), ...CLOSING]
      .map((form) => form.exec(prose))
      .find(Boolean);
    if (!match) return line;
    worth ??= { amount: amountOf(match), isEach: EACH.test(match[0]) };
    const before = sliceLine(line, 0, prose.slice(0, match.index).trimEnd().length);
    return trimLine(
      lineOf([...before.runs, ...sliceLine(line, match.index + match[0].length).runs], line),
    );
  });
  return { stem: lines, worth };
}

const NOTED = [
  new RegExp(`^${NOT_ALGEBRA}${NAMED}\\s+`, 'iu'),
  new RegExp(`\\s${NOT_ALGEBRA}${NAMED}$`, 'iu'),
];

/** A cell or a typed key, apart from the "(2 points)" that opens or closes it. */
export function notedPoints(text: string): { text: string; points?: number } {
  const note = /^[([]|[)\]]$/.test(text) && NOTED.map((form) => form.exec(text)).find(Boolean);
  if (!note || EACH.test(note[0])) return { text };
  return { text: text.replace(note[0], '').trim(), points: amountOf(note) };
}

function amountOf({ groups }: RegExpExecArray): number {
  return parseFloat(groups?.amount?.replace(/[,'’]/, '.') ?? '');
}
