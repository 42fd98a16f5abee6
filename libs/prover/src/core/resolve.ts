import {
  binary,
  call,
  childrenOf,
  type Comparator,
  compare,
  type Comparison,
  comparisonsOf,
  type Exact,
  type Expr,
  type ExprOf,
  fail,
  isBinary,
  isCall,
  isComplex,
  isConstant,
  isEqual,
  itemAt,
  signOf,
  subtract,
  unless,
} from '@quaestio/math';
import {
  applyFunction,
  combine,
  isInRadians,
  isTrigonometric,
  opposite,
} from '../values/arithmetic.js';
import { checked, requireOneDimension } from '../values/evaluation.js';
import { isNumeral } from '../values/terms.js';
import {
  isScalar,
  refuseKind,
  scalar,
  type Scalar,
  truth,
  type Truth,
  type Tuple,
  type Value,
} from '../values/value.js';
import type { Context } from './context.js';
import { perform } from './operation.js';

const ACCEPTED_SIGNS: Partial<Record<Comparator, number[]>> = {
  '<': [-1],
  '≤': [-1, 0],
  '>': [1],
  '≥': [0, 1],
};

/** What a term stands for: known values go in, and each operation is performed. */
export function resolve(term: Expr, context: Context): Value {
  switch (term.kind) {
    case 'symbol':
      return scalar(context.bound.get(term.name) ?? context.known.get(term.name) ?? term);
    case 'negate':
      return opposite(resolve(term.operand, context));
    case 'binary':
      return combine(resolve(term.left, context), term.operator, resolve(term.right, context));
    case 'call':
      return isCall(term, 'and', 'or', 'not')
        ? truth(holds(term, context))
        : resolveCall(term, context);
    case 'operation':
      return perform(term, context);
    case 'apply':
      return resolveApplication(term, context);
    case 'relation':
      return truth(holds(term, context));
    case 'list':
      return resolveList(term, context);
    case 'matrix':
      return {
        kind: 'matrix',
        rows: term.rows.map((row) => row.map((one) => anyScalar(one, context))),
      };
    default:
      return scalar(term);
  }
}

export function anyScalar(term: Expr, context: Context): Scalar {
  const value = resolve(term, context);
  return isScalar(value) ? value : refuseKind(value, 'a single value');
}

/** The checked value of a term that stands for a single one. */
export const valueOf = (term: Expr, context: Context): Exact =>
  checked(anyScalar(term, context).plain, context);

function resolveCall(node: ExprOf<'call'>, context: Context): Scalar {
  const args = node.args.map((arg) => anyScalar(arg, context));
  const [angle] = args;
  const isInDegrees =
    isTrigonometric(node) &&
    angle?.kind === 'real' &&
    !isInRadians(angle) &&
    context.choose('an angle with no unit may be in degrees or radians', [true, false]);
  return applyFunction(node, isInDegrees ? [scalar(call('degrees', angle.plain))] : args);
}

function resolveList({ brackets, items }: ExprOf<'list'>, context: Context): Tuple {
  const isUndone = (item: Expr) =>
    isBinary(item, '+', '-', '*') && childrenOf(item).every(isNumeral);
  // Nobody writes the coordinates (1, 5 + 2, 5): these commas stand in decimals.
  if (brackets === '()' && items.some(isUndone)) fail('notation', 'a coordinate is not worked out');
  if (brackets === '(]' || brackets === '[)')
    fail('unsupported', 'an interval is not covered here');
  const parts = items.map((written) => ({ ...anyScalar(written, context), written }));
  return { kind: brackets === '()' ? 'point' : brackets === '⟨⟩' ? 'vector' : 'list', parts };
}

function resolveApplication({ name, args, primes }: ExprOf<'apply'>, context: Context): Value {
  const definition = context.functions.get(name);
  if (!definition || primes > 0) return fail('unsupported', `the function ${name} is not defined`);
  const { parameters, body } = definition;
  if (parameters.length !== args.length) {
    fail('notation', `${name} takes ${parameters.length} argument(s)`);
  }
  const bound = new Map(
    parameters.map((parameter, index) => [
      parameter,
      anyScalar(itemAt(args, index), context).plain,
    ]),
  );
  // A function does not see itself, so a recursive definition stops here instead of looping.
  const functions = new Map([...context.functions].filter(([other]) => other !== name));
  return resolve(body, { ...context, bound, functions });
}

/** The two sides of a comparison, if they are of kinds that can be compared. */
export function resolveSides(left: Expr, right: Expr, context: Context): [Expr, Expr] {
  const [a, b] = [resolve(left, context), resolve(right, context)];
  if (!isScalar(a) || !isScalar(b)) {
    const isPairAndNumber =
      [a, b].some(isScalar) && [a, b].some(({ kind }) => /point|vector/.test(kind));
    const isNamed = left.kind === 'symbol' || right.kind === 'symbol';
    if (isPairAndNumber && !isNamed) fail('notation', 'a pair is no number');
    return refuseKind(isScalar(a) ? b : a, 'a single value');
  }
  const isAngle = (side: Scalar) =>
    side.kind === 'angle' || isInRadians(side) || side.plain.kind === 'symbol';
  if ([a, b].some(({ kind }) => kind === 'angle') && ![a, b].every(isAngle)) {
    fail('unsupported', 'a number beside an angle may be in degrees or radians');
  }
  return [a.plain, b.plain];
}

/** The left side of a comparison less the right, as plain notation. */
export function resolveGap(left: Expr, right: Expr, context: Context): Expr {
  const [a, b] = resolveSides(left, right, context);
  return binary(a, '-', b);
}

type Holds = Truth['holds'];

const all = (truths: Holds[]): Holds =>
  truths.includes(false) ? false : truths.includes(undefined) ? undefined : true;
const not = (verdict: Holds): Holds => (verdict === undefined ? undefined : !verdict);

/** Is a statement true? One about a value that does not exist, such as 1/0, is false. */
export function holds(statement: Expr, context: Context): Holds {
  if (statement.kind === 'relation') {
    return all(comparisonsOf(statement).map((one) => whereDefined(() => compares(one, context))));
  }
  const parts = () => childrenOf(statement).map((part) => holds(part, context));
  if (isCall(statement, 'and')) return all(parts());
  if (isCall(statement, 'or')) return not(all(parts().map(not)));
  if (isCall(statement, 'not')) return not(all(parts()));
  return whereDefined(() => {
    const value = resolve(statement, context);
    return value.kind === 'truth' ? value.holds : fail('notation', 'a statement is needed');
  });
}

function whereDefined(test: () => Holds): Holds {
  const outcome = unless(['undefined'], () => ({ verdict: test() }));
  return outcome ? outcome.verdict : false;
}

function compares({ left, comparator, right }: Comparison, context: Context): Holds {
  const [plainLeft, plainRight] = resolveSides(left, right, context);
  const [a, b] = [checked(plainLeft, context), checked(plainRight, context)];
  const gap = subtract(a, b);
  requireOneDimension(gap);
  if (comparator === '=' || comparator === '≠') {
    const isSame = isConstant(gap) ? isEqual(a, b) : compare(a, b) === 'equal' || undefined;
    return comparator === '=' ? isSame : not(isSame);
  }
  const signs = ACCEPTED_SIGNS[comparator] ?? fail('unsupported', `"${comparator}" is not covered`);
  if (!isConstant(gap)) return undefined;
  return !isComplex(a) && !isComplex(b) && signs.includes(signOf(gap));
}
