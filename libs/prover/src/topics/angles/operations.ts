import { binary, call, constant, fail, literal, signOf } from '@quaestio/math';
import { defineOperation } from '../../core/operation.js';
import { givesBack, membersFor, pureNumber, scalarOfKind } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import { checked } from '../../values/evaluation.js';
import type { Scalar } from '../../values/value.js';
import type { Worded } from '../../words/word.js';

/** What an angle lacks of so many right angles. */
function lackOf(name: string, rightAngles: number, wording: Worded) {
  return defineOperation({
    name,
    takes: [scalarOfKind('angle')],
    solve([{ plain, value }], context): Scalar {
      const rest = binary(call('degrees', literal(90 * rightAngles)), '-', plain);
      const isWithin = signOf(value) > 0 && signOf(checked(rest, context)) > 0;
      return isWithin
        ? { kind: 'angle', plain: rest }
        : fail('unsupported', `the angle has no ${name}`);
    },
    check: ([angle], { plain }, context) =>
      givesBack(
        binary(plain, '+', angle.plain),
        binary(binary(literal(rightAngles), '*', constant('pi')), '/', literal(2)),
        context,
      ),
    wording,
  });
}

export const complement = lackOf('complement', 1, {
  en: 'the complement of {0}',
  pt: 'o complemento de {0}',
  es: 'el complementario de {0}',
});
export const supplement = lackOf('supplement', 2, {
  en: 'the supplement of {0}',
  pt: 'o suplemento de {0}',
  es: 'el suplementario de {0}',
});

/** `inDegrees(size, every angle of the question)`, none of which may vanish. */
export const inDegrees = defineOperation({
  name: 'angleSize',
  takes: [pureNumber, membersFor('listed')],
  solve([size, all]): Scalar {
    if (all.some(({ value }) => signOf(value) <= 0))
      fail('unsupported', 'an angle would not be positive');
    return { kind: 'angle', plain: call('degrees', size.plain) };
  },
  check: ([size], { plain }, context) =>
    givesBack(binary(plain, '*', literal(180)), binary(size.plain, '*', constant('pi')), context) &&
    CHECKED.bySubstitution,
  answer: { prefersDecimals: true },
  wording: { en: '{0}, in degrees', pt: '{0}, em graus', es: '{0}, en grados' },
});
