import { contains, type Expr } from '@quaestio/math';
import { askValue, wanted } from '../../core/clause.js';
import { applies } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import { direction } from '../../grammar/givens.js';
import { anyPunctuation, stop } from '../../grammar/notation.js';
import { blankIn, request } from '../../grammar/requests.js';
import { anyNumberOf, itself, maybe, phrase, rule } from '../../grammar/rule.js';
import { type Heading, type Offer, slots } from '../../grammar/slots.js';
import { statement } from '../../grammar/statements.js';
import type { Topic } from '../../grammar/topic.js';
import { convertedTo, temperatureIn } from './operations.js';
import { toldMeasure } from './told-measure.js';
import { measured, temperatureScale, unit, UNITS } from './units.js';
import { w } from './words.js';

const { term } = slots;

function grammar(): Offer[] {
  const inUnit = (size: Expr, measure: Expr) => [...askValue(size), wanted({ unit: measure })];
  const verb = ['thereAre', 'has', common.equals, w.elapse] as const;
  const link = [maybe('in'), verb, phrase(verb, ['in', 'to', common.equalTo])].flat();
  return [
    slots.operand.add(measured()),
    slots.form.add(rule([common.asForm, unit], (measure) => ({ unit: measure }))),
    slots.heading.add(
      rule(
        [w.conversions],
        (): Heading => (clauses) =>
          clauses.some((clause) => clause.kind === 'wanted' && clause.wanted.unit)
            ? clauses
            : undefined,
      ),
    ),
    slots.asking.add(
      toldMeasure(),
      rule([w.conversions, stop, statement], (fact) =>
        contains(fact, ({ kind }) => kind === 'unit') ? blankIn(fact) : undefined,
      ),
      rule(
        [
          common.write,
          ['the', 'each'],
          temperatureScale,
          w.temperatures,
          common.asForm,
          temperatureScale,
          anyNumberOf(rule([anyPunctuation, direction], itself)),
          anyPunctuation,
          term,
        ],
        (from, to, how, degrees) =>
          applies(degrees, temperatureIn(from))
            ? [...askValue(convertedTo(to)(degrees)), ...how.flat()]
            : undefined,
      ),
      rule([common.howMany, unit, link, term], (measure, size) => inUnit(size, measure)),
      rule(
        [
          term,
          ['is', common.equals, 'has', phrase('is', common.equalTo)],
          'to?',
          common.howMany,
          unit,
        ],
        inUnit,
      ),
      rule(
        [[request, common.write, maybe('the')], term, common.asForm, temperatureScale],
        (degrees, scale) => askValue(convertedTo(scale)(degrees)),
      ),
    ),
  ];
}

export const measuresTopic: Topic = { words: { ...w, units: UNITS }, grammar };
