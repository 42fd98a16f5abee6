import type { Expr } from '@quaestio/math';
import type { Rule, Step } from '../../steps/step.js';
import type { Board } from '../board.js';

/** What one rule makes of a part of a line. */
export interface Move {
  rule: Rule;
  after: Expr;
  substeps?: Step[];
}

/** Several moves belong together where another rule would undo the first, as reducing undoes a common denominator. */
export type Rewrite = (node: Expr, board: Board) => Move[] | undefined;

export const move = (rule: Rule, after: Expr, substeps?: Step[]): Move[] => [
  { rule, after, substeps },
];
