import {
  absolute,
  approximateReal,
  binary,
  call,
  divide,
  exact,
  fail,
  floor,
  isEqual,
  multiply,
  order,
  rational,
  roundTo,
  signOf,
  subtract,
} from '@quaestio/math';
import { defineOperation } from '../../core/operation.js';
import { scalarOfKind } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import { agree, exactly } from '../../values/evaluation.js';
import { scalarOf } from '../../values/value.js';

export const nearestInteger = defineOperation({
  name: 'nearestInteger',
  takes: [scalarOfKind('real')],
  solve([{ value }]) {
    const nearest = roundTo(value, exact(1));
    const isTied = isEqual(absolute(subtract(nearest, value)), exact(rational(1, 2)));
    return isTied ? fail('unsupported', 'no one whole number is the closest') : scalarOf(nearest);
  },
  check: ([number], { plain }) =>
    approximateReal(call('abs', binary(plain, '-', number.plain))).lt(0.5) && CHECKED.byDefinition,
  wording: {
    en: 'the integer closest to {0}',
    pt: 'o inteiro mais próximo de {0}',
    es: 'el entero más cercano a {0}',
  },
});

/** "2.6 rounded to the nearest integer", inside a longer phrase such as "twice …". */
export const roundedOperand = defineOperation({
  name: 'round',
  takes: [scalarOfKind('real'), scalarOfKind('real')],
  solve([number, step]) {
    const result = roundTo(number.value, step.value);
    return isEqual(result, number.value)
      ? fail('notation', 'there is nothing to round')
      : scalarOf(result);
  },
  check: ([number, step], { plain }, context) =>
    agree(call('round', number.plain, step.plain), plain, context) && CHECKED.numerically,
  present: () => fail('notation', 'a rounding of the whole answer is read as its form'),
  wording: {
    en: '{0} to the nearest {1}',
    pt: '{0} ao múltiplo de {1} mais próximo',
    es: '{0} al múltiplo de {1} más cercano',
  },
});

/** Towards zero, to a multiple of the step. */
export const truncated = defineOperation({
  name: 'truncate',
  takes: [scalarOfKind('real'), scalarOfKind('real')],
  solve([{ value }, step]) {
    const steps = floor(divide(absolute(value), step.value));
    return scalarOf(multiply(exact(signOf(value) < 0 ? -steps : steps), step.value));
  },
  check([{ value }, step], { plain }, context) {
    const cut = subtract(absolute(value), absolute(exactly(plain, context)));
    return signOf(cut) >= 0 && order(cut, step.value) < 0 && CHECKED.byDefinition;
  },
  answer: { forms: ['decimal'], mayRestate: true },
  wording: { en: '{0}, cut off at {1}', pt: '{0}, truncado em {1}', es: '{0}, truncado a {1}' },
});
