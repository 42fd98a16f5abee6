import {
  binary,
  call,
  type Comparison,
  contains,
  divide,
  exact,
  type Exact,
  type Expr,
  fail,
  fromPolynomial,
  hasUnit,
  isBinary,
  isConstant,
  isEqual,
  literal,
  multiply,
  negative,
  print,
  relation,
  subtract,
  symbol,
  toExpression,
  unless,
  variable,
  variablesOf,
  withoutSign,
} from '@quaestio/math';
import type { Context } from '../core/context.js';
import { resolveSides } from '../core/resolve.js';
import type { Rule } from '../steps/step.js';
import { exactly } from '../values/evaluation.js';
import { distinctValues } from '../values/members.js';
import { folded, hasSymbol, isNumeral, nameOf, raised, sidesOf } from '../values/terms.js';
import { scalar } from '../values/value.js';
import { inNotation } from '../words/word.js';
import { coefficientsIn } from './polynomials.js';
import { candidateZeros } from './zeros.js';

const ISOLATE: Rule = { name: 'isolate', keeps: 'solutions' };
const GATHER: Rule = { name: 'gatherTerms', keeps: 'solutions' };
const FIND_ROOTS: Rule = { name: 'findRoots', keeps: 'solutions' };
const DISCRIMINANT: Rule = {
  name: 'discriminant',
  keeps: 'value',
  line: inNotation('Δ = {0} = {1}'),
};

export interface SolveOptions {
  /** Where there is a choice, these are expressed in terms of the others. */
  targets?: readonly string[];
  /** The question asks for these, so they are isolated even where another letter stands alone. */
  sought?: readonly string[];
  onRepeatedRoot?: () => void;
}

/** A value that an equation gives one unknown. */
export interface Assignment {
  name: string;
  value: Expr;
}

/**
 * The cases that one equation leaves, each with the value that it gives an unknown, or with none
 * if it gives nothing. They are candidates, since squaring and clearing fractions can add some.
 */
export function casesOf(
  { left, right }: Comparison,
  context: Context,
  options: SolveOptions,
): (Assignment | undefined)[] {
  const { working } = context;
  const [plainLeft, plainRight] = resolveSides(left, right, context);
  const equation = relation(plainLeft, '=', plainRight);
  const gap = unless(['undefined'], () =>
    subtract(exactly(plainLeft, context), exactly(plainRight, context)),
  );
  if (!gap) return context.known.size > 0 ? [] : fail('undefined', 'a given has no value');
  const names = variablesOf(gap);
  const [name] = names;
  if (name === undefined) return isEqual(gap, exact(0)) ? [undefined] : [];
  if (context.domain === 'complex') requireAlgebraic(equation);

  // 20% and 30° stay what they are.
  const isMarked = /percentage|angle/.test(scalar(plainRight).kind) && !hasSymbol(plainRight);
  if (isMarked && nameOf(plainLeft) === name) return [{ name, value: plainRight }];

  const preferred = [...(options.sought ?? []), nameOf(left), ...(options.targets ?? []), ...names];
  const linear = isolated(
    gap,
    preferred.filter((one) => names.includes(one)),
  );
  if (linear) {
    const value = context.express(linear.value);
    const isWorthGathering = names.length === 1 && plainLeft.kind !== 'symbol' && !hasUnit(gap);
    const gathered =
      isWorthGathering && working.isRecording
        ? working.rewrite(equation, GATHER, asScaledUnknown(linear), context)
        : equation;
    working.rewrite(gathered, ISOLATE, relation(symbol(linear.name), '=', value), context);
    return [{ name: linear.name, value }];
  }
  if (names.length > 1) fail('unsupported', 'the equations could not be reduced to one unknown');
  return rootCases(equation, gap, name, context, options);
}

interface Linear {
  name: string;
  scale: Exact;
  value: Exact;
}

/** The first unknown that occurs only to the first power, times a number. */
function isolated(gap: Exact, names: readonly string[]): Linear | undefined {
  const top = fromPolynomial(gap.numerator);
  for (const name of names) {
    const [rest, scale, ...higher] = unless(['unsupported'], () => coefficientsIn(top, name)) ?? [];
    if (rest && scale && higher.length === 0 && isConstant(scale)) {
      return { name, scale, value: negative(divide(rest, scale)) };
    }
  }
  return undefined;
}

function asScaledUnknown({ name, scale, value }: Linear): Expr {
  const [left, right] = [variable(name), value].map((side) => toExpression(multiply(scale, side)));
  return relation(left ?? literal(0), '=', right ?? literal(0));
}

function rootCases(
  equation: Expr,
  gap: Exact,
  name: string,
  context: Context,
  { onRepeatedRoot }: SolveOptions,
): (Assignment | undefined)[] {
  const { working } = context;
  const quadratics: Expr[] = [];
  let coversInterval = false;
  const roots = distinctValues(
    candidateZeros(gap, {
      name,
      wantsComplex: () => wantsComplex(context),
      onRepeatedRoot,
      onInterval: () => (coversInterval = true),
      onQuadratic: (a, b, c) => quadratics.push(discriminantOf(a, b, c)),
    }),
  );
  // It stays a constraint, to be solved as an inequality is.
  if (coversInterval) return [undefined];

  const values = roots.map(context.express);
  const standard = relation(toExpression(fromPolynomial(gap.numerator)), '=', literal(0));
  const showsItsRoots = isProductOrSquare(equation);
  const isByFormula = working.isRecording && !showsItsRoots;
  const gathered = showsItsRoots ? equation : working.rewrite(equation, GATHER, standard, context);
  working.step(gathered, context, () => {
    for (const formula of isByFormula ? quadratics : []) {
      working.rewrite(formula, DISCRIMINANT, toExpression(exactly(formula, context)), context);
    }
    const after = call('or', ...values.map((value) => relation(symbol(name), '=', value)));
    return { rule: FIND_ROOTS, after };
  });
  return values.map((value) => ({ name, value }));
}

/** `(x − 2)(x + 3) = 0` or `(x + 1)² = 5`, whose roots need no formula. */
function isProductOrSquare(equation: Expr): boolean {
  const [left, right] = sidesOf(equation) ?? [];
  if (!left || !right || hasSymbol(right)) return false;
  return isBinary(left, '^') || (isBinary(withoutSign(left), '*') && print(right) === '0');
}

export function discriminantOf(a: Exact, b: Exact, c: Exact): Expr {
  const product = folded('*', [literal(4), toExpression(a), toExpression(c)]);
  return binary(raised(toExpression(b), 2), '-', product);
}

function wantsComplex({ domain, choose }: Context): boolean {
  return (
    (domain ?? choose('the solutions may be real or complex', ['real', 'complex'])) === 'complex'
  );
}

/** The algebra takes a letter for a real number, which among the complex ones is safe only in a polynomial. */
function requireAlgebraic(equation: Expr): void {
  const isBeyondAlgebra = (node: Expr) =>
    (node.kind === 'call' && hasSymbol(node)) ||
    (node.kind === 'binary' && node.operator === '^' && hasSymbol(node) && !isNumeral(node.right));
  if (contains(equation, isBeyondAlgebra)) {
    fail('unsupported', 'among the complex numbers, only polynomial equations are covered');
  }
}
