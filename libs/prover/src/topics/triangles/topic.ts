import { type Expr, fail, isCall, itemAt, list, print, relation, symbol } from '@quaestio/math';
import { askValue, type Clause, inParts, wanted } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { DIRECTION_WORDS } from '../../grammar/direction-words.js';
import { direction } from '../../grammar/givens.js';
import { aLetter, anyPunctuation } from '../../grammar/notation.js';
import { either, optional, type Parser, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import {
  anyNumberOf,
  itself,
  maybe,
  perhaps,
  phrase,
  type Phrase,
  repeated,
  rule,
} from '../../grammar/rule.js';
import { type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { nameOf } from '../../values/terms.js';
import { w as angles } from '../angles/words.js';
import { w as figures } from '../figures/words.js';
import { isMeasuredIn } from '../measures/units.js';
import { capitals, type Given, givens, partName, withoutUnit } from './givens.js';
import { areaByHeron, areaBySine, partOf } from './operations.js';
import { similarTriangles } from './similarity.js';
import { type Law, solved, type Triangle } from './solving.js';
import { w } from './words.js';

/** Where a name stands in triangle ABC: a, BC and the angles A and α. */
function placeOf(name: string): [keyof Triangle, number] {
  const corner =
    name.length === 2 && /^[ABC]+$/.test(name)
      ? 'ABC'.search(new RegExp(`[^${name}]`))
      : 'abcABCαβγ'.indexOf(name);
  if (corner < 0) fail('unsupported', `${name} is no part of triangle ABC`);
  return [corner < 3 ? 'sides' : 'angles', corner % 3];
}

function askingFor(
  names: string[] | 'rest',
  stated: Given[],
  law: Law | undefined,
): Clause[] | undefined {
  if (stated.length !== 3) return undefined;
  const known: Triangle<Expr | undefined> = { sides: [], angles: [] };
  const units = new Map<string, Expr | undefined>();
  for (const [name, size] of stated) {
    const [kind, corner] = placeOf(name);
    if (known[kind][corner] || (kind === 'angles') !== isCall(size, 'degrees'))
      fail('unsupported', `what is given about ${name} is not covered`);
    const [bare, unit] = withoutUnit(size);
    if (kind === 'sides') units.set(unit ? print(unit) : '', unit);
    known[kind][corner] = bare;
  }
  const isLength = (unit: Expr | undefined) => !unit || isMeasuredIn(unit, 'm');
  if (units.size > 1 || ![...units.values()].every(isLength))
    fail('unsupported', 'the sides are not lengths in one unit');
  const triangle = solved(known);
  if (law && law !== triangle.law)
    fail('unsupported', 'the law that the question names does not apply');
  const isGreek = stated.some(([name]) => /[αβγ]/.test(name));
  const isMissing = (name: string) => !known[placeOf(name)[0]][placeOf(name)[1]];
  const sought =
    names === 'rest' ? [...(isGreek ? 'αβγ' : 'ABC'), ...'abc'].filter(isMissing) : names;
  if (!sought.every(isMissing)) fail('unsupported', 'there is nothing to work out');
  const shown = list(stated.map(([name, size]) => relation(symbol(name), '=', size)));
  const parts = sought.map((name) =>
    partOf(triangle, ...placeOf(name), [...units.values()][0])(symbol(name), shown),
  );
  const areAngles = sought.every((name) => placeOf(name)[0] === 'angles');
  return [
    ...askValue(parts.length > 1 ? inParts(...parts) : itemAt(parts, 0)),
    ...(areAngles ? [wanted({ angle: 'degrees' })] : []),
  ];
}

/** "Assume α is opposite side a, …" only says what is assumed anyway. */
function usualNames(): Phrase {
  const pair = rule([perhaps('the', angles.angle), aLetter, w.opposite, aLetter], (angle, side) => {
    const [[kind, corner], [otherKind, other]] = [placeOf(nameOf(angle)), placeOf(nameOf(side))];
    return (kind === 'angles' && otherKind === 'sides' && corner === other) || undefined;
  });
  return phrase(
    DIRECTION_WORDS.assume,
    { parse: repeated(pair, [',', 'and', phrase(',', 'and')]) },
    '.',
  );
}

/** From three sides, or from two and the angle between them. */
function areaFrom(stated: Given[]): Expr | undefined {
  const sizesOf = (kind: keyof Triangle) =>
    stated.filter(([name]) => placeOf(name)[0] === kind).map(([, size]) => size);
  const [[first, second, third], [angle]] = [sizesOf('sides'), sizesOf('angles')];
  const corners = new Set(stated.map(([name]) => placeOf(name)[1]));
  const areThree = stated.length === 3 && corners.size === 3;
  if (!areThree || !first || !second) return undefined;
  return angle ? areaBySine(first, second, angle) : third && areaByHeron(first, second, third);
}

function solvingTriangles(): Parser<Clause[]> {
  const law = table(w, { sines: 'sines', cosines: 'cosines' });
  const byLaw = rule([[common.use, common.using], 'the?', law, ',?', maybe('to')], itself);
  const isAbc = rule([capitals(3)], (name) => name === 'ABC' || undefined);
  const triangle = phrase(
    perhaps(['in', common.inA, common.suppose]),
    maybe(['a', 'the']),
    figures.triangle,
    { parse: optional(isAbc) },
  );
  const link = phrase(anyPunctuation, perhaps([common.with, common.suppose, common.whose]));
  const names = repeated(partName, [',', 'and']);
  const asked = either<string[] | 'rest'>(
    rule([request, names], itself),
    rule([w.solveIt], () => 'rest' as const),
  );
  const how = rule([anyNumberOf(rule([anyPunctuation, direction], itself))], (all) => all.flat());
  const two = rule([slots.operand, 'and', slots.operand], (b, c): Given[] => [
    ['b', b],
    ['c', c],
  ]);
  return either(
    rule(
      [triangle, link, givens, anyPunctuation, optional(byLaw), asked],
      (stated, named, sought) => askingFor(sought, stated, named),
    ),
    rule([optional(byLaw), request, names, triangle, link, givens], (named, sought, stated) =>
      askingFor(sought, stated, named),
    ),
    rule([byLaw, request, names, link, givens], (named, sought, stated) =>
      askingFor(sought, stated, named),
    ),
    rule([byLaw, w.missingSide, how, link, givens], (named, clauses, stated) => {
      const sides = [...'abc'].filter(
        (side) => !stated.some(([name]) => placeOf(name).join() === placeOf(side).join()),
      );
      return sides.length === 1 ? askingFor(sides, stated, named)?.concat(clauses) : undefined;
    }),
    rule(
      [byLaw, [w.missingSide, w.missingAngle], how, link, givens, anyPunctuation, request, names],
      (named, clauses, stated, sought) => askingFor(sought, stated, named)?.concat(clauses),
    ),
    rule(
      [
        byLaw,
        [w.missingSide, w.missingAngle],
        how,
        '.',
        perhaps(usualNames()),
        request,
        names,
        link,
        givens,
      ],
      (named, clauses, sought, stated) => askingFor(sought, stated, named)?.concat(clauses),
    ),
    rule(
      [
        perhaps(common.use, 'the?', w.heron, common.inOrderTo),
        request,
        'the',
        w.areaOf,
        { parse: optional(isAbc) },
        perhaps(w.withMeasures),
        how,
        link,
        givens,
      ],
      (clauses, stated) => {
        const area = areaFrom(stated);
        return area && [...askValue(area), ...clauses];
      },
    ),
    rule(
      [perhaps(usualNames()), w.solveIt, { parse: optional(isAbc) }, how, link, givens],
      (clauses, stated) => askingFor('rest', stated, undefined)?.concat(clauses),
    ),
    rule(
      [
        [
          phrase(w.twoSides, 'of', 'a', figures.triangle, [angles.measures, 'is']),
          phrase('a', figures.triangle, 'has', [w.side, w.twoSides], perhaps(common.measuring)),
        ],
        two,
        ',?',
        ['and', common.with],
        w.forming,
        slots.operand,
        anyPunctuation,
        request,
        'the?',
        perhaps(figures.sizeOf, 'the?'),
        w.thirdSide,
      ],
      (sides, angle) => askingFor(['a'], [...sides, ['A', angle]], undefined),
    ),
  );
}

const grammar = (): Offer[] => [slots.asking.add(solvingTriangles(), similarTriangles())];

export const trianglesTopic: Topic = { words: w, grammar };
