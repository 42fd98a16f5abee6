import {
  childrenOf,
  type Comparison,
  comparisonsOf,
  contains,
  type Expr,
  fail,
  isBinary,
  isCall,
  mapChildren,
  negate,
  spend,
} from '@quaestio/math';

/** Comparisons that hold together. */
export type Case = Comparison[];

function withSign(expr: Expr, operator: '+' | '-'): Expr {
  const inside = mapChildren(expr, (part) => withSign(part, operator));
  if (inside.kind !== 'binary' || inside.operator !== '±') return inside;
  const isBare = inside.left.kind === 'number' && inside.left.value.n === 0n;
  if (!isBare) return { ...inside, operator };
  return operator === '-' ? negate(inside.right) : inside.right;
}

/** The two things that a line with ± stands for, or the line itself. */
export function withEachSign(line: Expr): Expr[] {
  const hasBoth = contains(line, (node) => isBinary(node, '±'));
  return hasBoth ? [withSign(line, '-'), withSign(line, '+')] : [line];
}

/** A statement made with "and", "or", ± and chains, as the cases in which it is true. */
export function casesIn(statement: Expr): Case[] {
  if (statement.kind === 'relation')
    return withEachSign(statement).map((one) =>
      one.kind === 'relation' ? comparisonsOf(one) : [],
    );
  if (!isCall(statement, 'and', 'or')) fail('unsupported', 'a step needs a statement');
  const parts = childrenOf(statement).map(casesIn);
  return isCall(statement, 'or') ? parts.flat() : parts.reduce(together, [[]]);
}

function together(these: Case[], those: Case[]): Case[] {
  spend(these.length * those.length);
  return these.flatMap((one) => those.map((other) => [...one, ...other]));
}
