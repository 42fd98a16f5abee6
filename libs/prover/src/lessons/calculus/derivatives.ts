import {
  binary,
  call,
  childrenOf,
  constant,
  differentiate,
  type Expr,
  toExpression,
  itemAt,
  literal,
  negate,
  symbol,
} from '@quaestio/math';
import { isPolynomial } from '../../solving/polynomials.js';
import type { Step } from '../../steps/step.js';
import { isConstantNamed, mentions, nameOf } from '../../values/terms.js';
import { Board, giveUp, looksLike, type Setting } from '../board.js';
import { writtenMonomial } from '../monomials.js';
import { naming } from '../rules.js';
import {
  factorsOf,
  isNumber,
  isSum,
  numberOf,
  over,
  overOne,
  powerOf,
  productOfFactors,
  rootOf,
  signOfTerm,
  squared,
  sumOfTerms,
  termsOf,
  toThe,
  underRoot,
  withSign,
} from '../shapes.js';
import { simplifyTo } from '../simplifying/lesson.js';
import type { Move } from '../simplifying/rewrite.js';
import { degreeOfPower, parted, workThrough } from './operator.js';
import { DERIVATIVES } from './words.js';

const ONE = literal(1);
const product = (...factors: Expr[]) => productOfFactors(factors);
const oneLessSquare = (u: Expr) => underRoot(binary(ONE, '-', squared(u)));

const STANDARD: Record<string, (u: Expr, base?: Expr) => Expr> = {
  sqrt: (u) => over(ONE, product(literal(2), underRoot(u))),
  exp: (u) => call('exp', u),
  ln: (u) => over(ONE, u),
  log: (u, base = giveUp()) => over(ONE, product(u, call('ln', base))),
  sin: (u) => call('cos', u),
  cos: (u) => negate(call('sin', u)),
  tan: (u) => squared(call('sec', u)),
  cot: (u) => negate(squared(call('csc', u))),
  sec: (u) => product(call('sec', u), call('tan', u)),
  csc: (u) => negate(product(call('csc', u), call('cot', u))),
  asin: (u) => over(ONE, oneLessSquare(u)),
  acos: (u) => negate(over(ONE, oneLessSquare(u))),
  atan: (u) => over(ONE, binary(ONE, '+', squared(u))),
  sinh: (u) => call('cosh', u),
  cosh: (u) => call('sinh', u),
  tanh: (u) => over(ONE, squared(call('cosh', u))),
};

export const derivativeOf = (formula: Expr, name: string): Expr =>
  call('derivative', formula, symbol(name));

/** The working from a formula to its derivative, as the proof found it. */
export function derivativeLesson(
  formula: Expr,
  name: string,
  result: Expr,
  setting: Setting,
): Step[] {
  const board = new Board(derivativeOf(formula, name), setting);
  workThrough(board, 'derivative', (operand) => ruleFor(operand, name, board));
  simplifyTo(board, result);
  return board.steps;
}

function ruleFor(formula: Expr, name: string, board: Board): Move {
  const d = (part: Expr) => derivativeOf(part, name);
  const varies = (part: Expr) => mentions(part, symbol(name));
  if (!varies(formula)) return { rule: DERIVATIVES.constantRule, after: literal(0) };
  if (isSum(formula)) {
    // Inside a longer working, a polynomial is not worth three steps of its own.
    if (board.steps.length > 0 && isPolynomial(board.valueOf(formula))) {
      const slope = board.valueOf(differentiate(formula, name));
      return { rule: DERIVATIVES.polynomialRule, after: toExpression(slope) };
    }
    const terms = termsOf(formula).map(signOfTerm);
    const after = sumOfTerms(terms.map(({ isNegative, size }) => withSign(isNegative, d(size))));
    return { rule: DERIVATIVES.sumRule, after };
  }
  const { fixed, varying } = parted(formula, name);
  const degree = degreeOfPower(varying, name);
  const isSimple = factorsOf(formula).filter(varies).length === 1;
  const { top, bottom } = overOne(formula);
  const isNamedQuotient = board.setting.approach === 'quotientRule' && varies(bottom);
  if (degree && isSimple && !isNamedQuotient) return ofPower(formula, fixed, degree, name);
  if (varies(bottom)) {
    const numerator = binary(binary(d(top), '*', bottom), '-', binary(top, '*', d(bottom)));
    return { rule: DERIVATIVES.quotientRule, after: over(numerator, squared(bottom)) };
  }
  if (!isNumber(fixed, 1))
    return {
      rule: DERIVATIVES.constantMultipleRule,
      after: binary(fixed, '*', d(writtenMonomial(varying))),
    };
  const [first = formula, ...others] = factorsOf(formula);
  if (others.length === 0) return ofFunction(formula, name, board);
  const rest = productOfFactors(others);
  return {
    rule: DERIVATIVES.productRule,
    after: binary(product(d(first), rest), '+', product(first, d(rest))),
  };
}

function ofPower(formula: Expr, fixed: Expr, degree: Expr, name: string): Move {
  if (isNumber(degree, 1)) return { rule: DERIVATIVES.linearRule, after: fixed };
  const asPower = product(fixed, toThe(symbol(name), degree));
  const hasOwnExponent = factorsOf(overOne(signOfTerm(formula).size).top).some((one) =>
    looksLike(one, toThe(symbol(name), degree)),
  );
  if (!hasOwnExponent) return { rule: DERIVATIVES.asPower, after: derivativeOf(asPower, name) };
  return {
    rule: DERIVATIVES.powerRule,
    after: product(fixed, degree, toThe(symbol(name), lessOne(degree))),
  };
}

function lessOne(exponent: Expr): Expr {
  const value = numberOf(exponent);
  return value ? literal(value.sub(1)) : binary(exponent, '-', ONE);
}

/** A function of an inner one, which may be the variable itself. */
function ofFunction(formula: Expr, name: string, board: Board): Move {
  const varies = (part: Expr) => mentions(part, symbol(name));
  const root = rootOf(formula);
  if (root && root.index > 2n) {
    const asPower = toThe(root.radicand, over(ONE, literal(root.index)));
    return { rule: DERIVATIVES.asPower, after: derivativeOf(asPower, name) };
  }
  const { base, exponent } = powerOf(formula);
  if (varies(base) && varies(exponent)) {
    const asExponential = toThe(constant('e'), product(exponent, call('ln', base)));
    return { rule: DERIVATIVES.asExponential, after: derivativeOf(asExponential, name) };
  }
  const { inner, around, slope } = outerOf(formula, varies(exponent));
  if (nameOf(inner) === name)
    return { rule: naming(DERIVATIVES.standardDerivative, formula), after: slope(inner) };
  const letter = mentions(formula, symbol('u')) ? 'w' : 'u';
  const outer = board.step(
    derivativeOf(around(symbol(letter)), letter),
    DERIVATIVES.outerDerivative,
    slope(symbol(letter)),
  );
  const after = binary(slope(inner), '*', derivativeOf(inner, name));
  return { rule: naming(DERIVATIVES.chainRule, inner), after, substeps: [outer] };
}

interface Outer {
  inner: Expr;
  around: (u: Expr) => Expr;
  slope: (u: Expr) => Expr;
}

function outerOf(formula: Expr, isExponential: boolean): Outer {
  if (formula.kind === 'call') {
    const standard = STANDARD[formula.name] ?? giveUp();
    return {
      inner: itemAt(formula.args, 0),
      around: (u) => ({ ...formula, args: formula.args.with(0, u) }),
      slope: (u) => standard(u, childrenOf(formula)[1]),
    };
  }
  const { base, exponent } = powerOf(formula);
  if (!isExponential) {
    const slope = (u: Expr) => product(exponent, toThe(u, lessOne(exponent)));
    return { inner: base, around: (u) => toThe(u, exponent), slope };
  }
  const scale = isConstantNamed(base, 'e') ? ONE : call('ln', base);
  return {
    inner: exponent,
    around: (u) => toThe(base, u),
    slope: (u) => product(toThe(base, u), scale),
  };
}
