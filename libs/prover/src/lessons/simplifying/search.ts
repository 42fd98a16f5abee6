import {
  childrenOf,
  contains,
  enclose,
  type Expr,
  isBinary,
  isCall,
  mapChildren,
  unless,
} from '@quaestio/math';
import { hasSymbol } from '../../values/terms.js';
import type { Board } from '../board.js';
import { isSum } from '../shapes.js';
import type { Entry } from './order.js';
import type { Move } from './rewrite.js';

const headOf = (node: Expr) => (node.kind === 'binary' ? node.operator : node.kind);
const isStatement = (node: Expr) => node.kind === 'relation' || isCall(node, 'and', 'or');
const isPowerOrRoot = (node: Expr) =>
  node.kind === 'call' ||
  (node.kind === 'binary' && node.operator === '^' && !isNatural(node.right));
const isNatural = (expr: Expr) => expr.kind === 'number' && expr.value.d === 1n;
const isRightOf = (child: Expr, parent: Expr, operator: string) =>
  parent.kind === 'binary' && parent.operator === operator && parent.right === child;

/** The a + b of a + b + c, which is no sum of its own. */
const isPartOfSum = (child: Expr, parent: Expr) =>
  isSum(child) && isSum(parent) && !child.enclosed && !isRightOf(child, parent, '-');

/** Is it worked out before what stands around it? */
function isInBrackets(child: Expr, parent: Expr): boolean {
  if (isStatement(parent) || childrenOf(child).length === 0) return false;
  if (isSum(child)) return !isPartOfSum(child, parent);
  if (isRightOf(child, parent, '^')) return true;
  const isOwnPart =
    parent.kind === 'call' || (child.enclosed === true && !isBinary(child, '^', '/'));
  return isOwnPart && !isBinary(parent, '^') && !hasSymbol(child);
}

/** A denominator or a radicand is best left in factors. */
function mayExpand(child: Expr, parent: Expr): boolean {
  if (isRightOf(child, parent, '/')) return !hasSymbol(child);
  return parent.kind !== 'call' || isStatement(parent);
}

/** Brackets round a sum stay until a step takes them away. */
function inPlaceOf(old: Expr, fresh = old): Expr {
  return old.enclosed && !fresh.enclosed && isSum(old) && isSum(fresh) ? enclose(fresh) : fresh;
}

/** The moves of some children, as moves of their parent. They are taken together if their rules are the same. */
function lifted(parent: Expr, found: (Move[] | undefined)[]): Move[] | undefined {
  const first = found.find(Boolean);
  if (!first) return undefined;
  const isAlike = (moves?: Move[]) =>
    moves?.length === first.length && moves.every(({ rule }, turn) => rule === first[turn]?.rule);
  const alike = found.map((moves) => (isAlike(moves) ? moves : undefined));
  return first.map(({ rule }, turn) => {
    let place = 0;
    return {
      rule,
      after: mapChildren(parent, (child) => inPlaceOf(child, alike[place++]?.[turn]?.after)),
      substeps: alike.flatMap((moves) => moves?.[turn]?.substeps ?? []),
    };
  });
}

/** How far down the rules a node has been tried, and what the rule there makes of it. */
interface Trial {
  rank: number;
  moves?: Move[];
}

/** Finds what to do next. Most of a line stays as it was, so no rule is tried twice on one part. */
export class Search {
  private readonly trials = new Map<Expr, Trial>();
  private readonly finished = new Set<Expr>();
  private readonly firstExpanding: number;

  constructor(
    private readonly board: Board,
    private readonly entries: readonly Entry[],
  ) {
    const first = entries.findIndex(({ chore }) => chore === 'expanding');
    this.firstExpanding = first < 0 ? entries.length : first;
  }

  /** The innermost brackets come first. */
  next(expr: Expr): Move[] | undefined {
    if (this.finished.has(expr)) return undefined;
    const moves = this.inBrackets(expr) ?? this.byFirstRule(expr);
    if (!moves) this.finished.add(expr);
    return moves;
  }

  /** The first rule that applies anywhere, wherever it does. */
  byFirstRule(expr: Expr): Move[] | undefined {
    const rank = this.firstRank(expr, this.entries.length);
    return rank < this.entries.length ? this.everywhere(expr, rank) : undefined;
  }

  private inBrackets(expr: Expr): Move[] | undefined {
    const found = childrenOf(expr).map((child) =>
      isInBrackets(child, expr) ? this.next(child) : this.inBrackets(child),
    );
    return lifted(expr, found);
  }

  /** The rank of the first rule that applies in the node, or `limit` if none before it does. */
  private firstRank(node: Expr, limit: number, isWhole = true): number {
    if (node.kind === 'symbol' || this.finished.has(node)) return limit;
    let best = limit;
    for (const child of childrenOf(node)) {
      const own = mayExpand(child, node) ? best : Math.min(best, this.firstExpanding);
      const rank = this.firstRank(child, own, !isPartOfSum(child, node));
      if (rank < own) best = rank;
    }
    // The same rule on the whole node goes before its use on a part.
    const trial = isWhole ? this.tried(node, Math.min(best + 1, limit)) : undefined;
    return trial?.moves ? Math.min(trial.rank, best) : best;
  }

  private everywhere(node: Expr, rank: number): Move[] | undefined {
    const trial = this.tried(node, rank + 1);
    if (trial.moves && trial.rank === rank) return trial.moves;
    return this.inParts(node, rank);
  }

  private inParts(node: Expr, rank: number): Move[] | undefined {
    const found = childrenOf(node).map((child) => {
      if (this.finished.has(child) || (rank >= this.firstExpanding && !mayExpand(child, node)))
        return undefined;
      return isPartOfSum(child, node) ? this.inParts(child, rank) : this.everywhere(child, rank);
    });
    return lifted(node, found);
  }

  private tried(node: Expr, limit: number): Trial {
    const trial = this.trials.get(node) ?? { rank: 0 };
    this.trials.set(node, trial);
    const head = headOf(node);
    while (!trial.moves && trial.rank < limit) {
      const entry = this.entries[trial.rank];
      trial.moves = entry?.on.includes(head) ? this.applied(node, entry) : undefined;
      if (!trial.moves) trial.rank++;
    }
    return trial;
  }

  /** A rule that does not hold here, as √(x²) = x does not for every x, is passed over. */
  private applied(node: Expr, { rewrite }: Entry): Move[] | undefined {
    return unless(['unsupported', 'undefined'], () => {
      const moves = rewrite(node, this.board);
      const last = moves?.at(-1);
      if (last && contains(node, isPowerOrRoot)) this.board.step(node, last.rule, last.after);
      return moves;
    });
  }
}
