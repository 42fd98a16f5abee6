import {
  add,
  contains,
  divide,
  type Exact,
  exact,
  type Expr,
  isConstant,
  literal,
  multiply,
  relation,
  subtract,
  toExpression,
  variable,
  variablesOf,
} from '@quaestio/math';
import type { Method } from '../../core/asked.js';
import { type Parser, table } from '../../grammar/parser.js';
import { factorPolynomial } from '../../solving/factoring.js';
import { coefficientsIn, isPolynomial, soleVariable } from '../../solving/polynomials.js';
import type { Rule } from '../../steps/step.js';
import { type Assumptions, exactly } from '../../values/evaluation.js';
import { allOf, raised, sidesOf } from '../../values/terms.js';
import { nameOfWord, type Word } from '../../words/word.js';
import { productOfFactors } from '../algebra/factors.js';
import { w } from './words.js';

const keepingSolutions = (name: string): Rule => ({ name, keeps: 'solutions' });

interface Quadratic {
  equation: Expr;
  gap: Exact;
  name: string;
  coefficients: Exact[];
}

function gapIn(equation: Expr, assumptions: Assumptions): Exact | undefined {
  const [left, right] = sidesOf(equation) ?? [];
  const isPlain = !contains(equation, ({ kind }) => kind === 'operation' || kind === 'apply');
  const gap =
    left && right && isPlain
      ? subtract(exactly(left, assumptions), exactly(right, assumptions))
      : undefined;
  return gap && isPolynomial(gap) && !isConstant(gap) ? gap : undefined;
}

/** A method for one polynomial equation, which `rewrite` brings to a form that shows its roots. */
function forPolynomial(
  word: Word,
  rule: string,
  rewrite: (found: Quadratic) => Expr | undefined,
): Method {
  return {
    wording: nameOfWord(word),
    begin({ facts: [equation, ...others] }, working, assumptions) {
      const gap = equation && others.length === 0 ? gapIn(equation, assumptions) : undefined;
      if (!equation || !gap || variablesOf(gap).length !== 1) return undefined;
      const name = soleVariable(gap);
      const after = rewrite({ equation, gap, name, coefficients: coefficientsIn(gap, name) });
      return after && [working.rewrite(equation, keepingSolutions(rule), after, assumptions)];
    },
  };
}

function asSquare({ name, coefficients: [c, b, a, ...higher] }: Quadratic): Expr | undefined {
  if (!a || !b || !c || higher.length > 0) return undefined;
  const shift = divide(b, add(a, a));
  const rest = subtract(multiply(shift, shift), divide(c, a));
  return relation(raised(toExpression(add(variable(name), shift)), 2), '=', toExpression(rest));
}

const equalToZero = (side: Expr) => relation(side, '=', literal(0));

const byElimination: Method['begin'] = ({ facts }, working, assumptions) => {
  const [first, second, ...others] = facts.map((fact) => gapIn(fact, assumptions));
  const name = first && variablesOf(first).sort().at(-1);
  if (!first || !second || !name || others.length > 0) return undefined;
  const [p, q] = [first, second].map((gap) => coefficientsIn(gap, name)[1] ?? exact(0));
  if (!p || !q || !isConstant(p) || !isConstant(q)) return undefined;
  const combined = equalToZero(toExpression(subtract(multiply(first, q), multiply(second, p))));
  return [working.rewrite(allOf(facts), keepingSolutions('eliminate'), combined, assumptions)];
};

/** The solver's own way with equations of this many. */
const asSolved = (word: Word, fits: (equations: number) => boolean): Method => ({
  wording: nameOfWord(word),
  begin: ({ facts }) =>
    fits(facts.filter(({ kind }) => kind === 'relation').length) ? [] : undefined,
});

export const solvingMethods = (): Parser<Method> =>
  table(w, {
    quadraticFormula: forPolynomial(w.quadraticFormula, 'gatherTerms', ({ gap, coefficients }) =>
      coefficients.length === 3 ? equalToZero(toExpression(gap)) : undefined,
    ),
    factoring: forPolynomial(w.factoring, 'factor', ({ gap }) =>
      equalToZero(productOfFactors(factorPolynomial(gap))),
    ),
    completingSquare: forPolynomial(w.completingSquare, 'completeSquare', asSquare),
    squareRootProperty: forPolynomial(w.squareRootProperty, 'isolateSquare', asSquare),
    elimination: { wording: nameOfWord(w.elimination), begin: byElimination },
    substitution: asSolved(w.substitution, (length) => length > 1),
    balancing: asSolved(w.balancing, (length) => length === 1),
  });
