import {
  approximateReal,
  binary,
  call,
  constant,
  type Expr,
  itemAt,
  literal,
  parseNotation,
  relation,
  substitute,
  symbol,
} from '@quaestio/math';
import { defineOperation } from '../../core/operation.js';
import { holds } from '../../core/resolve.js';
import { givesBack, quantity, smallCount } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import { allOf } from '../../values/terms.js';
import { type Scalar, truth } from '../../values/value.js';
import type { Worded } from '../../words/word.js';
import type { Shape } from './shapes.js';

const CONSTRUCTED: Worded = {
  en: 'Building the figure from points and measuring it gives the same values.',
  pt: 'Construir a figura por pontos e medi-la dá os mesmos valores.',
  es: 'Construir la figura por puntos y medirla da los mismos valores.',
};

/** Says that these measures, by their names, are those of one such figure. `pi` may be a stated value. */
export function figureWith(name: Worded, shape: Shape, measures: string[]): Expr {
  const derived = measures.filter((measure) => measure in shape.formulas);
  const names = [...shape.lengths, ...derived];
  const relations = ([pi, ...values]: Expr[]): Expr[] => {
    const letters = new Map(
      shape.lengths.map((length, index) => [
        'abc'.charAt(index),
        itemAt(values, names.indexOf(length)),
      ]),
    );
    const read = (formula: string) =>
      substitute(
        parseNotation(formula.replaceAll('π', ' p '), { isFunction: () => false }),
        new Map([...letters, ['p', pi ?? constant('pi')]]),
      );
    const equations = derived.map((measure) =>
      relation(itemAt(values, names.indexOf(measure)), '=', read(shape.formulas[measure] ?? '')),
    );
    const positives = [...letters.values()].map((length) => relation(length, '>', literal(0)));
    return [...equations, ...positives, ...(shape.conditions ?? []).map(read)];
  };
  const isFigure = defineOperation({
    name: 'figure',
    takes: [quantity, ...names.map(() => quantity)],
    solve: (all, context) => truth(holds(allOf(relations(all.map(({ plain }) => plain))), context)),
    check([pi, ...all], verdict) {
      if (!verdict.holds) return CHECKED.eachStep;
      const values = all.map(({ plain }) => approximateReal(plain).toNumber());
      const built = shape.construct(values[0] ?? 0, values[1] ?? 0, values[2] ?? 0);
      const isAsBuilt = (measure: string) => {
        const adjustment = shape.formulas[measure]?.includes('π')
          ? approximateReal(pi.plain).toNumber() / Math.PI
          : 1;
        return (
          Math.abs(
            itemAt(values, names.indexOf(measure)) / (built[measure] ?? NaN) / adjustment - 1,
          ) < 1e-5
        );
      };
      return derived.every(isAsBuilt) && CONSTRUCTED;
    },
    condition: { equations: relations },
    wording: name,
  });
  return isFigure(constant('pi'), ...names.map(symbol));
}

export const interiorAngleSum = defineOperation({
  name: 'interiorAngleSum',
  takes: [smallCount],
  solve: ([sides]): Scalar => ({
    kind: 'angle',
    plain: binary(binary(literal(sides), '-', literal(2)), '*', call('degrees', literal(180))),
  }),
  // The exterior angles make one whole turn.
  check: ([sides], { plain }, context) =>
    givesBack(
      binary(plain, '+', call('degrees', literal(360))),
      binary(literal(sides), '*', constant('pi')),
      context,
    ),
  wording: {
    en: 'the sum of the interior angles of a polygon with {0} sides',
    pt: 'a soma dos ângulos internos de um polígono de {0} lados',
    es: 'la suma de los ángulos interiores de un polígono de {0} lados',
  },
});
