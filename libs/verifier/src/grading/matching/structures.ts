import {
  binary,
  childrenOf,
  comparisonsOf,
  contains,
  type Expr,
  type ExprOf,
  isBinary,
  isCall,
  itemAt,
  list,
} from '@quaestio/math';
import {
  different,
  type Finding,
  inAnyOrder,
  inOrder,
  isMatch,
  undecided,
  withoutRepeats,
} from '../finding.js';
import type { Setting } from '../setting.js';
import { matchComparisons } from './relations.js';
import { matchScalars } from './scalars.js';

const OTHER_KIND = undecided('The two answers are different kinds of object.');

/** Compares two values of any shape: numbers, formulas, tuples, sets, matrices or relations. */
export function matchStructures(expected: Expr, proposed: Expr, setting: Setting): Finding {
  const match = (a: Expr, b: Expr) => matchStructures(a, b, setting);
  const [key, given] = [withFactorTakenIn(expected), withFactorTakenIn(proposed)];
  if (key.kind === 'matrix' && given.kind === 'matrix') {
    return key.rows.length === given.rows.length
      ? inOrder(key.rows.flat(), given.rows.flat(), match)
      : different('The matrices have different shapes.');
  }
  if (key.kind === 'matrix' || given.kind === 'matrix') {
    const [a, b] = [coordinatesOf(key), coordinatesOf(given)];
    return a && b ? inOrder(a, b, match) : OTHER_KIND;
  }
  if (key.kind === 'list' && given.kind === 'list') return matchLists(key, given, match);
  if (key.kind === 'relation' && given.kind === 'relation') {
    return inAnyOrder(comparisonsOf(key), comparisonsOf(given), (a, b) =>
      matchComparisons(a, b, match),
    );
  }
  if (isCall(key, 'union') && isCall(given, 'union'))
    return inAnyOrder(piecesOf(key), piecesOf(given), match);
  for (const name of ['forall', 'congruent']) {
    if (!isCall(key, name) || !isCall(given, name)) continue;
    const finding = inOrder(childrenOf(key), childrenOf(given), match);
    return isMatch(finding) ? finding : undecided('The statements are written differently.');
  }
  if ([key, given].some(({ kind }) => kind === 'relation')) return OTHER_KIND;
  if ([key, given].some(({ kind }) => kind === 'list')) {
    return different('One answer is a single value, and the other is not.');
  }
  return matchScalars(key, given, setting);
}

/** Books print an inverse as a fraction before a matrix. */
function withFactorTakenIn(expr: Expr): Expr {
  const [factor, grid] = isBinary(expr, '*') ? childrenOf(expr) : [];
  if (!factor || grid?.kind !== 'matrix' || contains(factor, ({ kind }) => kind === 'matrix'))
    return expr;
  return { ...grid, rows: grid.rows.map((row) => row.map((entry) => binary(factor, '*', entry))) };
}

type Match = (expected: Expr, proposed: Expr) => Finding;

const piecesOf = (expr: Expr): Expr[] =>
  isCall(expr, 'union') ? childrenOf(expr).flatMap(piecesOf) : [expr];

function coordinatesOf(expr: Expr): Expr[] | undefined {
  if (expr.kind === 'list')
    return /^(?:\(\)|\[\]|⟨⟩)$/.test(expr.brackets) ? expr.items : undefined;
  const isVector = expr.kind === 'matrix' && (expr.rows.length === 1 || expr.rows[0]?.length === 1);
  return isVector ? expr.rows.flat() : undefined;
}

function matchLists(key: ExprOf<'list'>, given: ExprOf<'list'>, match: Match): Finding {
  const shapes = [key.brackets, given.brackets];
  if (shapes.every((shape) => shape === '{}')) {
    return inAnyOrder(withoutRepeats(key.items, match), withoutRepeats(given.items, match), match);
  }
  if (shapes.every((shape) => shape === '::')) {
    const shares = ({ items }: ExprOf<'list'>) =>
      list(
        items.map((item) => binary(item, '/', itemAt(items, 0))),
        '()',
      );
    return match(shares(key), shares(given));
  }
  // With two items the brackets may be those of an interval, where their shape matters.
  const areVectors =
    coordinatesOf(key) && coordinatesOf(given) && (key.items.length > 2 || shapes.includes('⟨⟩'));
  if (key.brackets !== given.brackets && !areVectors) return different('The brackets differ.');
  return inOrder(key.items, given.items, match);
}
