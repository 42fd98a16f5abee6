import { list, literal } from '@quaestio/math';
import { named } from '../../answers/as-written.js';
import { askValue } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { aLetter, formula, relationInNotation } from '../../grammar/notation.js';
import { ordinal } from '../../grammar/numbers.js';
import { either, optional, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { itself, maybe, perhaps, phrase, rule } from '../../grammar/rule.js';
import { type Offer, slots } from '../../grammar/slots.js';
import { nameOf } from '../../values/terms.js';
import {
  arcLength,
  areaBetween,
  areaUnder,
  averageValue,
  meanValuePoints,
  revolvedVolume,
  taylorPolynomial,
} from './applications.js';
import { closedInterval, endsOfInterval } from './bounds.js';
import { w } from './words.js';

export function questionsOnApplications(): Offer[] {
  const one = rule(
    [perhaps('the?', [w.curve, w.aFunction]), ':?', either(formula, relationInNotation)],
    itself,
  );
  const side = either(
    one,
    rule(['the?', w.xAxis], () => named('y', literal(0))),
  );
  const degree = rule([w.ofDegree, formula], itself);
  const centre = rule([w.centredAt, either(formula, relationInNotation)], itself);
  const owner = rule([['of', w.forFunction], one], itself);
  const sought = either(
    rule(
      [table(w, { averageValue, arcLength, areaUnder }), one, ',?', endsOfInterval],
      (measure, shown, ends) => measure(shown, ...ends),
    ),
    rule(
      [
        w.areaBetween,
        perhaps('the?', w.curves),
        ':?',
        side,
        ['and', ','],
        side,
        optional(rule([',?', endsOfInterval], itself)),
      ],
      (first, second, ends) => areaBetween(first, second, list(ends ?? [])),
    ),
    rule(
      [
        w.revolvedVolume,
        perhaps('the?', w.regionUnder),
        one,
        ',?',
        endsOfInterval,
        ',?',
        w.about,
        'the?',
        w.xAxis,
      ],
      (shown, ends) => revolvedVolume(shown, ...ends),
    ),
    rule(
      [
        w.revolvedVolume,
        w.about,
        'the?',
        w.xAxis,
        perhaps('the?', w.regionUnder),
        one,
        ',?',
        endsOfInterval,
      ],
      (shown, ends) => revolvedVolume(shown, ...ends),
    ),
    rule([w.curveLength, one, ',?', endsOfInterval], (shown, ends) => arcLength(shown, ...ends)),
    rule([ordinal, perhaps('-'), w.degreeNoun, w.taylor, owner, centre], (size, shown, where) =>
      taylorPolynomial(shown, literal(size), where),
    ),
    rule([ordinal, perhaps('-'), w.degreeNoun, w.maclaurin, owner], (size, shown) =>
      taylorPolynomial(shown, literal(size), literal(0)),
    ),
    rule([w.maclaurin, degree, owner], (size, shown) => taylorPolynomial(shown, size, literal(0))),
    rule([w.taylor, degree, owner, centre], (size, shown, where) =>
      taylorPolynomial(shown, size, where),
    ),
    rule([w.linearisation, owner, centre], (shown, where) =>
      taylorPolynomial(shown, literal(1), where),
    ),
  );
  const letterC = phrase(maybe(['the', 'all']), 'values', 'of?', {
    parse: rule([aLetter], (name) => nameOf(name) === 'c' || undefined),
  });
  return [
    slots.asking.add(
      rule([request, 'the', sought], askValue),
      rule(
        [request, letterC, common.suchThat, 'the', w.meanValueTheorem, owner, closedInterval],
        (shown, ends) => askValue(meanValuePoints(shown, ...ends)),
      ),
    ),
  ];
}
