import { numberAnswer, numberIn, rangeAnswers, typedAnswer } from './answers.js';
import type { BankAnswer, Response } from './bank-item.js';
import { hidden, KEPT, revealed } from './gift-escapes.js';

export interface GiftTexts {
  shown(text: string): string;
  typed(text: string): string;
}

const ANSWER = /^([=~]?)\s*(?:%(-?[\d.]+)%)?([^#]*)/;

/** What stands between a GIFT question's braces. */
export function giftResponse(inside: string, texts: GiftTexts): Response {
  if (inside === '') return { type: 'essay', answers: [] };
  const truth = /^(T|F|TRUE|FALSE)\s*(?:#|$)/i.exec(inside)?.[1];
  if (truth) {
    const credit = /^T/i.test(truth) ? 100 : 0;
    const answers = [
      { text: 'True', credit },
      { text: 'False', credit: 100 - credit },
    ];
    return { type: 'choice', answers };
  }
  const isNumber = inside.startsWith('#');
  const isChoice = !isNumber && inside.includes('~');
  const parts = (isNumber ? inside.slice(1) : inside)
    .split(/(?=[=~])/)
    .map((part) => part.trim())
    .filter(Boolean);
  if (!isChoice && parts.length > 1 && inside.includes('->'))
    return { type: 'matching', answers: [] };
  const answers = parts.flatMap((part): BankAnswer[] => {
    const [, sign, weight, text = ''] = ANSWER.exec(part) ?? [];
    const credit = numberIn(weight) ?? (sign === '~' || (isChoice && !sign) ? 0 : 100);
    if (isNumber) return numbersOf(revealed(text).trim(), credit);
    return [
      isChoice ? { text: texts.shown(text), credit } : typedAnswer(texts.typed(text), credit),
    ];
  });
  return { type: isChoice ? 'choice' : 'short', answers };
}

/**
 * Moodle starts an answer at every bare `=` and `~`. One that the layout shows to be inside an
 * answer, as in "~x = 2", is kept there.
 */
export function withEquationsWhole(inside: string): string {
  const keep = (sign: string) => hidden(sign) + KEPT;
  const isOneALine = /\n\s*[=~]/.test(inside) && !/\S[ \t]+~\S/.test(inside);
  if (isOneALine)
    return inside.replace(/(?<=[^\s][ \t]{0,40})(?<!^#\s{0,40})(?!(?<=\s)=\S)[=~]/g, keep);
  // On one line, this needs every answer to follow a space, and to start right after its sign.
  const isRegular = /^[=~]\S/.test(inside) && !/\S~|~\s/.test(inside);
  if (!isRegular) return inside;
  const isChoice = inside.includes('~');
  const whole = inside.replace(isChoice ? /(?<=\S)=|=(?=\s)/g : /(?<=\s)=(?=\s)/g, keep);
  return /=|~%/.test(whole) ? whole : inside;
}

/** "3.14:0.01" has a tolerance, and "1..5" is a range. */
function numbersOf(written: string, credit: number): BankAnswer[] {
  const [low, high] = written.split('..').map(numberIn);
  if (low !== undefined && high !== undefined) return rangeAnswers(low, high, credit);
  const [text = '', tolerance] = written.split(':');
  return [numberAnswer(text, credit, numberIn(tolerance))];
}
