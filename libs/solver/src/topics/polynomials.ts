import {
  add,
  asTerm,
  binary,
  contains,
  divide,
  exact,
  type Exact,
  type Expr,
  fail,
  fromPolynomial,
  hasAtom,
  integerPower,
  isCall,
  isConstant,
  isEqual,
  isWhole,
  isZero,
  itemAt,
  list,
  literal,
  multiply,
  negate,
  negative,
  powersOf,
  relation,
  signOf,
  spend,
  substitute,
  subtract,
  sumOf,
  symbolAtom,
  toExpression,
  variable,
  variablesOf,
} from '@quaestio/verifier/internal';
import {
  argument,
  asCall,
  type Context,
  isEquation,
  type Resolver,
  smallNumber,
} from './context.js';
import { restrictsDomain } from './equations/domain.js';
import { resolve, resolveGap } from './resolve.js';
import { checked, valueOf } from './values.js';

/** The coefficients of a polynomial in one of its variables, the constant first. */
export function coefficientsIn(value: Exact, name: string): Exact[] {
  const denominator = fromPolynomial(value.denominator);
  const isInsideAtom = hasAtom(
    value,
    (atom) => atom.kind !== 'symbol' && atom.variables.includes(name),
  );
  const powers = powersOf(value.numerator, symbolAtom(name));
  if (
    isInsideAtom ||
    variablesOf(denominator).includes(name) ||
    powers.some(({ exponent }) => !isWhole(exponent) || exponent.lt(0))
  ) {
    fail('unsupported', `it is not a polynomial in ${name}`);
  }
  const degree = Number(powers.at(-1)?.exponent.n ?? -1);
  spend(degree * 10);
  const coefficients = Array.from({ length: degree + 1 }, () => exact(0));
  for (const { exponent, coefficient } of powers) {
    coefficients[Number(exponent.n)] = divide(fromPolynomial(coefficient), denominator);
  }
  return coefficients;
}

function soleVariable(...values: Exact[]): string {
  const [name, ...others] = new Set(values.flatMap(variablesOf));
  if (name === undefined) return fail('notation', 'a polynomial needs a variable');
  return others.length === 0
    ? name
    : fail('unsupported', 'it is unclear which letter is the variable');
}

/** A formula, or the left side less the right of an equation. */
function polynomialOf(term: Expr, context: Context): Exact {
  if (!isEquation(term)) return valueOf(term, context);
  const [left, right] = [itemAt(term.operands, 0), itemAt(term.operands, 1)];
  if (term.operands.length > 2 || !isZero(valueOf(right, context)))
    fail('unsupported', 'the equation is not in standard form');
  return valueOf(left, context);
}

function onCoefficients(answer: (coefficients: Exact[], context: Context) => Expr): Resolver {
  return (node, context) => {
    const value = polynomialOf(argument(node, 0), context);
    return answer(coefficientsIn(value, soleVariable(value)), context);
  };
}

function quadratic(coefficients: Exact[]): { a: Expr; b: Expr; c: Expr } {
  const [c, b, a, ...higher] = coefficients.map(toExpression);
  return a && b && c && higher.length === 0
    ? { a, b, c }
    : fail('unsupported', 'it is not a quadratic');
}

function discriminant(coefficients: Exact[]): Expr {
  const { a, b, c } = quadratic(coefficients);
  return binary(binary(b, '^', literal(2)), '-', binary(binary(literal(4), '*', a), '*', c));
}

/** "r and s are the roots of a quadratic" fixes their sum and product. */
export function asVietaRelations(fact: Expr, context: Context): Expr[] | undefined {
  const [equation, r, s, ...others] = asCall(fact, 'areRoots')?.args ?? [];
  if (!equation) return undefined;
  if (!isEquation(equation) || !r || !s || others.length > 0)
    return fail('unsupported', 'only the two roots of a quadratic can be named');
  const plain = resolveGap(itemAt(equation.operands, 0), itemAt(equation.operands, 1), context);
  if (equation.operands.length > 2 || contains(plain, restrictsDomain))
    fail('unsupported', 'it is not a quadratic');
  const value = checked(plain, context);
  const { a, b, c } = quadratic(coefficientsIn(value, soleVariable(value)));
  return [
    relation(binary(r, '+', s), '=', negate(binary(b, '/', a))),
    relation(binary(r, '*', s), '=', binary(c, '/', a)),
  ];
}

/** The vertex of a parabola, checked by completing the square. */
function vertexOf(term: Expr, context: Context): { x: Expr; y: Expr; opensUp: boolean } {
  const plain = resolve(term, context);
  const value = checked(plain, context);
  const name = soleVariable(value);
  const [, b, a, ...higher] = coefficientsIn(value, name);
  if (!a || !b || higher.length > 0 || context.constraints.some((fact) => !isCall(fact, 'real')))
    return fail('unsupported', 'only an unrestricted quadratic is covered');
  const x = negative(divide(b, multiply(exact(2), a)));
  const y = checked(substitute(plain, new Map([[name, toExpression(x)]])), context);
  const completed = add(multiply(a, integerPower(subtract(variable(name), x), 2n)), y);
  if (!isEqual(completed, value))
    fail('unsupported', 'completing the square did not give the formula back');
  context.working.step(() => `${name} = ${context.working.show(x)} → ${context.working.show(y)}`);
  return { x: toExpression(x), y: toExpression(y), opensUp: signOf(a) > 0 };
}

const resolveCoefficient: Resolver = (node, context) => {
  const value = polynomialOf(argument(node, 0), context);
  const wanted = asTerm(valueOf(argument(node, 1), context));
  if (!wanted?.coefficient.equals(1))
    return fail('unsupported', 'a coefficient belongs to a product of letters');
  const isPlain =
    value.denominator.length === 1 &&
    !hasAtom(value, (atom) => atom.kind !== 'symbol' && atom.variables.length > 0);
  const letters =
    wanted.factors.length > 0 ? wanted.factors.map(({ atom }) => atom.name) : [soleVariable(value)];
  if (!isPlain || variablesOf(value).some((name) => !letters.includes(name)) || isConstant(value)) {
    fail('unsupported', 'it is unclear which terms count towards the coefficient');
  }
  context.working.step(() => context.working.show(value));
  const exponentWanted = (name: string) =>
    wanted.factors.find(({ atom }) => atom.name === name)?.exponent ?? 0;
  const coefficient = letters.reduce(
    (sum, name) =>
      powersOf(sum, symbolAtom(name)).find(({ exponent }) => exponent.equals(exponentWanted(name)))
        ?.coefficient ?? [],
    value.numerator,
  );
  return toExpression(fromPolynomial(coefficient));
};

export function dividePolynomials(
  a: Expr,
  b: Expr,
  context: Context,
): { quotient: Expr; remainder: Expr } {
  const [dividend, divisor] = [checked(a, context), checked(b, context)];
  const name = soleVariable(dividend, divisor);
  const divisorCoefficients = coefficientsIn(divisor, name);
  if (divisorCoefficients.length < 2) fail('unsupported', `the remainder depends on ${name}`);
  let [quotient, remainder] = [exact(0), dividend];
  for (
    let top = coefficientsIn(remainder, name);
    top.length >= divisorCoefficients.length;
    top = coefficientsIn(remainder, name)
  ) {
    const shift = integerPower(variable(name), BigInt(top.length - divisorCoefficients.length));
    const term = multiply(divide(itemAt(top, -1), itemAt(divisorCoefficients, -1)), shift);
    [quotient, remainder] = [add(quotient, term), subtract(remainder, multiply(term, divisor))];
  }
  const parts = { quotient: toExpression(quotient), remainder: toExpression(remainder) };
  const rebuilt = binary(binary(b, '*', parts.quotient), '+', parts.remainder);
  if (!isEqual(checked(rebuilt, context), dividend))
    fail('unsupported', 'the division did not multiply back');
  context.working.step(() => `${context.working.show(a)} = ${context.working.show(rebuilt)}`);
  context.working.check('checkedProduct');
  return parts;
}

export const POLYNOMIAL_RESOLVERS: Record<string, Resolver> = {
  coefficient: resolveCoefficient,
  leadingCoefficient: onCoefficients((all) => toExpression(itemAt(all, -1))),
  degree: onCoefficients((all) => literal(all.length - 1)),
  coefficientSum: onCoefficients((all) => toExpression(sumOf(all))),
  discriminant: onCoefficients(discriminant),
  vertex: (node, context) => {
    const term = argument(node, 0);
    // In "x = y²" the first coordinate is the formula's value, not its variable.
    if (variablesOf(valueOf(term, context)).includes('y'))
      fail('unsupported', 'a sideways parabola is not covered');
    const { x, y } = vertexOf(term, context);
    return list([x, y], '()');
  },
  extremum: (node, context) => {
    const { y, opensUp } = vertexOf(argument(node, 0), context);
    return opensUp === smallNumber(argument(node, 1)) < 0
      ? y
      : fail('undefined', 'the formula has no such extreme value');
  },
};
