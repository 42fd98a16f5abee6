import {
  asInteger,
  asRational,
  atomsIn,
  binary,
  call,
  type Comparator,
  compare,
  type Comparison,
  comparisonsOf,
  confirmsPrimality,
  type Exact,
  type Expr,
  type ExprOf,
  factorize,
  fail,
  integerRoot,
  isComplex,
  isConstant,
  isEqual,
  isPrime,
  isZero,
  itemAt,
  magnitude,
  order,
  relation,
  signOf,
  subtract,
  unless,
} from '@quaestio/verifier/internal';
import { argument, assuming, type Context, smallNumber, unknownsIn } from './context.js';
import { dividePolynomials } from './polynomials.js';
import { resolve } from './resolve.js';
import { checked, requireOneDimension, valueOf } from './values.js';

/** Undefined when it depends on an unknown. */
export type Truth = boolean | undefined;

const ACCEPTED_SIGNS: Partial<Record<Comparator, number[]>> = {
  '<': [-1],
  '≤': [-1, 0],
  '>': [1],
  '≥': [0, 1],
};

const all = (truths: Truth[]): Truth =>
  truths.includes(false) ? false : truths.includes(undefined) ? undefined : true;
const not = (truth: Truth): Truth => (truth === undefined ? undefined : !truth);

/** Is a statement true? One about a value that does not exist, such as 1/0, is false. */
export function holds(statement: Expr, context: Context): Truth {
  if (statement.kind === 'relation') {
    return all(
      comparisonsOf(statement).map((comparison) =>
        whereDefined(() => compares(comparison, context)),
      ),
    );
  }
  if (statement.kind !== 'call') return fail('notation', 'a statement is needed');
  const parts = () => statement.args.map((part) => holds(part, context));
  switch (statement.name) {
    case 'and':
      return all(parts());
    case 'or':
      return not(all(parts().map(not)));
    case 'not':
      return not(all(parts()));
    case 'holds':
    case 'forAll':
      return holds(argument(statement, 0), context);
    case 'identity':
      return holds(relation(argument(statement, 0), '=', argument(statement, 1)), context);
    case 'between':
      return holds(betweenAsRelation(statement, context), context);
    case 'satisfies':
      return satisfies(argument(statement, 0), argument(statement, 1), context);
    case 'ordered':
      return isOrdered(statement, context);
    default:
      return whereDefined(() => hasProperty(statement, context));
  }
}

function whereDefined(test: () => Truth): Truth {
  const outcome = unless(['undefined'], () => ({ truth: test() }));
  return outcome ? outcome.truth : false;
}

function compares({ left, comparator, right }: Comparison, context: Context): Truth {
  const [a, b] = [valueOf(left, context), valueOf(right, context)];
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

export function betweenAsRelation(between: ExprOf<'call'>, context: Context): Expr {
  const ends = [argument(between, 1), argument(between, 2)];
  const operands = ends
    .sort((a, b) => order(valueOf(a, context), valueOf(b, context)))
    .toSpliced(1, 0, argument(between, 0));
  const comparator = context.choose<Comparator>('"between" may include its ends or not', [
    '<',
    '≤',
  ]);
  return { kind: 'relation', comparators: [comparator, comparator], operands };
}

function satisfies(candidate: Expr, conditions: Expr, context: Context): Truth {
  const names = unknownsIn(conditions, context);
  const [name] = names;
  const stated =
    candidate.kind === 'relation' && candidate.comparators.join() === '=' ? candidate.operands : [];
  const isAssignment = stated[0]?.kind === 'symbol' && stated[0].name === name;
  const values =
    candidate.kind === 'list' && names.sort().join() === 'x,y'
      ? candidate.items
      : [isAssignment ? stated[1] : candidate];
  if (values.length !== names.length)
    return fail('unsupported', 'it is unclear which unknown a value belongs to');
  const at = names.reduce(
    (inner, unknown, index) =>
      assuming(inner, unknown, resolve(values[index] ?? candidate, context)),
    context,
  );
  return holds(conditions, at);
}

function isOrdered(statement: ExprOf<'call'>, context: Context): Truth {
  const members = argument(statement, 0);
  if (members.kind !== 'list') return fail('notation', 'a list is needed');
  const comparator = smallNumber(argument(statement, 1)) > 0 ? '≤' : '≥';
  return holds(
    {
      kind: 'relation',
      comparators: members.items.slice(1).map(() => comparator),
      operands: members.items,
    },
    context,
  );
}

function hasProperty(statement: ExprOf<'call'>, context: Context): Truth {
  const { name } = statement;
  if (name === 'divides') return divides(argument(statement, 0), argument(statement, 1), context);
  if (name === 'congruent') {
    return divides(
      argument(statement, 2),
      binary(argument(statement, 0), '-', argument(statement, 1)),
      context,
    );
  }
  const value = valueOf(argument(statement, 0), context);
  if (!isConstant(value)) return undefined;
  if (name === 'complex') return true;
  if (name === 'real') return !isComplex(value);
  if (isRational(value) !== (name !== 'irrational') || isComplex(value)) return false;
  if (name === 'rational' || name === 'irrational') return true;
  const whole = asInteger(value);
  if (whole === undefined && /^(?:square|cube)$/.test(name))
    fail('unsupported', 'a fraction may count as a perfect power or not');
  return whole !== undefined && hasIntegerProperty(statement, whole, context);
}

/** Only where irrationality is certain: for roots of primes, or for π or a power of e alone. */
function isRational(value: Exact): boolean {
  if (asRational(value)) return true;
  const atoms = atomsIn(value);
  const isAlgebraic = (atom: (typeof atoms)[number]) =>
    atom.kind === 'imaginary' ||
    (atom.kind === 'radical' && atom.argument && asRational(atom.argument));
  const [other, ...more] = atoms.filter((atom) => !isAlgebraic(atom));
  const isTranscendental =
    other?.kind === 'pi' || (other?.kind === 'exp' && other.argument && asRational(other.argument));
  const isCertain =
    value.denominator.length === 1 && more.length === 0 && (!other || isTranscendental);
  return isCertain ? false : fail('unsupported', 'whether this value is rational is not known');
}

function hasIntegerProperty(statement: ExprOf<'call'>, n: bigint, context: Context): boolean {
  switch (statement.name) {
    case 'integer':
      return true;
    case 'natural':
      return (
        n > 0n ||
        (n === 0n && context.choose('0 may count as a natural number or not', [true, false]))
      );
    case 'whole':
      return (
        n > 0n ||
        context.choose('whole numbers may include 0 and the negatives or not', [
          n === 0n,
          true,
          false,
        ])
      );
    case 'even':
      return n % 2n === 0n;
    case 'odd':
      return n % 2n !== 0n;
    case 'prime':
      return provedPrime(n, context);
    case 'composite':
      return !provedPrime(n, context) && n > 1n;
    case 'square':
      return n >= 0n && integerRoot(n, 2n) ** 2n === n;
    case 'cube':
      return integerRoot(magnitude(n), 3n) ** 3n === magnitude(n);
    case 'digitCount':
      if (n < 0n) fail('unsupported', 'the digits of a negative number are not covered');
      return String(n).length === smallNumber(argument(statement, 1));
    default:
      return fail('notation', 'a statement is needed');
  }
}

function provedPrime(n: bigint, { working, choose }: Context): boolean {
  if (n < 0n && !choose('negative numbers may count as primes or not', [false, true])) return false;
  const verdict = isPrime(magnitude(n));
  if (!confirmsPrimality(magnitude(n), verdict))
    fail('unsupported', 'a second test of primality did not agree');
  if (!verdict && n > 1n && n < 10n ** 12n) {
    working.step(() => {
      const [factor] = itemAt(factorize(n), 0);
      return `${n} = ${factor} × ${n / factor}`;
    });
  }
  working.check('checkedPrimality');
  return verdict;
}

function divides(divisor: Expr, multiple: Expr, context: Context): Truth {
  const [a, b] = [resolve(divisor, context), resolve(multiple, context)];
  const [small, large] = [checked(a, context), checked(b, context)];
  if (
    !isConstant(small) &&
    !isConstant(large) &&
    divisor.kind !== 'symbol' &&
    context.facts.length === 0
  ) {
    return isZero(checked(dividePolynomials(b, a, context).remainder, context));
  }
  if (!isConstant(small) || !isConstant(large)) return undefined;
  if (asInteger(small) === undefined || asInteger(large) === undefined || isZero(small)) {
    fail('unsupported', 'divisibility needs whole numbers and a divisor other than 0');
  }
  const remainder = call('mod', b, call('abs', a));
  const value = checked(remainder, context);
  context.working.step(
    () =>
      `${context.working.show(large)} mod ${context.working.show(small)} = ${context.working.show(value)}`,
  );
  return isZero(value);
}
