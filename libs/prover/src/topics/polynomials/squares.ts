// Quadratics that are built, or rewritten about their vertex.

import {
  add,
  asRational,
  binary,
  childrenOf,
  contains,
  divide,
  type Exact,
  exact,
  type Expr,
  fail,
  hasForm,
  isBinary,
  isConstant,
  isEqual,
  isNegative,
  isZero,
  itemAt,
  literal,
  multiply,
  nodesOf,
  print,
  productOf,
  relation,
  signedContent,
  squareRoot,
  subtract,
  symbolsOf,
  toExpression,
  variable,
} from '@quaestio/math';
import { signedSum, withCoefficient } from '../../answers/as-written.js';
import { alternativesOf, withoutName } from '../../answers/candidates.js';
import { isFinished } from '../../answers/finished.js';
import { shapedSolution } from '../../answers/shaped.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { resolveGap } from '../../core/resolve.js';
import { givesBack, scalarOfKind } from '../../core/takers.js';
import { restrictsDomain } from '../../solving/breakpoints.js';
import { factorPolynomial } from '../../solving/factoring.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import { agree, checked, exactly } from '../../values/evaluation.js';
import { at, nameOf, operandsOf, raised, sidesOf } from '../../values/terms.js';
import { scalar, type Written } from '../../values/value.js';
import { parabola, polynomial, quadratic } from './operations.js';

const shifted = (name: string, shift: Exact) => raised(toExpression(add(variable(name), shift)), 2);

const isSquaredSum = (node: Expr) =>
  isBinary(node, '^') &&
  print(itemAt(childrenOf(node), 1)) === '2' &&
  isBinary(itemAt(childrenOf(node), 0), '+', '-');

/** x² + 6x made into (x + 3)², by adding what it lacks. */
export const madeSquare = defineOperation({
  name: 'completeTheSquare',
  takes: [polynomial],
  solve([given]) {
    const { a, b, c, name } = quadratic(given);
    return isEqual(a, exact(1)) && isZero(c) && !isZero(b)
      ? scalar(shifted(name, divide(b, exact(2))))
      : fail('unsupported', 'only x² + bx lacks just its constant');
  },
  check([given], { plain }, context) {
    const added = at(plain, quadratic(given).name, literal(0));
    return givesBack(binary(plain, '-', added), given.plain, context);
  },
  present: ({ plain }, context) => shapedSolution(plain, isSquaredSum, context),
  wording: {
    en: 'the square that starts with {0}',
    pt: 'o quadrado que começa com {0}',
    es: 'el cuadrado que empieza por {0}',
  },
});

/** a(x − h)² + k. */
export const inVertexForm = defineOperation({
  name: 'vertexForm',
  takes: [parabola],
  solve([given]) {
    const { a, b, c, name } = quadratic(given);
    if (isZero(b)) fail('unsupported', 'there is nothing to work out');
    const shift = divide(b, add(a, a));
    const rest = subtract(c, multiply(a, multiply(shift, shift)));
    return scalar(
      signedSum([
        withCoefficient(a, shifted(name, shift)),
        ...(isZero(rest) ? [] : [toExpression(rest)]),
      ]),
    );
  },
  check: ([given], { plain }, context) => givesBack(plain, given.plain, context),
  present({ plain }, context) {
    const hasOneSquare = (candidate: Expr) =>
      nodesOf(candidate).filter(({ kind }) => kind === 'symbol').length === 1 &&
      contains(candidate, isSquaredSum) &&
      operandsOf(candidate, '+', '-').length === operandsOf(plain, '+', '-').length;
    const solution = shapedSolution(
      plain,
      (candidate) => hasOneSquare(candidate) && hasForm(candidate, 'worked'),
      context,
    );
    const isName = (left: Expr) => left.kind === 'apply' || nameOf(left) === 'y';
    return {
      ...solution,
      judge: (candidate, role) => solution.judge(withoutName(candidate, isName), role),
    };
  },
  wording: {
    en: '{0}, in vertex form',
    pt: '{0}, na forma canônica',
    es: '{0}, en forma canónica',
  },
});

const twoRoots: Taker<Exact[]> = (term, context) => {
  const roots = alternativesOf(term).map(
    (root) => scalarOfKind('real', 'complex')(root, context).value,
  );
  return roots.length === 2 ? roots : fail('unsupported', 'a quadratic has two roots');
};

/** The equation with the least whole coefficients. Any multiple of it answers too. */
export const quadraticWithRoots = defineOperation({
  name: 'quadraticWithRoots',
  takes: [twoRoots],
  solve([roots]): Written {
    const product = productOf(roots.map((root) => subtract(variable('x'), root)));
    if (!coefficientsIn(product, 'x').every(asRational))
      fail('unsupported', 'its coefficients are not rational');
    const whole = divide(product, exact(signedContent(product.numerator).abs()));
    return { kind: 'written', shown: relation(toExpression(whole), '=', literal(0)) };
  },
  check([roots], { shown }, context) {
    const left = itemAt(childrenOf(shown), 0);
    const isRoot = (root: Exact) => agree(at(left, 'x', toExpression(root)), literal(0), context);
    return roots.every(isRoot) && CHECKED.bySubstitution;
  },
  present: ({ shown }, context) => ({
    text: (mark) => print(shown, mark),
    judge(candidate) {
      const [left, right] = sidesOf(candidate) ?? [];
      if (
        !left ||
        !right ||
        symbolsOf(candidate).join() !== 'x' ||
        contains(candidate, restrictsDomain)
      )
        return 'unread';
      const offered = checked(resolveGap(left, right, context), context);
      const ratio = divide(offered, exactly(itemAt(childrenOf(shown), 0), context));
      return isConstant(ratio) && !isZero(ratio) ? 'match' : 'mismatch';
    },
  }),
  wording: {
    en: 'a quadratic equation with the roots {0}',
    pt: 'uma equação do 2º grau com as raízes {0}',
    es: 'una ecuación de segundo grado con las raíces {0}',
  },
});

export const asSquareOfBinomial = defineOperation({
  name: 'asSquareOfBinomial',
  takes: [scalarOfKind('formula')],
  solve([{ value }]) {
    const { content, factors } = factorPolynomial(value);
    const [first, second, ...others] = factors;
    const scale = isNegative(content) ? undefined : asRational(squareRoot(exact(content)));
    return first?.numerator.length === 2 &&
      second &&
      scale &&
      others.length === 0 &&
      isEqual(first, second)
      ? scalar(raised(toExpression(multiply(exact(scale), first)), 2))
      : fail('unsupported', 'it is not the square of a binomial');
  },
  check: ([given], { plain }, context) => agree(plain, given.plain, context) && CHECKED.product,
  present: ({ plain }, context) =>
    shapedSolution(
      plain,
      (candidate) => isBinary(candidate, '^') && childrenOf(candidate).every(isFinished),
      context,
    ),
  hasRealLetters: true,
  wording: { en: '{0}, as a square', pt: '{0}, como quadrado', es: '{0}, como cuadrado' },
});
