import {
  absolute,
  approximateReal,
  binary,
  call,
  exact,
  fail,
  isEqual,
  rational,
  roundTo,
  subtract,
} from '@quaestio/math';
import { defineOperation } from '../../core/operation.js';
import { scalarOfKind } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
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
