import { asInteger, binary, enclose, fail, literal } from '@quaestio/math';
import { defineOperation } from '../../core/operation.js';
import { smallCount } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import { checked } from '../../values/evaluation.js';
import { scalar } from '../../values/value.js';

/** The check adds the rows one by one. */
const MOST_ROWS = 10_000;

export const triangularNumber = defineOperation({
  name: 'triangularNumber',
  takes: [smallCount],
  solve([rows]) {
    if (rows < 1 || rows > MOST_ROWS) fail('unsupported', `rows run from 1 to ${MOST_ROWS}`);
    const next = enclose(binary(literal(rows), '+', literal(1)));
    return scalar(binary(binary(literal(rows), '*', next), '/', literal(2)));
  },
  check([rows], { plain }, context) {
    let dots = 0;
    for (let row = 1; row <= rows; row++) dots += row;
    return asInteger(checked(plain, context)) === BigInt(dots) && CHECKED.byCounting;
  },
  wording: {
    en: 'the triangular number at position {0}',
    pt: 'o número triangular de ordem {0}',
    es: 'el número triangular de orden {0}',
  },
});
