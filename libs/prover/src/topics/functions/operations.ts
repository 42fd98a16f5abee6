import {
  agreesNumerically,
  asFraction,
  childrenOf,
  contains,
  divide,
  evaluate,
  type Expr,
  fail,
  hasAtom,
  itemAt,
  negative,
  print,
  subtract,
  symbol,
  symbolsOf,
  toExpression,
  variable,
} from '@quaestio/math';
import { binding, type Context, symbolsIn } from '../../core/context.js';
import { functionOfOne, namesFormula } from '../../core/functions.js';
import { defineOperation, operationOf, type Taker } from '../../core/operation.js';
import { anyScalar } from '../../core/resolve.js';
import { givesBack, pureNumber } from '../../core/takers.js';
import { restrictsDomain } from '../../solving/breakpoints.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { confirmsMembers } from '../../solving/possible-values.js';
import { isRealNumber } from '../../solving/realness.js';
import { regionOf } from '../../solving/region.js';
import { CHECKED } from '../../steps/checks.js';
import { checked, exactly } from '../../values/evaluation.js';
import { asInterval } from '../../values/members.js';
import { at, hasSymbol, nameOf } from '../../values/terms.js';
import { type FunctionOfOne, type NumberSet, scalar, type Scalar } from '../../values/value.js';
import type { Worded } from '../../words/word.js';
import { graphedFunction } from './graphed.js';
import { tidied, undone } from './inversion.js';

/** A name that no question can use. */
const RESULT = 'result';

/** An inverse goes by y or by f⁻¹(x), and never by f(x). */
function isFormulaName(left: Expr, [formula]: Expr[]): boolean {
  const isInverse = operationOf(left)?.name === 'inverseAt';
  return isInverse ? namesFormula(itemAt(childrenOf(left), 0), formula) : nameOf(left) === 'y';
}

const isDefinedAt = ({ plain }: FunctionOfOne) => isRealNumber(plain);

const domainBy = (takes: Taker<FunctionOfOne>) =>
  defineOperation({
    name: 'domain',
    takes: [takes],
    solve([given], context): NumberSet {
      if (context.constraints.length > 0)
        fail('unsupported', 'a domain under conditions is not covered');
      const intervals = regionOf([isDefinedAt(given)], given.variable, context);
      if (intervals.length === 0) fail('undefined', 'the formula is defined nowhere');
      return { kind: 'set', members: { kind: 'region', intervals }, unknown: given.variable };
    },
    check: ([given], { members }, context) =>
      confirmsMembers(members, given.variable, isDefinedAt(given), context),
    answer: { prefersIntervals: true },
    wording: { en: 'the domain of {0}', pt: 'o domínio de {0}', es: 'el dominio de {0}' },
  });

export const domainOfFunction = domainBy(functionOfOne);
export const domainOfGraph = domainBy(graphedFunction);

export const image = defineOperation({
  name: 'image',
  takes: [functionOfOne, pureNumber],
  solve: ([given, point]) => scalar(at(given.plain, given.variable, point.plain)),
  check: ([given, point], { plain }) =>
    agreesNumerically(given.plain, toExpression(evaluate(plain)), {
      values: new Map([[given.variable, point.plain]]),
    }) && CHECKED.numerically,
  wording: {
    en: 'the image of {1} under {0}',
    pt: 'a imagem de {1} por {0}',
    es: 'la imagen de {1} por {0}',
  },
});

/** x²/x never takes the value 0, which the formula of its inverse would not show. */
function requireNoHole(plain: Expr, name: string, inverse: Expr, context: Context): void {
  const [letter, ...others] = symbolsOf(inverse);
  if (!contains(plain, restrictsDomain) || !letter || others.length > 0) return;
  const simplest = toExpression(exactly(inverse, context));
  const domainOf = (...formulas: Expr[]) =>
    context.working
      .quietly(() =>
        regionOf(
          formulas.map((one) => isRealNumber(one)),
          letter,
          context,
        ),
      )
      .map((span) => print(asInterval(span)))
      .join();
  if (domainOf(simplest) !== domainOf(simplest, at(plain, name, simplest)))
    fail('unsupported', 'the inverse is defined on less than its formula is');
}

/** The inverse at a point: outer steps are undone, and what is left must be (ax + b)/(cx + d). */
function inverted({ plain, variable: name }: FunctionOfOne, point: Expr, context: Context): Scalar {
  const [core = plain, target] = (symbolsOf(plain).join() === name && undone(plain, point)) || [];
  const gap = asFraction(subtract(checked(core, context), variable(RESULT))).top;
  const isPlain = !contains(core, (node) => node.kind === 'call' && hasSymbol(node));
  const [rest, scale, ...higher] = isPlain ? coefficientsIn(gap, name) : [];
  if (!target || !rest || !scale || higher.length > 0)
    return fail('unsupported', 'the inverse of this function is not covered');
  const inverse = at(toExpression(negative(divide(rest, scale))), RESULT, target);
  if (hasSymbol(point)) requireNoHole(plain, name, inverse, context);
  // A root stays over all that it was taken of, as books print it.
  const hasRoot = hasAtom(
    exactly(inverse, context),
    ({ kind, variables }) => kind === 'radical' && variables.length > 0,
  );
  return { ...scalar(inverse), written: hasRoot && hasSymbol(point) ? tidied(inverse) : undefined };
}

function inverseBy(name: string, takes: Taker<FunctionOfOne>, wording: Worded) {
  const pointOf = (given: FunctionOfOne) => given.point ?? symbol(given.variable);
  return defineOperation({
    name,
    takes: [takes],
    solve: ([given], context) => inverted(given, pointOf(given), context),
    check: ([given], { plain }, context) =>
      givesBack(at(given.plain, given.variable, plain), pointOf(given), context),
    answer: { mayBeFormula: true, isNamedBy: isFormulaName },
    wording,
  });
}

export const inverseFunction = inverseBy('inverseFunction', functionOfOne, {
  en: 'the inverse of {0}',
  pt: 'a inversa de {0}',
  es: 'la inversa de {0}',
});

/** The f of `f(3)`, as a function of its parameter, with the 3 as its point. */
export const appliedFunction: Taker<FunctionOfOne> = (term, context) => {
  const [parameter, ...others] =
    (term.kind === 'apply' && context.functions.get(term.name)?.parameters) || [];
  if (term.kind !== 'apply' || !parameter || others.length > 0 || term.args.length !== 1) {
    return fail('unsupported', 'a function of one variable is needed');
  }
  const point = anyScalar(itemAt(term.args, 0), context).plain;
  const { plain } = anyScalar(
    { ...term, primes: 0, args: [symbol(parameter)] },
    binding(context, parameter),
  );
  const isTied = symbolsIn({ ...term, args: [] }, context).some((letter) => {
    const value = context.known.get(letter);
    return value !== undefined && hasSymbol(value);
  });
  if (isTied) fail('unsupported', 'a function depends on its variable through another letter');
  return { kind: 'function', variable: parameter, plain, point };
};

export const inverseAt = inverseBy('inverseAt', appliedFunction, {
  en: 'the inverse function in {0}',
  pt: 'a função inversa em {0}',
  es: 'la función inversa en {0}',
});
