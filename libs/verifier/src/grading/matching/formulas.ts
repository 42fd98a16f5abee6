import {
  approximateReal,
  binary,
  call,
  childrenOf,
  compare,
  constant,
  contains,
  evaluate,
  exact,
  type Exact,
  type Expr,
  isCall,
  isZero,
  literal,
  mapChildren,
  type MathFailure,
  negate,
  print,
  rational,
  type Sameness,
  symbol,
  symbolsOf,
  toExpression,
  unless,
  withAnglesOpened,
  withConstants,
} from '@quaestio/math';
import { plainlyDiffer } from './estimate.js';
import {
  areSameComplexNumber,
  atWholeExponents,
  basesOfLikePowers,
  withEulersFormula,
} from './powers.js';

export const ANY_FAILURE: MathFailure[] = ['notation', 'undefined', 'unsupported', 'budget'];

export const valueOf = (expr: Expr): Exact | undefined =>
  unless(ANY_FAILURE, () => evaluate(withConstants(expr), { complex: true }));

/** Are two expressions the same? Only the tolerant mode takes agreement at sample points for a yes. */
export function compareFormulas(a: Expr, b: Expr, isStrict: boolean): Sameness {
  if (a.kind === 'negate' && b.kind === 'negate')
    return compareFormulas(a.operand, b.operand, isStrict);
  if (a.kind === 'number' && b.kind === 'number')
    return a.value.n === b.value.n && a.value.d === b.value.d ? 'equal' : 'different';
  if ([a, b].some((expr) => contains(expr, isBareLogarithm)) && agreeInAnyBase(a, b, isStrict))
    return 'equal';
  if (!isStrict && plainlyDiffer(a, b)) return 'different';
  if (areLikePowers(a, b, isStrict)) return 'equal';
  const sameness = compareValues(a, b, isStrict);
  if (sameness === 'equal' || isStrict) return sameness;
  return agreeWhereDefined(a, b, sameness) ? 'equal' : sameness;
}

const isBareLogarithm = (expr: Expr) => isCall(expr, 'log') && childrenOf(expr).length === 1;

/** A bare "log" may be natural or common, so the formulas must agree either way. */
function agreeInAnyBase(a: Expr, b: Expr, isStrict: boolean): boolean {
  return [constant('e'), literal(10)].every((base) => {
    const withBase = (expr: Expr): Expr => {
      const inner = mapChildren(expr, withBase);
      return isBareLogarithm(inner) ? call('log', ...childrenOf(inner), base) : inner;
    };
    return compareFormulas(withBase(a), withBase(b), isStrict) === 'equal';
  });
}

function areLikePowers(a: Expr, b: Expr, isStrict: boolean): boolean {
  const { bases, isEven } = basesOfLikePowers(a, b) ?? {};
  if (!bases || symbolsOf(a).length === 0) return false;
  const [ours, theirs] = bases;
  const twins = isEven ? [theirs, negate(theirs)] : [theirs];
  return twins.some((twin) => compareFormulas(ours, twin, isStrict) === 'equal');
}

/** Formulas that hold only for some reals, for whole numbers or in the complex plane. */
function agreeWhereDefined(a: Expr, b: Expr, sameness: Sameness): boolean {
  const hasRootOfLetter = (node: Expr) =>
    isCall(node, 'sqrt') && childrenOf(node)[0]?.kind === 'symbol';
  if (sameness === 'different') {
    return (
      [a, b].some((expr) => contains(expr, hasRootOfLetter)) &&
      agreeEverywhere(withConstants(a), withConstants(b))
    );
  }
  if (symbolsOf(a, b).includes('i')) {
    const gap = valueOf(withEulersFormula(binary(a, '-', b)));
    return (
      unless(
        ANY_FAILURE,
        () => (gap && isZero(withAnglesOpened(gap))) || areSameComplexNumber(a, b),
      ) ?? false
    );
  }
  const pairs = atWholeExponents(a, b);
  return pairs.length > 0 && pairs.every(([x, y]) => compareValues(x, y, true) === 'equal');
}

function compareValues(a: Expr, b: Expr, isStrict: boolean): Sameness {
  const [x, y] = [valueOf(a), valueOf(b)];
  if (x && y) {
    const sameness = unless(ANY_FAILURE, () => compare(x, y)) ?? 'undecided';
    if (sameness !== 'undecided' || isStrict) return sameness;
    return agreeEverywhere(withConstants(a), withConstants(b)) ? 'equal' : 'undecided';
  }
  // A formula that has no value with the imaginary unit may use `i` as a variable.
  if (unless(ANY_FAILURE, () => compare(evaluate(a), evaluate(b))) === 'equal') return 'equal';
  const [opaqueA, opaqueB] = [valueOf(withOpaqueParts(a)), valueOf(withOpaqueParts(b))];
  if (opaqueA && opaqueB && compare(opaqueA, opaqueB) === 'equal') return 'equal';
  return isStrict ? 'undecided' : compareAtIntegers(withConstants(a), withConstants(b));
}

/** What has no exact value, such as `n!`, `f(x)` or `2^{10^9}`, becomes a symbol named after it. */
function withOpaqueParts(expr: Expr): Expr {
  const inner = mapChildren(expr, withOpaqueParts);
  const isOperation = inner.kind === 'call' || inner.kind === 'apply' || inner.kind === 'constant';
  const isPower = inner.kind === 'binary' && inner.operator === '^';
  // Infinity is left to fail: it must not cancel as a symbol would.
  if (inner.kind === 'constant' || !(isOperation || isPower) || valueOf(inner)) return inner;
  const normal = mapChildren(inner, (child) => {
    const value = valueOf(child);
    return value ? toExpression(value) : child;
  });
  return symbol(`<${print(normal)}>`);
}

const REAL_POINTS = [
  0.37, 0.11, 0.62, 0.93, -0.83, 1.91, -2.93, 4.57, 11.3, -17.77, 123.41, -971.3,
];
const FEWEST_POINTS = 4;

function agreeEverywhere(a: Expr, b: Expr): boolean {
  const gap = binary(a, '-', b);
  const names = symbolsOf(gap);
  const isZeroAt = (values: Map<string, Expr>, digits?: 'fine') =>
    unless(ANY_FAILURE, () => approximateReal(gap, { values }, digits).isZero());
  if (names.length === 0) return isZeroAt(new Map(), 'fine') === true;
  // A corner may lie beyond every sample.
  if (contains(gap, (node) => isCall(node, 'abs', 'min', 'max'))) return false;
  const verdicts = REAL_POINTS.flatMap((_, point) => {
    const sample = (index: number) =>
      REAL_POINTS[(point * (index + 1) + index) % REAL_POINTS.length];
    const at = (index: number) => rational(Math.round((sample(index) ?? 0) * 100) + index, 100);
    return isZeroAt(new Map(names.map((name, index) => [name, literal(at(index))]))) ?? [];
  });
  return verdicts.length >= FEWEST_POINTS && verdicts.every(Boolean);
}

const WHOLE_POINTS = [1, 2, 3, 4, 5, 6, 7, 9, 12, 17, 22, 35, 64, 101];
const COUNTING = ['factorial', 'binomial'];
const STEPPING = ['floor', 'ceil'];

/** Factorials, binomials and floors have exact values only once their letters are whole numbers. */
function compareAtIntegers(a: Expr, b: Expr): Sameness {
  const names = symbolsOf(a, b);
  const uses = (expr: Expr, calls: string[]) => contains(expr, (node) => isCall(node, ...calls));
  if (names.length === 0) return 'undecided';
  const seen = new Set<string>();
  for (let point = 0; point < WHOLE_POINTS.length * Math.min(names.length, 3); point++) {
    const lap = Math.floor(point / WHOLE_POINTS.length);
    const at = (index: number) =>
      WHOLE_POINTS[(point + index * (1 + 5 * lap)) % WHOLE_POINTS.length];
    const values = new Map(names.map((name, index) => [name, exact(at(index) ?? 1)]));
    const [x, y] = [a, b].map((expr) => unless(ANY_FAILURE, () => evaluate(expr, { values })));
    if (!x || !y) continue;
    const sameness = compare(x, y);
    if (sameness !== 'equal') return sameness;
    seen.add(print(toExpression(x)));
  }
  const isAboutIntegers =
    uses(a, COUNTING) ||
    uses(b, COUNTING) ||
    ([a, b].every((expr) => uses(expr, STEPPING)) && names.every((name) => /^[kmnN]$/.test(name)));
  return isAboutIntegers && seen.size > FEWEST_POINTS ? 'equal' : 'undecided';
}

/** The formula without the `+ C` of an antiderivative, if it has one. */
export function withoutAddedConstant(expr: Expr): Expr | undefined {
  if (expr.kind !== 'binary' || expr.operator !== '+') return undefined;
  const [rest, added] =
    expr.left.kind === 'symbol' && expr.left.name === 'C'
      ? childrenOf(expr).toReversed()
      : childrenOf(expr);
  if (!rest || added?.kind !== 'symbol' || !/^[CKck]$/.test(added.name)) return undefined;
  const names = symbolsOf(rest);
  return names.length > 0 && !names.includes(added.name) ? rest : undefined;
}
