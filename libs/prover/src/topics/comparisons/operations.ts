import {
  approximateReal,
  asRational,
  type Atom,
  atomsIn,
  binary,
  type Comparator,
  type Exact,
  type Expr,
  fail,
  isComplex,
  isConstant,
  literal,
  order,
  signedNumerator,
} from '@quaestio/math';
import type { Context } from '../../core/context.js';
import { defineOperation } from '../../core/operation.js';
import { holds, valueOf } from '../../core/resolve.js';
import { quantity, scalarOfKind } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import { agree } from '../../values/evaluation.js';
import { truth } from '../../values/value.js';
import type { Worded } from '../../words/word.js';

const ENDS = '"between" may include its ends or not';

function withinEnds([subject, ...ends]: Expr[], context: Context): Expr {
  const [low, high] = ends.toSorted((a, b) => order(valueOf(a, context), valueOf(b, context)));
  const comparator = context.choose<Comparator>(ENDS, ['<', '≤']);
  const operands = [low, subject, high].filter((one) => one !== undefined);
  return { kind: 'relation', comparators: [comparator, comparator], operands };
}

export const isBetween = defineOperation({
  name: 'between',
  takes: [quantity, quantity, quantity],
  solve: (all, context) =>
    truth(
      holds(
        withinEnds(
          all.map(({ plain }) => plain),
          context,
        ),
        context,
      ),
    ),
  check([subject, a, b], verdict, { choose }) {
    if (verdict.holds === undefined || isComplex(subject.value)) return CHECKED.eachStep;
    // Between two ends, the distances to them have opposite signs.
    const side = approximateReal(
      binary(binary(subject.plain, '-', a.plain), '*', binary(subject.plain, '-', b.plain)),
    );
    const isInside = side.isZero()
      ? choose<Comparator>(ENDS, ['<', '≤']) === '≤'
      : side.isNegative();
    return isInside === verdict.holds && CHECKED.numerically;
  },
  condition: { asComparison: withinEnds },
  wording: {
    en: '{0} is between {1} and {2}',
    pt: '{0} está entre {1} e {2}',
    es: '{0} está entre {1} y {2}',
  },
});

/** Only where irrationality is certain: for roots of primes, or for π or a power of e alone. */
function hasRationalValue(value: Exact): boolean {
  if (asRational(value)) return true;
  const isOfRational = ({ argument }: Atom) =>
    argument !== undefined && asRational(argument) !== undefined;
  const [other, ...more] = atomsIn(value).filter(
    (atom) => atom.kind !== 'imaginary' && !(atom.kind === 'radical' && isOfRational(atom)),
  );
  const isTranscendental = other?.kind === 'pi' || (other?.kind === 'exp' && isOfRational(other));
  const isCertain =
    value.denominator.length === 1 && more.length === 0 && (!other || isTranscendental);
  return isCertain ? false : fail('unsupported', 'whether this value is rational is not known');
}

function rationality(name: string, isRational: boolean, wording: Worded) {
  return defineOperation({
    name,
    takes: [scalarOfKind('real', 'formula', 'complex', 'percentage')],
    solve: ([{ value }]) =>
      truth(
        isConstant(value) ? !isComplex(value) && hasRationalValue(value) === isRational : undefined,
      ),
    check([{ plain, value }], verdict, context) {
      if (verdict.holds === undefined || isComplex(value)) return CHECKED.eachStep;
      const fraction = asRational(value);
      if (fraction)
        return (
          agree(
            binary(plain, '*', literal(fraction.d)),
            literal(signedNumerator(fraction)),
            context,
          ) && CHECKED.numerically
        );
      // No fraction with a denominator of up to ten digits comes as close as a rational's own does.
      const estimate = approximateReal(plain);
      const [top, bottom] = estimate.toFraction(1e10);
      return (
        top !== undefined &&
        bottom !== undefined &&
        estimate.minus(top.div(bottom)).abs().gt('1e-30') &&
        CHECKED.numerically
      );
    },
    wording,
  });
}

export const isRationalNumber = rationality('isRational', true, {
  en: '{0} is rational',
  pt: '{0} é racional',
  es: '{0} es racional',
});
export const isIrrationalNumber = rationality('isIrrational', false, {
  en: '{0} is irrational',
  pt: '{0} é irracional',
  es: '{0} es irracional',
});
