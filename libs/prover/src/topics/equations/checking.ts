// Instructions about an equation's solutions that do not ask for them.

import type { Expr } from '@quaestio/math';
import { ask, askValue, type Clause } from '../../core/clause.js';
import { applies } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import { modifiers } from '../../grammar/lists.js';
import { anyPunctuation, formula, stop } from '../../grammar/notation.js';
import { optional, type Parser } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { maybe, perhaps, type Phrase, phrase, rule } from '../../grammar/rule.js';
import { type Heading, type Instruction, type Offer, slots } from '../../grammar/slots.js';
import { equations } from '../../grammar/statements.js';
import { sidesOf } from '../../values/terms.js';
import { howMany } from '../collections/aggregates.js';
import { solutionSet } from './descriptions.js';
import { satisfies } from './operations.js';
import { w } from './words.js';

const theEquation = phrase(
  maybe(['this', 'each']),
  'following?',
  ['equation', w.system],
  'features?',
  'following?',
);

/** "Determine whether each ordered pair is a solution to the system." */
const whetherSolution = phrase(
  common.whether,
  ['this', 'each'],
  'following?',
  w.candidates,
  'following?',
  'is',
  maybe(['a', 'the']),
  w.solutions,
  { parse: optional(phrase(w.solutionOf, theEquation).parse) },
);

function numberOfSolutions(): Parser<Instruction> {
  const how: Phrase = {
    parse: optional(
      phrase([phrase(w.withoutSolving, ',?'), phrase(common.use, 'the', w.byDiscriminant, 'to')])
        .parse,
    ),
  };
  return rule(
    [
      how,
      request,
      ',?',
      how,
      [phrase('the', common.count, 'of'), common.howMany],
      modifiers,
      w.solutions,
      modifiers,
      [w.solutionOf, 'has', phrase('that', 'has')],
      theEquation,
    ],
    (before, after): Instruction =>
      (item) => {
        const solutions = sidesOf(item) && solutionSet([...before, ...after], item, true);
        return solutions && askValue(howMany(solutions));
      },
  );
}

export function offersOnSolutions(): Offer[] {
  const isAboutSolution = ([only, ...others]: Clause[]) =>
    only?.kind === 'ask' && applies(only.subject, satisfies) && others.length === 0;
  const isPoint = (shown: Expr) => shown.kind === 'list' && shown.brackets === '()';
  return [
    slots.instruction.add(numberOfSolutions()),
    slots.heading.add(
      rule(
        [whetherSolution],
        (): Heading => (clauses) => (isAboutSolution(clauses) ? clauses : undefined),
      ),
      rule(
        [w.solve, perhaps(theEquation), w.solvingFor, 'the', w.namedLetter],
        (): Heading => (clauses) =>
          clauses.some(({ kind }) => kind === 'unknowns') ? clauses : undefined,
      ),
    ),
    slots.asking.add(
      rule([whetherSolution, stop, equations, anyPunctuation, 'and?', formula], (facts, point) =>
        isPoint(point) ? [ask('decide', satisfies(point, facts))] : undefined,
      ),
    ),
  ];
}
