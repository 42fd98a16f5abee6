// The function whose graph is another's, moved.

import { estimate, isZero, literal, print, subtract, toExpression, variable } from '@quaestio/math';
import { signedSum } from '../../answers/as-written.js';
import { askValue, type Clause } from '../../core/clause.js';
import { defineOperation } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import { relationInNotation } from '../../grammar/notation.js';
import { count } from '../../grammar/numbers.js';
import { either, type Parser, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { repeated, rule } from '../../grammar/rule.js';
import { CHECKED } from '../../steps/checks.js';
import { at } from '../../values/terms.js';
import { scalar } from '../../values/value.js';
import { real } from '../lines/plane.js';
import { graphedFunction } from './graphed.js';
import { SAMPLE_POINTS } from './shape.js';
import { w } from './words.js';

const shiftedGraph = defineOperation({
  name: 'shiftedGraph',
  takes: [graphedFunction, real, real],
  solve([{ plain, variable: name }, right, up]) {
    const moved = at(plain, name, toExpression(subtract(variable(name), right.value)));
    const shown = signedSum([moved, ...(isZero(up.value) ? [] : [toExpression(up.value)])]);
    return { ...scalar(shown), written: shown };
  },
  // Each point of the first graph, moved, lies on the second.
  check([{ plain, variable: name }, right, up], result) {
    const points = SAMPLE_POINTS.map((x) => [x, estimate(plain, { [name]: x })] as const).filter(
      ([x, y]) => Math.abs(x) + Math.abs(y) < 1e3,
    );
    const isMoved = ([x, y]: readonly [number, number]) =>
      Math.abs(
        estimate(result.plain, { [name]: x + estimate(right.plain) }) - y - estimate(up.plain),
      ) < 1e-5;
    return points.length > 0 && points.every(isMoved) && CHECKED.byDefinition;
  },
  answer: { mayBeFormula: true, isNamedBy: (left) => /^(?:y|g\(x\))$/.test(print(left)) },
  wording: {
    en: '{0}, moved by ({1}, {2})',
    pt: '{0}, deslocado de ({1}; {2})',
    es: '{0}, desplazada ({1}; {2})',
  },
});

export function shiftQuestion(): Parser<Clause[]> {
  const way = table(w, { toRight: [0, 1], toLeft: [0, -1], up: [1, 1], down: [1, -1] });
  const move = either(
    rule([count, w.units, way], (size, [axis, sign]) => ({ axis, size: size * sign })),
    rule([way, count, w.units], ([axis, sign], size) => ({ axis, size: size * sign })),
  );
  return rule(
    [
      [request, common.write],
      ['the', 'a'],
      w.formulaOfMoved,
      relationInNotation,
      w.isShifted,
      repeated(move, ',?', 'and'),
    ],
    (shown, moves) => {
      const along = (axis: number) =>
        literal(moves.reduce((sum, one) => sum + (one.axis === axis ? one.size : 0), 0));
      return askValue(shiftedGraph(shown, along(0), along(1)));
    },
  );
}
