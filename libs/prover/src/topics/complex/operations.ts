import {
  binary,
  call,
  constant,
  type Expr,
  isComplex,
  isConstant,
  literal,
  mapChildren,
  negate,
  toExpression,
} from '@quaestio/math';
import type { Context } from '../../core/context.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { givesBack, pureNumber, scalarOfKind, type Worked } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import { agree, exactly } from '../../values/evaluation.js';
import { isConstantNamed } from '../../values/terms.js';
import { refuseKind, type Scalar, truth } from '../../values/value.js';
import { inNotation, type Worded } from '../../words/word.js';

const IMAGINARY_UNIT = constant('i');

/** The conjugate of 2 + √3 is 2 − √3, and a bar over anything else may be a mean or a segment. */
const nonReal: Taker<Worked> = (term, context) => {
  const given = scalarOfKind('complex')(term, context);
  return isComplex(given.value) ? given : refuseKind(given, 'a number that is not real');
};

const anyNumber = scalarOfKind('complex', 'real');

/** The same notation with −i for i. */
const mirrored = (plain: Expr): Expr =>
  isConstantNamed(plain, 'i') ? negate(IMAGINARY_UNIT) : mapChildren(plain, mirrored);

export const conjugateOf = defineOperation({
  name: 'conjugate',
  takes: [nonReal],
  solve: ([{ plain }]): Scalar => ({ kind: 'complex', plain: call('conj', plain) }),
  check: ([{ value }], { plain }, context) =>
    agree(plain, mirrored(toExpression(value)), context) && CHECKED.byDefinition,
  wording: { en: 'the conjugate of {0}', pt: 'o conjugado de {0}', es: 'el conjugado de {0}' },
});

function partOf(name: 're' | 'im', wording: Worded) {
  return defineOperation({
    name: name === 're' ? 'realPart' : 'imaginaryPart',
    takes: [anyNumber],
    solve: ([{ plain }]): Scalar => ({ kind: 'real', plain: call(name, plain) }),
    check([{ plain, value }], result, context) {
      const own = toExpression(exactly(result.plain, context));
      const [real, imaginary] = name === 're' ? [own, call('im', plain)] : [call('re', plain), own];
      return givesBack(
        binary(real, '+', binary(imaginary, '*', IMAGINARY_UNIT)),
        toExpression(value),
        context,
      );
    },
    wording,
  });
}

export const realPartOf = partOf('re', {
  en: 'the real part of {0}',
  pt: 'a parte real de {0}',
  es: 'la parte real de {0}',
});
export const imaginaryPartOf = partOf('im', {
  en: 'the imaginary part of {0}',
  pt: 'a parte imaginária de {0}',
  es: 'la parte imaginaria de {0}',
});

const includesReals = ({ choose }: Context) =>
  choose('"complex" may include the real numbers or not', [true, false]);

export const isComplexNumber = defineOperation({
  name: 'isComplex',
  takes: [pureNumber],
  solve: ([{ value }], context) =>
    truth(isConstant(value) ? isComplex(value) || includesReals(context) : undefined),
  check: ([{ plain }], verdict, context) =>
    (verdict.holds === undefined ||
      (!agree(call('im', plain), literal(0), context) || includesReals(context)) ===
        verdict.holds) &&
    CHECKED.numerically,
  condition: { domain: 'complex' },
  wording: { en: '{0} is complex', pt: '{0} é complexo', es: '{0} es complejo' },
});

/** A calculation whose result is to be one number of the form a + bi. */
export const asComplexNumber = defineOperation({
  name: 'asComplexNumber',
  takes: [anyNumber],
  solve([{ plain }], { asked }): Scalar {
    asked.use('domain');
    return { kind: 'complex', plain };
  },
  check: ([{ plain, value }], _, context) =>
    agree(plain, toExpression(value), context) && CHECKED.numerically,
  answer: { mayRestate: true },
  wording: inNotation('{0}'),
});
