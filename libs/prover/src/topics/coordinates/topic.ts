import {
  binary,
  childrenOf,
  contains,
  enclose,
  type Expr,
  fail,
  isBinary,
  isCall,
  list,
  relation,
  symbolsOf,
} from '@quaestio/math';
import { askValue, type Clause, given, inParts } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { aLetter, aVariable, formula, relationInNotation, stop } from '../../grammar/notation.js';
import { either, optional, type Parser, shared, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { itself, maybe, perhaps, phrase, type Phrase, rule } from '../../grammar/rule.js';
import { type Instruction, type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { nameOf, sidesOf } from '../../values/terms.js';
import { notated } from '../arithmetic/nouns.js';
import { asShown, whichever } from '../features/frames.js';
import { isArrow } from '../linear-algebra/notation.js';
import { arrows } from './arrows.js';
import {
  determinantOf,
  distance,
  midpoint,
  norm,
  slopeBetween,
  slopeOfLine,
} from './operations.js';
import { w } from './words.js';

const { term } = slots;

/** Notation reads the point A(1, 2) as A times a pair. */
export function withoutPointName(expr: Expr): Expr {
  // P(1, 2) and C(1, 2) are read as if they counted selections.
  if (expr.kind === 'apply' && /^[CP]$/.test(expr.name) && expr.args.length > 1)
    return list(expr.args, '()');
  const [name, coordinates] = isBinary(expr, '*') ? childrenOf(expr) : [];
  return name && coordinates?.kind === 'list' && /^[A-Z]$/.test(nameOf(name)) ? coordinates : expr;
}

const isPoint = (expr: Expr) => expr.kind === 'list' || /^[A-Z]$/.test(nameOf(expr));

function twoPoints(): Parser<[Expr, Expr]> {
  const point = rule([term], withoutPointName);
  const both = (a: Expr, b: Expr): [Expr, Expr] | undefined =>
    isPoint(a) && isPoint(b) ? [a, b] : undefined;
  return rule(
    [[maybe('the'), phrase('the?', 'following?', w.points, ':?')], point, ['and', ','], point],
    both,
  );
}

/** The slope as the rise over the run, which is an equation in the one letter. */
function withMissingCoordinate(
  ends: [Expr, Expr],
  slope: Expr,
  letter: Expr,
): Clause[] | undefined {
  const [x, y, p, q] = ends.flatMap((end) =>
    isArrow(end) && childrenOf(end).length === 2 ? childrenOf(end) : [],
  );
  if (!x || !y || !p || !q || symbolsOf(...ends, slope).join() !== nameOf(letter)) return undefined;
  const gap = (to: Expr, from: Expr) => enclose(binary(to, '-', enclose(from)));
  return [given(relation(binary(gap(q, y), '/', gap(p, x)), '=', slope)), ...askValue(letter)];
}

function grammar(): Offer[] {
  const points = shared(twoPoints);
  const theLine = phrase('of', 'the?', w.line);
  const byFormula: Phrase = {
    parse: optional(phrase(common.use, 'the', w.formula, common.inOrderTo).parse),
  };
  const letterAsked = rule([request, maybe('the', 'values', 'of'), aVariable], itself);
  const itsName = perhaps({ parse: aLetter });
  const ofPair = either<(a: Expr, b: Expr) => Expr>(
    rule([common.distanceBetween], () => distance),
    rule([w.midpoint, ['of', common.between]], () => midpoint),
    rule([w.slope, theLine, [w.passingThrough, common.between]], () => slopeBetween),
  );
  return [
    ...arrows(),
    slots.wideFunction.add(table(w, { determinant: notated('det') })),
    slots.noun.add(
      rule([common.distanceBetween, points], ([a, b]) => distance(a, b)),
      rule([w.midpoint, [maybe('of'), common.between], points], ([a, b]) => midpoint(a, b)),
      rule(
        [[w.slope, phrase(w.slope, theLine)], [w.passingThrough, common.between], points],
        ([a, b]) => slopeBetween(a, b),
      ),
      rule([w.slope, ['of', theLine], relationInNotation], slopeOfLine),
    ),
    slots.asking.add(
      rule([common.suppose, points, w.withSlope, formula, ',', letterAsked], withMissingCoordinate),
      rule(
        [
          letterAsked,
          common.suchThat,
          'the',
          w.line,
          w.passingThrough,
          points,
          w.hasSlope,
          formula,
        ],
        (letter, ends, slope) => withMissingCoordinate(ends, slope, letter),
      ),
      rule(
        [
          request,
          'the',
          w.distance,
          itsName,
          common.between,
          'the',
          w.points,
          'and',
          'the',
          w.midpoint,
          itsName,
          w.ofTheirSegment,
          stop,
          points,
        ],
        ([a, b]) => askValue(inParts(distance(a, b), midpoint(a, b))),
      ),
      rule(
        [byFormula, request, 'the', ofPair, whichever, w.pairOfPoints, asShown, stop, points],
        (of, [a, b]) => askValue(of(a, b)),
      ),
    ),
    slots.instruction.add(
      rule(
        [request, 'the', w.slope, 'of', ['this', 'each'], 'following?', w.line],
        (): Instruction => (item) => sidesOf(item) && askValue(slopeOfLine(item)),
      ),
    ),
  ];
}

function readArrays(node: Expr): Expr | undefined {
  const [operand, ...others] = childrenOf(node);
  if (!operand || others.length > 0) return undefined;
  if (isCall(node, 'abs') && contains(operand, (part) => isCall(part, 'binomial'))) {
    fail('unsupported', 'two numbers in tall brackets may be a vector or a binomial coefficient');
  }
  if (isCall(node, 'det')) return determinantOf(operand);
  return isCall(node, 'abs') && operand.kind === 'list' ? norm(operand) : undefined;
}

export const coordinatesTopic: Topic = { words: w, grammar, notation: [readArrays] };
