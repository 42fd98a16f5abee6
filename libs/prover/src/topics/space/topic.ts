import { isCall } from '@quaestio/math';
import { askValue } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { formula, relationInNotation } from '../../grammar/notation.js';
import { either } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { aSign, itself, maybe, perhaps, phrase, rule } from '../../grammar/rule.js';
import { type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { sidesOf } from '../../values/terms.js';
import { applying, listJoint } from '../features/frames.js';
import { isArrow } from '../linear-algebra/notation.js';
import { shownPoint } from '../lines/equation-questions.js';
import { w as linesWords } from '../lines/words.js';
import { parametricAlong, parametricThrough } from './lines.js';
import {
  centreAndRadius,
  distanceToPlane,
  parallelPlane,
  planeThrough,
  planeWithNormal,
} from './operations.js';
import { w } from './words.js';

function grammar(): Offer[] {
  const namedTriple = rule([relationInNotation], (stated) => {
    const [name, value] = sidesOf(stated) ?? [];
    return name && value && isArrow(value) && (name.kind === 'symbol' || isCall(name, 'vector'))
      ? value
      : undefined;
  });
  const point = either(
    shownPoint,
    rule([perhaps('the', [linesWords.point, linesWords.points]), namedTriple], itself),
  );
  const vector = either(
    rule([formula], (shown) => (isArrow(shown) ? shown : undefined)),
    namedTriple,
  );
  const name = perhaps(aSign(/^π$/), [':', aSign(/^≡$/)]);
  const plane = rule(['the?', w.plane, maybe('of', 'equation'), name, relationInNotation], itself);
  const through = phrase(
    [request, common.write],
    ['the', 'a'],
    w.equationOf,
    maybe(['the', 'a']),
    w.plane,
    [linesWords.through, w.containing],
  );
  const line = phrase(
    [request, common.write],
    'the?',
    w.parametric,
    maybe(['the', 'a']),
    linesWords.line,
    linesWords.through,
  );
  const directed = [phrase([common.with, 'has'], 'a?', linesWords.direction), w.along] as const;
  return [
    slots.asking.add(
      rule([line, point, listJoint(), point], (from, to) => askValue(parametricThrough(from, to))),
      rule([line, point, ',?', 'and?', directed, vector], (from, way) =>
        askValue(parametricAlong(from, way)),
      ),
      rule([through, point, ',?', 'and?', w.normal, vector], (at, normal) =>
        askValue(planeWithNormal(at, normal)),
      ),
      rule([through, point, ',?', 'and?', w.parallel, plane], (at, other) =>
        askValue(parallelPlane(at, other)),
      ),
      rule([through, point, ',', point, listJoint(), point], (a, b, c) =>
        askValue(planeThrough(a, b, c)),
      ),
      rule(
        [
          request,
          'the',
          linesWords.distance,
          [common.from, common.between],
          point,
          ['to', 'and'],
          plane,
        ],
        (from, to) => askValue(distanceToPlane(from, to)),
      ),
      rule(
        [
          request,
          'the',
          w.centreAndRadius,
          'of',
          'the?',
          w.sphere,
          maybe('of', 'equation'),
          relationInNotation,
        ],
        applying(centreAndRadius),
      ),
    ),
  ];
}

export const spaceTopic: Topic = { words: w, grammar };
