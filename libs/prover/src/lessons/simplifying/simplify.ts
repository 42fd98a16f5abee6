import { type Expr, itemAt } from '@quaestio/math';
import { type Board, lookOf } from '../board.js';
import { type Chore, OPENINGS, ORDER } from './order.js';
import { Search } from './search.js';

const MAX_MOVES = 40;

export interface Aim {
  leaving?: readonly Chore[];
  isReached?: (line: Expr) => boolean;
}

/** Works on the last line, one rule a step, until the goal is reached or no rule is left. */
export function simplify(board: Board, { leaving = [], isReached }: Aim = {}): void {
  if (isReached?.(board.line)) return;
  const { approach } = board.setting;
  const opening = approach && OPENINGS[approach];
  const search = new Search(
    board,
    ORDER.filter(({ chore }) => !chore || !leaving.includes(chore)),
  );
  const seen = new Set([lookOf(board.line)]);
  let moves =
    (opening && new Search(board, opening).byFirstRule(board.line)) ?? search.next(board.line);
  while (moves && seen.size <= MAX_MOVES && !seen.has(lookOf(itemAt(moves, -1).after))) {
    for (const { rule, after, substeps } of moves) {
      board.write(rule, after, substeps);
      if (isReached?.(after)) return;
    }
    seen.add(lookOf(board.line));
    moves = search.next(board.line);
  }
}
