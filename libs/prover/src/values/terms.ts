import {
  binary,
  call,
  childrenOf,
  contains,
  type Expr,
  type ExprOf,
  isBinary,
  isCall,
  itemAt,
  literal,
  type Operator,
  print,
  substitute,
  symbol,
  withoutSign,
} from '@quaestio/math';

/** The subject of a predicate such as "greater than 3", until something takes its place. */
export const IT = symbol('•');
/** The gap in `3 + __ = 5`. */
export const BLANK = symbol('□');
/** "a number", which later clauses call "the number". */
export const THE_NUMBER = symbol('?');

export const nameOf = (expr: Expr): string => (expr.kind === 'symbol' ? expr.name : '');

/** The reader's own names are no letter of the question, so no answer may hold one. */
export const isPlaceholder = (name: string): boolean => !/^\p{L}(?:_.*)?$/u.test(name);

export const mentions = (expr: Expr, sought: Expr): boolean =>
  contains(expr, (node) => node.kind === 'symbol' && node.name === nameOf(sought));

export const hasSymbol = (expr: Expr): boolean => contains(expr, ({ kind }) => kind === 'symbol');

export const isConstantNamed = (expr: Expr, name: ExprOf<'constant'>['name']): boolean =>
  expr.kind === 'constant' && expr.name === name;

export function asCall(expr: Expr, ...names: string[]): ExprOf<'call'> | undefined {
  return expr.kind === 'call' && names.includes(expr.name) ? expr : undefined;
}

export const at = (expr: Expr, name: string, value: Expr): Expr =>
  substitute(expr, new Map([[name, value]]));

export const saidOf = (predicate: Expr, subject: Expr): Expr => at(predicate, nameOf(IT), subject);

export const allOf = (facts: readonly Expr[]): Expr =>
  facts.length === 1 && facts[0] ? facts[0] : call('and', ...facts);

export const oneOf = (cases: readonly Expr[]): Expr =>
  cases.length === 1 && cases[0] ? cases[0] : call('or', ...cases);

export const negated = (isNegated: boolean, fact: Expr): Expr =>
  isNegated ? call('not', fact) : fact;

/** `and(a, and(b, c))` as a, b, c. */
export function conjuncts(fact: Expr): Expr[] {
  return isCall(fact, 'and') ? childrenOf(fact).flatMap(conjuncts) : [fact];
}

export const isEquation = (fact: Expr): fact is ExprOf<'relation'> & { comparators: '='[] } =>
  fact.kind === 'relation' && fact.comparators.every((comparator) => comparator === '=');

/** The two sides of a single equation. */
export function sidesOf(fact: Expr): [left: Expr, right: Expr] | undefined {
  const [left, right, ...rest] = isEquation(fact) ? fact.operands : [];
  return left && right && rest.length === 0 ? [left, right] : undefined;
}

/** "9 + 16" with no brackets: a word beside it may take one term of it, or all. */
export const isLooseSum = (expr: Expr): boolean => !expr.enclosed && isBinary(expr, '+', '-', '±');

export const isNumeral = (expr: Expr): boolean => withoutSign(expr).kind === 'number';

export const isSpelled = (
  expr: Expr,
  style: NonNullable<ExprOf<'number'>['spelling']>['style'],
): boolean => expr.kind === 'number' && expr.spelling?.style === style;

/** An operand that the grammar wrote as a small whole number. */
export const countIn = (node: Expr, index: number): number =>
  Number(print(itemAt(childrenOf(node), index)));

export const isPlainFraction = (expr: Expr): boolean =>
  isBinary(withoutSign(expr), '/') && childrenOf(withoutSign(expr)).every(isNumeral);

/** Operands joined by one operator, as a balanced tree so that long lists stay shallow. */
export function folded(operator: '+' | '*', parts: readonly Expr[]): Expr {
  if (parts.length <= 16) {
    const [first = literal(operator === '+' ? 0 : 1), ...rest] = parts;
    return rest.reduce((left, right) => binary(left, operator, right), first);
  }
  const half = Math.ceil(parts.length / 2);
  return binary(
    folded(operator, parts.slice(0, half)),
    operator,
    folded(operator, parts.slice(half)),
  );
}

export const raised = (base: Expr, times: number): Expr =>
  times > 1 ? binary(base, '^', literal(times)) : base;

/** The operands of a sum or a product as written, without their signs. */
export function operandsOf(expr: Expr, ...operators: Operator[]): Expr[] {
  const size = withoutSign(expr);
  return isBinary(size, ...operators)
    ? childrenOf(size).flatMap((part) => operandsOf(part, ...operators))
    : [size];
}

export const isRoot = (node: Expr): boolean => isCall(node, 'sqrt', 'root');
