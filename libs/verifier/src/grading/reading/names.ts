import {
  childrenOf,
  contains,
  type Expr,
  isBinary,
  isCall,
  isWhole,
  itemAt,
  print,
  symbolsOf,
  withoutSign,
} from '@quaestio/math';

/** Parts `x = 3` into a name and a value. Of a chain such as `2 + 2 = 4`, the value is the result. */
export function splitName(expr: Expr): { name?: Expr; value: Expr } {
  if (expr.kind !== 'relation') return { value: expr };
  const { comparators, operands } = expr;
  if (!comparators.every((comparator) => comparator === '=' || comparator === '≈')) {
    return { value: expr };
  }
  const [first, last] = [itemAt(operands, 0), itemAt(operands, -1)];
  const isNamed = isName(first) && !mentions(last, first);
  if (!isNamed && operands.length === 2 && last.kind === 'symbol' && isNumeric(first)) {
    return { name: last, value: first };
  }
  const steps = isNamed ? operands.slice(1) : operands;
  // In `x = y = 2` the second letter is another unknown, not a step.
  const isCalculation =
    steps.length === 1 ||
    steps.every(isNumeric) ||
    isComposite(first) ||
    (isNamed && appliesAFormula(first, steps));
  // Neither `1 = 1` nor `3 = 4` works anything out.
  const isBare =
    comparators.at(-1) === '=' && steps.length > 1 && steps.slice(-2).every(isWholeNumber);
  if (!isCalculation || isBare) return { value: expr };
  const value: Expr =
    comparators.at(-1) === '≈' && steps.length > 1
      ? { kind: 'call', name: 'approximately', args: steps.slice(-2) }
      : last;
  return isNamed ? { name: first, value } : { value };
}

const isWholeNumber = (expr: Expr) => {
  const size = withoutSign(expr);
  return size.kind === 'number' && isWhole(size.value) && !size.spelling?.places;
};

const isNumeric = (expr: Expr) => symbolsOf(expr).every((name) => name === 'e' || name === 'i');

/** `A = πr² = 9π`. */
const appliesAFormula = (name: Expr, [formula, ...later]: Expr[]) =>
  name.kind === 'symbol' &&
  /^[A-Z]/.test(name.name) &&
  formula?.kind === 'binary' &&
  later.every(isNumeric);

/** `f(g(x))`, whose formula books work out in steps. */
const isComposite = (expr: Expr) =>
  expr.kind === 'apply' && expr.args.some(({ kind }) => kind === 'apply');

function isName(expr: Expr): boolean {
  if (expr.kind === 'symbol' || expr.kind === 'apply') return true;
  if (isCall(expr, 'inverse') || (expr.kind === 'negate' && expr.operand.kind === 'apply'))
    return true;
  // The inverse or the transpose of a matrix.
  if (isBinary(expr, '^') && /^[A-Z]\^(?:\(-1\)|T)$/.test(print(expr))) return true;
  if (expr.kind === 'list') return expr.items.length > 1 && expr.items.every(isName);
  return (
    (isCall(expr, 'abs', 'overline') || isBinary(expr, '/')) && childrenOf(expr).every(isSegment)
  );
}

function isSegment(expr: Expr): boolean {
  const isPoint = (node: Expr) => node.kind === 'symbol' && /^[A-Z]/.test(node.name);
  return isBinary(expr, '*') && childrenOf(expr).every(isPoint);
}

function mentions(value: Expr, name: Expr): boolean {
  return contains(
    value,
    (node) =>
      'name' in node && 'name' in name && node.kind === name.kind && node.name === name.name,
  );
}
