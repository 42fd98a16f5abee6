import { numberAnswer, numberIn, typedAnswer } from './answers.js';
import { type BankAnswer, ItemFault, type Response } from './bank-item.js';
import { gapMark } from './gaps.js';
import type { ItemText } from './item-text.js';

const GAP = /\{(\d*):([A-Z_]+):((?:(?!\{\d*:[A-Z])[^}\\]|\\.){0,20000})\}/gs;
const ALTERNATIVE = /^\s*(=|%(-?\d+(?:[.,]\d*)?)%)?(.*?)(?:(?<![\\&]|&amp;)#.*)?$/s;
const TYPES: [RegExp, string][] = [
  [/^(?:NUMERICAL|NM)$/, 'number'],
  [/^(?:SHORTANSWER(?:_C)?|SAC?|MWC?)$/, 'short'],
  [/^(?:MULTICHOICE(?:_[VH]?S?)?|MC[VH]?S?)$/, 'choice'],
  [/^(?:MULTIRESPONSE(?:_H?S?)?|MRH?S?)$/, 'multiple response'],
];

export const CASE_NOT_KEPT = 'Its bank tells capitals from small letters, and its key does not.';

/** Takes the embedded answers out of a Moodle cloze text, and leaves a mark for each. */
export function clozeOf(written: string, reader: ItemText) {
  const gaps: Response[] = [];
  const notes: string[] = [];
  const text = written.replace(GAP, (_gap, weight: string, code: string, list: string) => {
    const kind = TYPES.find(([codes]) => codes.test(code))?.[1] ?? code;
    const answers = list.split(/(?<!\\)~/).filter((one) => one.trim() !== '');
    if (/^(?:SHORTANSWER_C|SAC|MWC)$/.test(code)) notes.push(CASE_NOT_KEPT);
    gaps.push({
      type: kind === 'number' ? 'short' : kind,
      answers: answers.map((one) => answerOf(one, kind, reader)),
      points: Number(weight || 1),
    });
    return gapMark(gaps.length - 1);
  });
  if (gaps.length === 0) throw new ItemFault('it is a cloze with no embedded answer');
  return { text, gaps, notes };
}

function answerOf(alternative: string, kind: string, reader: ItemText): BankAnswer {
  const [, sign, weight, escaped = ''] = ALTERNATIVE.exec(alternative) ?? [];
  const credit = sign === '=' ? 100 : (numberIn(weight) ?? 0);
  const text = escaped.replace(/\\([}#~"/])/g, '$1');
  if (kind === 'choice') return { text: reader.read(text, 'html'), credit };
  // An editor writes entities even in what is to be typed.
  const typed = /&#?\w+;/.test(text) ? reader.read(text, 'html') : reader.readTyped(text);
  if (kind !== 'number') return typedAnswer(typed, credit);
  const [value = '', tolerance] = typed.split(':');
  return numberAnswer(value, credit, numberIn(tolerance));
}
