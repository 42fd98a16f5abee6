import { approximateReal, asInteger, binary, fail, isConstant, signOf } from '@quaestio/math';
import { defineOperation } from '../../core/operation.js';
import { membersFor, quantity } from '../../core/takers.js';
import { scalar } from '../../values/value.js';
import { inNotation, type Worded } from '../../words/word.js';

const POSSIBLE: Worded = {
  en: 'The answer depends on every number of the story, no amount is negative, and whole things stay whole.',
  pt: 'A resposta depende de todos os números do problema, nenhuma quantidade é negativa, e o que é inteiro fica inteiro.',
  es: 'La respuesta depende de todos los números del problema, ninguna cantidad es negativa, y lo entero sigue entero.',
};

/** `storyAnswer(value, its unit or 1, the counts in the story, its other amounts)`. */
export const storyAnswer = defineOperation({
  name: 'storyAnswer',
  takes: [quantity, quantity, membersFor('listed'), membersFor('listed')],
  solve([sought, unit, counts, amounts]) {
    const all = [...counts, ...amounts].map(({ value }) => value);
    if (!all.every(isConstant)) fail('unsupported', 'the story does not determine the answer');
    if (all.some((value) => signOf(value) < 0))
      fail('unsupported', 'the story makes an amount negative');
    if (counts.some(({ value }) => asInteger(value) === undefined)) {
      fail('unsupported', 'the story makes a count that is not whole');
    }
    return scalar(unit.kind === 'real' ? sought.plain : binary(sought.plain, '*', unit.plain));
  },
  check: ([, , counts, amounts]) =>
    [...counts, ...amounts].every(({ plain }) => approximateReal(plain).toNumber() > -1e-30) &&
    POSSIBLE,
  answer: { prefersDecimals: true },
  wording: inNotation('{0}'),
});
