import {
  contains,
  type Expr,
  isCall,
  isConstant,
  subtract,
  unless,
  variablesOf,
} from '@quaestio/math';
import type { Method, MethodProblem, Wanted } from '../../core/asked.js';
import { offers, operationOf } from '../../core/operation.js';
import { type Parser, table } from '../../grammar/parser.js';
import { coefficientsIn, isPolynomial } from '../../solving/polynomials.js';
import type { Approach } from '../../steps/approaches.js';
import { type Assumptions, exactly } from '../../values/evaluation.js';
import { isEquation, sidesOf } from '../../values/terms.js';
import { nameOfWord } from '../../words/word.js';
import { w } from './words.js';

type Fits = Method['fits'];

/** The degree of a polynomial equation in one unknown. */
function degreeOf(equation: Expr, assumptions: Assumptions): number | undefined {
  const [left, right] = sidesOf(equation) ?? [];
  const isPlain = !contains(equation, ({ kind }) => kind === 'operation' || kind === 'apply');
  if (!left || !right || !isPlain) return undefined;
  const gap = unless(['unsupported'], () =>
    subtract(exactly(left, assumptions), exactly(right, assumptions)),
  );
  const [name, ...others] = gap && isPolynomial(gap) && !isConstant(gap) ? variablesOf(gap) : [];
  return gap && name && others.length === 0 ? coefficientsIn(gap, name).length - 1 : undefined;
}

const ofDegree =
  (isFitting: (degree: number) => boolean): Fits =>
  ({ facts: [equation, ...others] }, assumptions) => {
    const degree = equation && others.length === 0 ? degreeOf(equation, assumptions) : undefined;
    return degree !== undefined && isFitting(degree);
  };

const isQuadratic = ofDegree((degree) => degree === 2);
const isPolynomialEquation = ofDegree((degree) => degree > 1);
const isSystem = ({ subject, facts }: MethodProblem) =>
  facts.filter(isEquation).length > 1 || operationOf(subject)?.name === 'solvedAndClassified';

const isOneRelation = ({ facts }: MethodProblem) =>
  facts.filter(({ kind }) => kind === 'relation').length === 1;

const suitsRuffini: Fits = (problem, assumptions) =>
  isPolynomialEquation(problem, assumptions) || offers(problem.subject, 'ruffini');

const suitsSubstitution: Fits = (problem) =>
  isSystem(problem) || offers(problem.subject, 'substitution');

const method = (approach: Approach & keyof typeof w, fits: Fits): Method => ({
  wording: nameOfWord(w[approach]),
  approach,
  fits,
});

/** A radicand is factored too. */
const byFactoring = method(
  'factoring',
  (problem, assumptions) =>
    ofDegree(Boolean)(problem, assumptions) ||
    (problem.facts.length === 0 &&
      contains(problem.subject, (node) => isCall(node, 'sqrt', 'root'))),
);

/** "Resuelve completando el cuadrado" names its method with no word for "using". */
export const methodsAsGerunds = (): Parser<Wanted> =>
  table(w, {
    byCompletingSquare: { method: method('completingSquare', isQuadratic) },
    byFactoring: { method: byFactoring },
  });

export const solvingMethods = (): Parser<Method> =>
  table(w, {
    quadraticFormula: method('quadraticFormula', isQuadratic),
    factoring: byFactoring,
    completingSquare: method('completingSquare', isQuadratic),
    squareRootProperty: method('squareRootProperty', isQuadratic),
    ruffini: method('ruffini', suitsRuffini),
    elimination: method('elimination', isSystem),
    substitution: method('substitution', suitsSubstitution),
    equalisation: method('equalisation', isSystem),
    gauss: method('gauss', isSystem),
    cramer: method('cramer', isSystem),
    clearingFractions: method('clearingFractions', isOneRelation),
    clearingDecimals: method('clearingDecimals', isOneRelation),
    balancing: {
      wording: nameOfWord(w.balancing),
      fits: isOneRelation,
    },
  });
