import { type Line, plainLine } from '../layer/line.js';
import { labelSpace } from './printed-answer.js';

/** What may be an option's label. */
export interface OptionMark {
  /** The label's shape, such as "(a)", "A." or "1)". */
  style: string;
  /** From 0. A bullet has none. */
  value: number | undefined;
  /** The index of its line. */
  row: number;
  start: number;
  end: number;
  place: 'start' | 'cell' | 'inline';
  /** An asterisk or a tick marks it as the key. */
  isTicked: boolean;
}

/** Stands for a label in a circle, which OCR cannot read. */
export const BUBBLE = '◉';

const LABEL = '[A-Ja-j1-9]';
const PUNCTUATED = new RegExp(
  `(?<=^|\\s)(\\*?)(?:[(\\[] ?(${LABEL}) ?[)\\]]|(${LABEL})(?: ?\\.?(\\))|(\\.)-?(?=\\s|$)|(:)(?=\\s)| ?([-–—])(?=\\s)))`,
  'g',
);
const TIGHT_DOT = /^(\s*)([A-Ea-e])\.(?=\p{L}[^.]|\p{L}$|\d)/u;
const BARE = /(?<=^\s{0,40}|\t)[A-E](?=\s|$)/g;
const CIRCLED = /[Ⓐ-Ⓙⓐ-ⓙ]/g;
const BULLET = new RegExp(
  `(?<=^|\\s)(?:[(\\[]\\s{0,3}([xX]?)\\s{0,3}[)\\]](?<!\\(\\)|\\[\\]|\\([xX]\\)\\S)|[${BUBBLE}○◯☐□])(?=\\s|$)`,
  'g',
);

export function optionMarks(line: Line, row: number): OptionMark[] {
  const text = labelSpace(line);
  const marks: OptionMark[] = [];
  const margin = text.length - text.trimStart().length;
  const add = (
    style: string,
    label: string | undefined,
    start: number,
    end: number,
    isTicked = false,
  ) => {
    const isCell = /\t$|\s\s$/.test(text.slice(Math.max(0, start - 2), start));
    const place = start === margin ? 'start' : isCell ? 'cell' : 'inline';
    marks.push({
      style,
      value: label ? valueOf(label) : undefined,
      row,
      start,
      end,
      place,
      isTicked,
    });
  };
  for (const match of text.matchAll(PUNCTUATED)) {
    const [whole, star, enclosed, plain, bracket, dot, colon] = match;
    const label = enclosed ?? plain ?? '';
    const style = enclosed
      ? `(${kindOf(label)})`
      : kindOf(label) + (bracket ?? dot ?? colon ?? '-');
    add(style, label, match.index, match.index + whole.length, star === '*');
  }
  const [tight, , letter = ''] = TIGHT_DOT.exec(text) ?? [];
  if (tight) add(`${kindOf(letter)}.`, letter, margin, tight.length);
  for (const { 0: label, index } of text.matchAll(BARE)) add('A', label, index, index + 1);
  for (const { 0: label, index } of text.matchAll(CIRCLED)) {
    add('(A)', label.normalize('NFKC'), index, index + 1);
  }
  for (const { 0: whole, 1: tick, index } of text.matchAll(BULLET)) {
    add(whole === BUBBLE ? BUBBLE : '( )', undefined, index, index + whole.length, Boolean(tick));
  }
  return marks.sort((one, other) => one.start - other.start);
}

/** The label that a text opens with. A bare letter counts only when a wide gap or nothing follows. */
export function openingMark(text: string): OptionMark | undefined {
  return optionMarks(plainLine(text.slice(0, 12)), 0).find(
    ({ place, style, end }) => place === 'start' && (style !== 'A' || text[end] !== ' '),
  );
}

function kindOf(label: string): string {
  if (/\d/.test(label)) return '1';
  return label === label.toUpperCase() ? 'A' : 'a';
}

function valueOf(label: string): number {
  return /\d/.test(label) ? Number(label) - 1 : label.toUpperCase().charCodeAt(0) - 65;
}
