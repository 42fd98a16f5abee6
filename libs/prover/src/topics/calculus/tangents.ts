// Tangent and normal lines, to the graph of a function or to a curve in x and y.

import {
  add,
  approximateReal,
  binary,
  childrenOf,
  divide,
  exact,
  type Exact,
  type Expr,
  fail,
  isEqual,
  isZero,
  itemAt,
  multiply,
  negative,
  rational,
  substitute,
  subtract,
  symbol,
  symbolsOf,
  toExpression,
  variable,
} from '@quaestio/math';
import { defineWritten, named, requireNoGivens } from '../../answers/as-written.js';
import { askValue } from '../../core/clause.js';
import type { Context } from '../../core/context.js';
import { defineOperation } from '../../core/operation.js';
import { unevaluated } from '../../core/takers.js';
import { common } from '../../grammar/common-words.js';
import {
  anyPunctuation,
  asFormula,
  formula,
  relationInNotation,
  stop,
} from '../../grammar/notation.js';
import { either, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { itself, perhaps, phrase, rule } from '../../grammar/rule.js';
import { type Offer, slots } from '../../grammar/slots.js';
import { CHECKED } from '../../steps/checks.js';
import type { Check } from '../../steps/step.js';
import { checked, exactly } from '../../values/evaluation.js';
import { at, nameOf, sidesOf } from '../../values/terms.js';
import { scalarOf } from '../../values/value.js';
import { inEachLanguage, nameOfWord, type Word } from '../../words/word.js';
import { asShown, shownThing, whichever } from '../features/frames.js';
import { graphedFunction } from '../functions/graphed.js';
import { isArrow } from '../linear-algebra/notation.js';
import { real } from '../lines/plane.js';
import { slopeOf } from './slopes.js';
import { w } from './words.js';

/** A point of a curve, and a direction across the curve there. */
interface Contact {
  point: [Exact, Exact];
  across: [Exact, Exact];
  names: [string, string];
  /** It is zero on the curve. */
  gap: Expr;
}

function onGraph(shown: Expr, where: Expr, context: Context): Contact {
  const { plain, variable: name } = graphedFunction(shown, context);
  const height = nameOf(sidesOf(shown)?.[0] ?? symbol('y')) || 'y';
  const [letter, stated = where] = sidesOf(where) ?? [];
  const [abscissa = stated, ordinate, ...others] = isArrow(where) ? childrenOf(where) : [];
  if (others.length > 0 || name === height || (letter && nameOf(letter) !== name))
    fail('unsupported', 'a point of the graph is needed');
  const there = (formula: Expr) => checked(at(formula, name, abscissa), context);
  const point: Contact['point'] = [real(abscissa, context).value, there(plain)];
  if (ordinate && !isEqual(real(ordinate, context).value, point[1]))
    fail('undefined', 'the point is not on the graph');
  const slope = there(toExpression(slopeOf(exactly(plain, context), name, context)));
  return {
    point,
    across: [negative(slope), exact(1)],
    names: [name, height],
    gap: binary(symbol(height), '-', plain),
  };
}

function onCurve(curve: Expr, where: Expr, context: Context): Contact {
  const [left, right] = sidesOf(curve) ?? [];
  const [x, y, ...others] = isArrow(where) ? childrenOf(where) : [];
  if (!left || !right || !x || !y || others.length > 0 || symbolsOf(curve).sort().join() !== 'x,y')
    return fail('unsupported', 'a curve in x and y is needed, with a point of it');
  const gap = binary(left, '-', right);
  const there = (formula: Expr) => checked(at(at(formula, 'x', x), 'y', y), context);
  if (!isZero(there(gap))) fail('undefined', 'the point is not on the curve');
  const along = (name: string) =>
    there(toExpression(slopeOf(exactly(gap, context), name, context)));
  const across: Contact['across'] = [along('x'), along('y')];
  if (across.every(isZero)) fail('unsupported', 'the curve may have no single tangent there');
  return {
    point: [real(x, context).value, real(y, context).value],
    across,
    names: ['x', 'y'],
    gap,
  };
}

const contactOf = (shown: Expr, where: Expr, context: Context): Contact =>
  asFormula(shown) ? onGraph(shown, where, context) : onCurve(shown, where, context);

/** On both sides, the curve parts from its tangent more slowly than the distance grows. */
function touches({ point: [x, y], across: [a, b], names, gap }: Contact): Check {
  const isClose = (step: Exact) => {
    const moved = [add(x, multiply(step, b)), subtract(y, multiply(step, a))].map(toExpression);
    const there = substitute(gap, new Map(names.map((name, axis) => [name, itemAt(moved, axis)])));
    return approximateReal(there).abs().lt('1e-22');
  };
  return (
    [1n, -1n].every((side) => isClose(exact(rational(side, 10n ** 15n)))) && CHECKED.byDefinition
  );
}

function lineThrough(
  { point: [x, y], names: [name, height] }: Contact,
  [a, b]: Contact['across'],
): Expr {
  if (isZero(b)) return named(name, toExpression(x));
  return named(
    height,
    toExpression(subtract(y, multiply(divide(a, b), subtract(variable(name), x)))),
  );
}

const lineAcross = (word: Word, direction: (across: Contact['across']) => Contact['across']) =>
  defineWritten({
    name: word.name,
    takes: [unevaluated, unevaluated],
    solve: ([shown, where], context) => contactOf(shown, where, context),
    check: (_, contact) => touches(contact),
    write: (contact) => lineThrough(contact, direction(contact.across)),
    wording: inEachLanguage((language) => `${nameOfWord(word)[language]} ({0}; {1})`),
  });

const tangentSlope = defineOperation({
  name: 'tangentSlope',
  takes: [unevaluated, unevaluated],
  solve([shown, where], context) {
    requireNoGivens(context);
    const contact = contactOf(shown, where, context);
    return { ...scalarOf(negative(divide(...contact.across))), contact };
  },
  check: (_, { contact }) => touches(contact),
  wording: {
    en: 'the slope of {0} at {1}',
    pt: 'a inclinação de {0} em {1}',
    es: 'la pendiente de {0} en {1}',
  },
});

const tangentLine = lineAcross(w.tangentLine, itself);
const normalLine = lineAcross(w.normalLine, ([a, b]) => [b, negative(a)]);

export function questionsOnTangents(): Offer[] {
  const line = table(w, { tangentLine, normalLine });
  const sought = either(
    rule([perhaps(w.equationOf, 'the?'), line, 'to'], itself),
    rule([w.slopeOf, 'the?', w.tangentLine, 'to'], () => tangentSlope),
    rule([w.slopeOf, 'the', w.curve], () => tangentSlope),
  );
  const owner = phrase(perhaps('the?', w.curve), perhaps(whichever, w.aFunction, asShown));
  const place = either(
    rule([w.atPoint, either(formula, relationInNotation)], itself),
    rule([w.atAbscissa, either(formula, relationInNotation)], (where) =>
      where.kind === 'list' ? undefined : where,
    ),
  );
  const opening = rule([[request, common.write], ['the', 'a'], sought, owner], itself);
  return [
    slots.asking.add(
      rule([opening, shownThing, ',?', place], (find, shown, where) =>
        askValue(find(shown, where)),
      ),
      rule(
        [
          opening,
          w.atGivenPoint,
          stop,
          relationInNotation,
          anyPunctuation,
          either(formula, relationInNotation),
        ],
        (find, shown, where) => askValue(find(shown, where)),
      ),
    ),
  ];
}
