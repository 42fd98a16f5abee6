import {
  binary,
  childrenOf,
  type Expr,
  itemAt,
  literal,
  parseNotation,
  rational,
  toExpression,
} from '@quaestio/math';
import { singleSolution } from '../../answers/single-value.js';
import { styleOf } from '../../answers/style.js';
import { applies, defineOperation } from '../../core/operation.js';
import type { Solution } from '../../core/solution.js';
import { scalarOfKind, valueOfKind } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import { agree, checked } from '../../values/evaluation.js';
import { at } from '../../values/terms.js';
import { scalar, type Temperature } from '../../values/value.js';
import { inNotation } from '../../words/word.js';

type Degrees = Temperature['scale'];

const TO_CELSIUS: Record<Degrees, string> = { C: 't', F: '(t - 32) * 5/9', K: 't - 273.15' };
const FROM_CELSIUS: Record<Degrees, string> = { C: 't', F: 't * 9/5 + 32', K: 't + 273.15' };

/** Where water freezes and where it boils. */
const FIXED_POINTS: Record<Degrees, [number, number]> = {
  C: [0, 10_000],
  F: [3200, 21_200],
  K: [27_315, 37_315],
};

/** How far a reading is along the way from freezing to boiling, which is the same on every scale. */
function shareOfWay({ plain, scale }: Temperature): Expr {
  const [freezing, boiling] = FIXED_POINTS[scale].map((hundredths) =>
    literal(rational(hundredths, 100)),
  );
  if (!freezing || !boiling) return plain;
  return binary(binary(plain, '-', freezing), '/', binary(boiling, '-', freezing));
}

export const temperatureIn = (scale: Degrees) =>
  defineOperation({
    name: `temperature${scale}`,
    takes: [scalarOfKind('real')],
    solve: ([{ plain }]): Temperature => ({ kind: 'temperature', plain, scale }),
    check: ([{ value }], { plain }, context) =>
      agree(plain, toExpression(value), context) && CHECKED.eachStep,
    wording: inNotation(`{0} °${scale}`),
  });

const temperature = valueOfKind('temperature');

export const convertedTo = (scale: Degrees) =>
  defineOperation({
    name: 'convertTemperature',
    takes: [temperature],
    solve([given]): Temperature {
      const through = (degrees: Expr, formula: string) =>
        at(parseNotation(formula, { decimalMark: '.' }), 't', degrees);
      return {
        kind: 'temperature',
        plain: [TO_CELSIUS[given.scale], FROM_CELSIUS[scale]].reduce(through, given.plain),
        scale,
      };
    },
    check: ([given], result, context) =>
      agree(shareOfWay(result), shareOfWay(given), context) && CHECKED.byDefinition,
    present({ plain }, context): Solution {
      const style = styleOf({ units: [], prefersDecimals: true }, context);
      const solution = singleSolution(
        { ...scalar(plain), value: checked(plain, context) },
        { style },
        context,
      );
      const reading = (candidate: Expr) =>
        applies(candidate, temperatureIn(scale)) ? itemAt(childrenOf(candidate), 0) : candidate;
      return { ...solution, judge: (candidate, role) => solution.judge(reading(candidate), role) };
    },
    wording: { en: `{0} in °${scale}`, pt: `{0} em °${scale}`, es: `{0} en °${scale}` },
  });
