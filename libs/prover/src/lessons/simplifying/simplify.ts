import {
  childrenOf,
  type Expr,
  isBinary,
  isCall,
  itemAt,
  mapChildren,
  nodesOf,
  unless,
} from '@quaestio/math';
import { hasSymbol } from '../../values/terms.js';
import { type Board, lookOf } from '../board.js';
import { isSum } from '../shapes.js';
import { type Chore, type Entry, OPENINGS, ORDER } from './order.js';
import type { Move } from './rewrite.js';

const MAX_MOVES = 40;

export interface Goal {
  leaving?: readonly Chore[];
  isReached?: (line: Expr) => boolean;
}

/** Works on the last line, one rule a step, until the goal is reached or no rule is left. */
export function simplify(board: Board, { leaving = [], isReached }: Goal = {}): void {
  const { approach } = board.setting;
  const search = new Search(
    board,
    ORDER.filter(({ chore }) => !chore || !leaving.includes(chore)),
  );
  const seen = new Set([lookOf(board.line)]);
  let moves = search.byFirstRule(board.line, (approach && OPENINGS[approach]) ?? []);
  for (let taken = 0; taken < MAX_MOVES && !isReached?.(board.line); taken++) {
    moves ??= search.next(board.line);
    if (!moves || seen.has(lookOf(itemAt(moves, -1).after))) return;
    for (const { rule, after, substeps } of moves) {
      if (!isReached?.(board.line)) board.write(rule, after, substeps);
    }
    seen.add(lookOf(board.line));
    moves = undefined;
  }
}

const headOf = (node: Expr) => (node.kind === 'binary' ? node.operator : node.kind);
const isStatement = (node: Expr) => node.kind === 'relation' || isCall(node, 'and', 'or');

/** Is it worked out before what stands around it? */
function isInBrackets(child: Expr, parent: Expr): boolean {
  if (isStatement(parent) || childrenOf(child).length === 0) return false;
  if (isSum(child)) {
    const isSubtracted =
      parent.kind === 'binary' && parent.operator === '-' && parent.right === child;
    return !isSum(parent) || isSubtracted || child.enclosed === true;
  }
  const isExponent = parent.kind === 'binary' && parent.operator === '^' && parent.right === child;
  const isOwnPart =
    parent.kind === 'call' || (child.enclosed === true && !isBinary(child, '^', '/'));
  return isExponent || (isOwnPart && !hasSymbol(child) && !isBinary(parent, '^'));
}

/** A denominator or a radicand is best left in factors. */
function mayExpand(child: Expr, parent: Expr): boolean {
  if (parent.kind === 'binary' && parent.operator === '/' && parent.right === child)
    return !hasSymbol(child);
  return parent.kind !== 'call' || isStatement(parent);
}

/** The moves of some children, as moves of their parent. They are taken together if their rules are the same. */
function lifted(parent: Expr, found: (Move[] | undefined)[]): Move[] | undefined {
  const first = found.find(Boolean);
  const isAlike = (moves?: Move[]) =>
    moves?.length === first?.length &&
    moves?.every(({ rule }, turn) => rule === first?.[turn]?.rule);
  const alike = found.map((moves) => (isAlike(moves) ? moves : undefined));
  return first?.map(({ rule }, turn) => {
    let place = 0;
    return {
      rule,
      after: mapChildren(parent, (child) => alike[place++]?.[turn]?.after ?? child),
      substeps: alike.flatMap((moves) => moves?.[turn]?.substeps ?? []),
    };
  });
}

class Search {
  private readonly finished = new WeakSet<Expr>();

  constructor(
    private readonly board: Board,
    private readonly entries: readonly Entry[],
  ) {}

  next(expr: Expr): Move[] | undefined {
    if (this.finished.has(expr)) return undefined;
    const moves = this.inBrackets(expr) ?? this.byFirstRule(expr, this.entries);
    if (!moves) this.finished.add(expr);
    return moves;
  }

  byFirstRule(expr: Expr, entries: readonly Entry[]): Move[] | undefined {
    const heads = new Set<string>(nodesOf(expr).map(headOf));
    for (const entry of entries) {
      const moves = entry.on.some((head) => heads.has(head)) && this.everywhere(expr, entry);
      if (moves) return moves;
    }
    return undefined;
  }

  private inBrackets(expr: Expr): Move[] | undefined {
    const found = childrenOf(expr).map((child) =>
      isInBrackets(child, expr) ? this.next(child) : this.inBrackets(child),
    );
    return lifted(expr, found);
  }

  private everywhere(node: Expr, entry: Entry): Move[] | undefined {
    if (this.finished.has(node)) return undefined;
    const own = entry.on.includes(headOf(node)) ? this.tried(node, entry) : undefined;
    if (own) return own;
    const found = childrenOf(node).map((child) =>
      entry.chore !== 'expanding' || mayExpand(child, node)
        ? this.everywhere(child, entry)
        : undefined,
    );
    return lifted(node, found);
  }

  /** A rule that does not hold here, as √(x²) = x does not for every x, is passed over. */
  private tried(node: Expr, { rewrite }: Entry): Move[] | undefined {
    return unless(['unsupported', 'undefined'], () => {
      const moves = rewrite(node, this.board);
      const last = moves?.at(-1);
      if (last) this.board.step(node, last.rule, last.after);
      return moves;
    });
  }
}
