import {
  add,
  asTerm,
  binary,
  contains,
  divide,
  type Exact,
  exact,
  exponentOf,
  type Expr,
  fail,
  fromPolynomial,
  hasAtom,
  isBinary,
  isConstant,
  isUnity,
  isWhole,
  isZero,
  itemAt,
  literal,
  multiply,
  negative,
  signOf,
  substitute,
  subtract,
  symbol,
  symbolAtom,
  symbolsOf,
  toExpression,
  variablesOf,
} from '@quaestio/math';
import type { Context } from '../../core/context.js';
import { requireVariablesKept } from '../../core/functions.js';
import { applies, defineOperation, type Taker } from '../../core/operation.js';
import { valueOf } from '../../core/resolve.js';
import { givesBack, pureNumber, scalarOfKind, smallCount, type Worked } from '../../core/takers.js';
import {
  coefficientsIn,
  discriminantOf,
  isPolynomial,
  soleVariable,
} from '../../solving/polynomials.js';
import { isRealNumber } from '../../solving/realness.js';
import { CHECKED } from '../../steps/checks.js';
import type { Check } from '../../steps/step.js';
import { agree, checked, exactly } from '../../values/evaluation.js';
import { at, folded, raised, sidesOf } from '../../values/terms.js';
import { scalar, scalarOf, type Tuple } from '../../values/value.js';
import type { Worded } from '../../words/word.js';

/** A formula, or the left side of an equation whose right side is 0. */
export const polynomial: Taker<Worked> = (term, context) => {
  const [left, right] = sidesOf(term) ?? [];
  if (right && !isZero(valueOf(right, context)))
    fail('unsupported', 'the equation is not in standard form');
  const given = scalarOfKind('formula')(left ?? term, context);
  requireVariablesKept(left ?? term, given.value, context);
  return isConstant(given.value) ? fail('unsupported', 'a polynomial needs a variable') : given;
};

const coefficientsOf = ({ value }: Worked) => coefficientsIn(value, soleVariable(value));

/** The second route for what is read off the coefficients: by Horner's rule they give the formula back. */
function rebuilds(given: Worked, coefficients: Exact[], context: Context): Check {
  const unknown = symbol(soleVariable(given.value));
  const terms = coefficients.flatMap((part, power) =>
    isZero(part)
      ? []
      : binary(toExpression(part), '*', power === 0 ? literal(1) : raised(unknown, power)),
  );
  return givesBack(folded('+', terms), given.plain, context);
}

export const leadingCoefficient = defineOperation({
  name: 'leadingCoefficient',
  takes: [polynomial],
  solve: ([given]) => scalarOf(itemAt(coefficientsOf(given), -1)),
  check: ([given], { plain }, context) =>
    rebuilds(given, coefficientsOf(given).with(-1, exactly(plain, context)), context),
  wording: {
    en: 'the leading coefficient of {0}',
    pt: 'o coeficiente dominante de {0}',
    es: 'el coeficiente principal de {0}',
  },
});

export const degree = defineOperation({
  name: 'degree',
  takes: [polynomial],
  solve: ([given]) => scalar(literal(coefficientsOf(given).length - 1)),
  check([given], { plain }, context) {
    const kept = coefficientsOf(given).slice(0, smallCount(plain, context) + 1);
    return !isZero(itemAt(kept, -1)) && rebuilds(given, kept, context);
  },
  wording: { en: 'the degree of {0}', pt: 'o grau de {0}', es: 'el grado de {0}' },
});

export const coefficientSum = defineOperation({
  name: 'coefficientSum',
  takes: [polynomial],
  solve: ([given]) =>
    scalar(
      folded(
        '+',
        coefficientsOf(given)
          .filter((part) => !isZero(part))
          .map(toExpression)
          .reverse(),
      ),
    ),
  check: ([given], { plain }, context) =>
    agree(at(given.plain, soleVariable(given.value), literal(1)), plain, context) &&
    CHECKED.bySubstitution,
  wording: {
    en: 'the sum of the coefficients of {0}',
    pt: 'a soma dos coeficientes de {0}',
    es: 'la suma de los coeficientes de {0}',
  },
});

export const coefficientOf = defineOperation({
  name: 'coefficient',
  takes: [polynomial, pureNumber],
  solve([{ value }, power]) {
    const sought = asTerm(power.value);
    if (!sought?.coefficient.equals(1))
      return fail('unsupported', 'a coefficient belongs to a product of letters');
    const isPlain =
      isUnity(value.denominator) &&
      value.numerator.every(({ factors }) =>
        factors.every(({ atom, exponent }) => atom.kind !== 'symbol' || isWhole(exponent)),
      ) &&
      !hasAtom(value, (atom) => atom.kind !== 'symbol' && atom.variables.length > 0);
    const letters = sought.factors.length > 0 ? variablesOf(power.value) : [soleVariable(value)];
    if (!isPlain || variablesOf(value).sort().join() !== letters.toSorted().join()) {
      fail('unsupported', 'it is unclear which terms count towards the coefficient');
    }
    const like = value.numerator.filter((term) =>
      letters.every((name) =>
        exponentOf(term, symbolAtom(name)).equals(exponentOf(sought, symbolAtom(name))),
      ),
    );
    return scalarOf(divide(fromPolynomial(like), power.value));
  },
  check([given, power], { plain }, context) {
    // Take that many of the power away, and no multiple of it is left.
    const rest = subtract(given.value, multiply(exactly(plain, context), power.value));
    return (
      rest.numerator.every((term) => !isConstant(divide(fromPolynomial([term]), power.value))) &&
      CHECKED.byDefinition
    );
  },
  wording: {
    en: 'the coefficient of {1} in {0}',
    pt: 'o coeficiente de {1} em {0}',
    es: 'el coeficiente de {1} en {0}',
  },
});

export function quadratic(given: Worked): { a: Exact; b: Exact; c: Exact; name: string } {
  const [c, b, a, ...higher] = coefficientsOf(given);
  return a && b && c && higher.length === 0
    ? { a, b, c, name: soleVariable(given.value) }
    : fail('unsupported', 'it is not a quadratic');
}

const axisOf = (a: Exact, b: Exact) => toExpression(negative(divide(b, add(a, a))));

export const discriminant = defineOperation({
  name: 'discriminant',
  takes: [polynomial],
  solve([given]) {
    const { a, b, c } = quadratic(given);
    return scalar(discriminantOf(a, b, c));
  },
  check([given], { plain }, context) {
    // At its vertex a quadratic has the value −Δ/4a.
    const { a, b, name } = quadratic(given);
    return givesBack(
      folded('*', [literal(-4), toExpression(a), at(given.plain, name, axisOf(a, b))]),
      plain,
      context,
    );
  },
  wording: {
    en: 'the discriminant of {0}',
    pt: 'o discriminante de {0}',
    es: 'el discriminante de {0}',
  },
});

export const parabola: Taker<Worked> = (term, context) => {
  const given = pureNumber(term, context);
  requireVariablesKept(term, given.value, context);
  if (isConstant(given.value)) fail('notation', 'a parabola needs a variable');
  // In "x = y²" the first coordinate is the formula's value, not its variable.
  if (variablesOf(given.value).includes('y'))
    fail('unsupported', 'a sideways parabola is not covered');
  if (variablesOf(given.value).includes('n')) fail('unsupported', 'n may be meant to be whole');
  const isRestricted = context.constraints.some((fact) => !applies(fact, isRealNumber));
  return isRestricted ? fail('unsupported', 'only an unrestricted quadratic is covered') : given;
};

function vertexOf(given: Worked, context: Context): [x: Expr, y: Expr] {
  const { a, b, name } = quadratic(given);
  const x = axisOf(a, b);
  return [x, toExpression(checked(at(given.plain, name, x), context))];
}

/** Completing the square about the vertex gives the formula back. */
function isVertex(given: Worked, [x, y]: Expr[], context: Context): Check {
  const { a, name } = quadratic(given);
  if (!x || !y) return false;
  return givesBack(
    binary(binary(toExpression(a), '*', raised(binary(symbol(name), '-', x), 2)), '+', y),
    given.plain,
    context,
  );
}

export const vertex = defineOperation({
  name: 'vertex',
  takes: [parabola],
  solve: ([given], context): Tuple => ({
    kind: 'point',
    parts: vertexOf(given, context).map(scalar),
  }),
  check: ([given], { parts }, context) =>
    isVertex(
      given,
      parts.map(({ plain }) => plain),
      context,
    ),
  wording: { en: 'the vertex of {0}', pt: 'o vértice de {0}', es: 'el vértice de {0}' },
});

function extreme(name: string, opening: number, wording: Worded) {
  return defineOperation({
    name,
    takes: [parabola],
    solve: ([given], context) =>
      signOf(quadratic(given).a) === opening
        ? scalar(vertexOf(given, context)[1])
        : fail('undefined', 'the formula has no such extreme value'),
    check: ([given], { plain }, context) =>
      isVertex(given, [vertexOf(given, context)[0], plain], context),
    wording,
  });
}

export const maximumValue = extreme('maximum', -1, {
  en: 'the maximum value of {0}',
  pt: 'o valor máximo de {0}',
  es: 'el valor máximo de {0}',
});
export const minimumValue = extreme('minimum', 1, {
  en: 'the minimum value of {0}',
  pt: 'o valor mínimo de {0}',
  es: 'el valor mínimo de {0}',
});

export const coefficientOfTerm = defineOperation({
  name: 'coefficientOfTerm',
  takes: [scalarOfKind('formula')],
  solve([{ plain, value }]) {
    // Beside x, an a or a k may be the coefficient itself.
    const mayBeConstant = /[abckm].*[xyz]/.test(symbolsOf(plain).sort().join());
    if (mayBeConstant || contains(plain, (node) => isBinary(node, '+', '-')))
      fail('unsupported', 'one term with a number for its coefficient is needed');
    const term = asTerm(value);
    return term && isPolynomial(value) && term.factors.every(({ atom }) => atom.kind === 'symbol')
      ? scalarOf(exact(term.coefficient))
      : fail('unsupported', 'a monomial is needed');
  },
  check: ([given], { plain }, context) =>
    givesBack(
      plain,
      substitute(given.plain, new Map(symbolsOf(given.plain).map((name) => [name, literal(1)]))),
      context,
    ),
  hasRealLetters: true,
  wording: {
    en: 'the coefficient of {0}',
    pt: 'o coeficiente de {0}',
    es: 'el coeficiente de {0}',
  },
});
