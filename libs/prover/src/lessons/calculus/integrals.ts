import {
  binary,
  call,
  type Expr,
  literal,
  negate,
  symbol,
  symbolsOf,
  toExpression,
  unless,
} from '@quaestio/math';
import type { Step } from '../../steps/step.js';
import { isConstantNamed, mentions, nameOf } from '../../values/terms.js';
import { Board, giveUp, looksLike, type Setting } from '../board.js';
import { writtenMonomial } from '../monomials.js';
import { naming } from '../rules.js';
import {
  isNumber,
  isSum,
  numberOf,
  over,
  powerOf,
  productOfFactors,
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
import {
  byParts,
  byRewriting,
  bySubstitution,
  type Integrand,
  integralOf,
  type Technique,
} from './techniques.js';
import { INTEGRALS } from './words.js';

const MAX_DEPTH = 3;
const ONE = literal(1);

/** Each integrand of the table, with its integral. */
const table = (x: Expr): [Expr, Expr][] => [
  [call('sin', x), negate(call('cos', x))],
  [call('cos', x), call('sin', x)],
  [call('exp', x), call('exp', x)],
  [call('sinh', x), call('cosh', x)],
  [call('cosh', x), call('sinh', x)],
  [call('tan', x), negate(call('ln', call('abs', call('cos', x))))],
  [squared(call('sec', x)), call('tan', x)],
  [over(ONE, squared(call('cos', x))), call('tan', x)],
  [squared(call('csc', x)), negate(call('cot', x))],
  [binary(call('sec', x), '*', call('tan', x)), call('sec', x)],
  [over(ONE, binary(ONE, '+', squared(x))), call('atan', x)],
  [over(ONE, binary(squared(x), '+', ONE)), call('atan', x)],
  [over(ONE, underRoot(binary(ONE, '-', squared(x)))), call('asin', x)],
];

/** The working from an integrand to the antiderivative that the proof found, with its constant. */
export function integralLesson(
  integrand: Expr,
  name: string,
  result: Expr,
  setting: Setting,
): Step[] {
  const board = new Board(integralOf(integrand, name), setting);
  integrate(board, name, 0);
  const gap = toExpression(board.valueOf(binary(board.line, '-', result)));
  // Two antiderivatives may differ by a number, which the constant then takes up.
  if (isNumber(gap, 0) || mentions(gap, symbol(name))) simplifyTo(board, result);
  const constant = symbol(symbolsOf(integrand).includes('C') ? 'K' : 'C');
  board.write(INTEGRALS.addConstant, binary(result, '+', constant));
  return board.steps;
}

function integrate(board: Board, name: string, depth: number): void {
  if (depth > MAX_DEPTH) giveUp();
  workThrough(board, 'integral', (formula) => {
    const aside = (inner: Expr, letter: string) => {
      const corner = board.aside(integralOf(inner, letter));
      integrate(corner, letter, depth + 1);
      return corner;
    };
    const isNamed =
      depth === 0 &&
      board.setting.approach === 'byParts' &&
      !board.steps.some(({ rule }) => rule.name === 'byParts');
    const techniques = isNamed
      ? [byParts, bySubstitution, byRewriting]
      : [bySubstitution, byRewriting, byParts];
    return byRule(formula, name) ?? byFirstOf(techniques, { formula, name, board, aside });
  });
}

function byRule(formula: Expr, name: string): Move | undefined {
  const x = symbol(name);
  if (!mentions(formula, x))
    return { rule: INTEGRALS.integrateConstant, after: productOfFactors([formula, x]) };
  if (isSum(formula)) {
    const terms = termsOf(formula).map(signOfTerm);
    const after = sumOfTerms(
      terms.map(({ isNegative, size }) => withSign(isNegative, integralOf(size, name))),
    );
    return { rule: INTEGRALS.integrateTerms, after };
  }
  const { fixed, varying } = parted(formula, name);
  if (!isNumber(fixed, 1))
    return {
      rule: INTEGRALS.constantOutOfIntegral,
      after: binary(fixed, '*', integralOf(writtenMonomial(varying), name)),
    };
  const degree = degreeOfPower(varying, name);
  const raised = degree && numberOf(degree)?.add(1);
  const standard = (after: Expr) => ({ rule: naming(INTEGRALS.standardIntegral, formula), after });
  if (raised?.n === 0n) return standard(call('ln', call('abs', x)));
  if (degree && raised) {
    return looksLike(formula, toThe(x, degree))
      ? { rule: INTEGRALS.integratePower, after: over(toThe(x, literal(raised)), literal(raised)) }
      : { rule: INTEGRALS.expandIntegrand, after: integralOf(toThe(x, degree), name) };
  }
  const { base, exponent } = powerOf(formula);
  if (nameOf(exponent) === name && !mentions(base, x))
    return standard(isConstantNamed(base, 'e') ? formula : over(formula, call('ln', base)));
  const [, integral] = table(x).find(([listed]) => looksLike(listed, formula)) ?? [];
  return integral && standard(integral);
}

function byFirstOf(techniques: Technique[], integrand: Integrand): Move {
  for (const technique of techniques) {
    const move = unless(['unsupported', 'undefined'], () => technique(integrand));
    if (move) return move;
  }
  return giveUp();
}
