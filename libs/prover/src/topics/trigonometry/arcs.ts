// What an angle cuts from a circle, and its size in minutes and seconds.

import {
  asInteger,
  binary,
  divide,
  estimate,
  exact,
  fail,
  integerPower,
  magnitude,
  multiply,
  order,
  PI,
  signOf,
  symbol,
  toExpression,
} from '@quaestio/math';
import { defineWritten } from '../../answers/as-written.js';
import { askValue, type Clause } from '../../core/clause.js';
import { defineOperation } from '../../core/operation.js';
import { scalarOfKind } from '../../core/takers.js';
import { common } from '../../grammar/common-words.js';
import { formula } from '../../grammar/notation.js';
import { either, optional, type Parser, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { flag, itself, perhaps, phrase, rule } from '../../grammar/rule.js';
import { CHECKED } from '../../steps/checks.js';
import { raised } from '../../values/terms.js';
import { scalarOf } from '../../values/value.js';
import { inEachLanguage, nameOfWord, type Word } from '../../words/word.js';
import { isClose } from '../linear-algebra/vectors.js';
import { isMeasuredIn, unit } from '../measures/units.js';
import { anAngle } from './angles.js';
import { FULL_TURN, hasDegrees } from './waves.js';
import { w } from './words.js';

const CHORDS = 2000;

const ofSector = (word: Word, power: 1 | 2) =>
  defineOperation({
    name: word.name,
    takes: [scalarOfKind('real'), anAngle],
    solve([radius, { radians }]) {
      if (signOf(radius.value) <= 0 || signOf(radians) <= 0 || order(radians, FULL_TURN) > 0)
        fail('unsupported', 'a positive radius and an angle within one turn are needed');
      return scalarOf(
        divide(multiply(integerPower(radius.value, BigInt(power)), radians), exact(power)),
      );
    },
    // Many chords, or the triangles under them, come near it.
    check([radius, { radians }], { plain }) {
      const [size, step] = [estimate(radius.plain), estimate(toExpression(radians)) / CHORDS];
      const piece =
        power === 1 ? 2 * size * Math.sin(step / 2) : (size * size * Math.sin(step)) / 2;
      return Math.abs((piece * CHORDS) / estimate(plain) - 1) < 1e-5 && CHECKED.byDefinition;
    },
    wording: inEachLanguage((language) => `${nameOfWord(word)[language]} (r = {0}, {1})`),
  });

export function arcsAndSectors(): Parser<Clause[]> {
  const length = rule([formula, optional(unit)], (size, measure) =>
    !measure || isMeasuredIn(measure, 'm') ? { size, measure } : undefined,
  );
  const radius = either(
    rule([perhaps('a'), w.radius, perhaps(common.measuring), length], itself),
    rule([length, 'of', w.radius], itself),
  );
  const angle = rule(
    [perhaps('a'), w.centralAngle, perhaps(common.measuring), formula, flag(common.radians)],
    (turn, isInRadians) => (isInRadians && hasDegrees(turn) ? undefined : turn),
  );
  const circle = perhaps(['of', 'in'], 'a', w.circle);
  const link = phrase(',?', ['and', common.with, w.subtended]);
  const sought = table(w, { arcLength: 1, sectorArea: 2 });
  return rule(
    [request, 'the', sought, circle, common.with, radius, link, angle],
    (power, { size, measure }, turn) => {
      const value = ofSector(power === 1 ? w.arcLength : w.sectorArea, power)(size, turn);
      return askValue(measure ? binary(value, '*', raised(measure, power)) : value);
    },
  );
}

export const inSexagesimal = defineWritten({
  name: 'inSexagesimal',
  takes: [anAngle],
  solve([{ radians }]) {
    const seconds = asInteger(divide(multiply(radians, exact(180 * 3600)), PI));
    // So a rounding to seconds, if one is asked for, changes nothing.
    if (seconds === undefined)
      return fail('unsupported', 'the angle is no whole number of seconds');
    const size = magnitude(seconds);
    return { sign: seconds < 0n ? -1 : 1, parts: [size / 3600n, (size / 60n) % 60n, size % 60n] };
  },
  check([{ radians }], { sign, parts }) {
    const degrees = parts.reduce((sum, part, place) => sum + Number(part) / 60 ** place, 0);
    return (
      isClose((sign * degrees * Math.PI) / 180, estimate(toExpression(radians))) &&
      CHECKED.backwards
    );
  },
  write({ sign, parts: [degrees, minutes, seconds] }) {
    const rest = seconds === 0n ? '' : ` ${seconds}''`;
    return symbol(`${sign < 0 ? '-' : ''}${degrees}° ${minutes}'${rest}`);
  },
  arrangement: 'family',
  wording: inEachLanguage(
    (language) => `{0}, ${nameOfWord(w.sexagesimal)[language].replace(' ,', ',')}`,
  ),
});
