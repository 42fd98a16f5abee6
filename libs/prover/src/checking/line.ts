import type { CheckedLine } from '@quaestio/contracts';
import { type Expr, unless } from '@quaestio/math';
import type { Context } from '../core/context.js';
import { worded } from '../steps/worded.js';
import { filledIn, type Worded } from '../words/word.js';

/** One claim of a line. "x² = 4 ⇒ x = ±2" holds two. */
export type Piece =
  | { kind: 'remark' }
  /** `a = b = c`, or a lone expression. With `goesOn` it started with the sign itself. */
  | { kind: 'chain'; members: Expr[]; goesOn: boolean; endsRounded: boolean; note?: Note }
  | { kind: 'statement'; statement: Expr; note?: Note }
  | { kind: 'rejection'; statement: Expr };

/** What the pupil said of it: that it only checks an answer, or that it is false. */
export type Note = 'check' | 'false';

export interface Judged {
  status: CheckedLine['status'];
  reason: string;
  mistake?: string;
}

/** Where a working is checked: its language, and what the question lets be assumed. */
export interface Desk {
  context: Context;
  say(message: Worded, ...parts: (Expr | string)[]): string;
}

export function deskFor(context: Context): Desk {
  const voice = { language: context.language, glossary: new Map() };
  return {
    context,
    say: (message, ...parts) =>
      filledIn(
        message[context.language],
        parts.map((part) => (typeof part === 'string' ? part : worded(part, voice))),
      ),
  };
}

const judged =
  (status: Judged['status']) =>
  (desk: Desk, message: Worded, ...parts: (Expr | string)[]): Judged => ({
    status,
    reason: desk.say(message, ...parts),
  });

export const asRight = judged('follows');
export const asWrong = judged('wrong');
export const asUnread = judged('unread');

/** Undefined where the mathematics is beyond the prover, which is never held against a pupil. */
export const ifPossible = <Result>(work: () => Result): Result | undefined =>
  unless(['unsupported', 'notation', 'undefined'], work);
