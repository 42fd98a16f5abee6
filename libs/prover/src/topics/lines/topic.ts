import { type Expr, print, symbolsOf } from '@quaestio/math';
import type { Wanted } from '../../core/asked.js';
import { askValue, type Clause, inParts, wanted } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { relationInNotation } from '../../grammar/notation.js';
import { either, optional, type Parser, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { itself, type Phrase, phrase, rule } from '../../grammar/rule.js';
import { type Instruction, type Offer, slots } from '../../grammar/slots.js';
import { equations } from '../../grammar/statements.js';
import type { Topic } from '../../grammar/topic.js';
import { sidesOf } from '../../values/terms.js';
import { slopeOfLine } from '../coordinates/operations.js';
import { equationQuestions, namedEquation, shownLine, shownPoint } from './equation-questions.js';
import { heightAtOrigin, intercepts, xIntercept, yIntercept } from './intercepts.js';
import { bisector, givenLine } from './operations.js';
import { offersOnPairs } from './pair-questions.js';
import { w } from './words.js';

const lineForm = (): Parser<Wanted> =>
  rule(
    [
      common.asForm,
      'the?',
      table(w, {
        slopeInterceptForm: 'slopeIntercept',
        standardForm: 'standard',
        generalForm: 'general',
        pointSlopeForm: 'pointSlope',
      }),
    ],
    (form): Wanted => ({ lineForm: form }),
  );

/** "the perpendicular bisector of the segment joining (1, 2) and (3, 4)". */
function bisectorQuestion(): Parser<Clause[]> {
  const segment: Phrase = { parse: optional(phrase('the?', w.segment, w.withEnds).parse) };
  const equation = optional(rule([namedEquation(), 'the?'], itself));
  return rule(
    [request, 'the', equation, w.bisector, 'of', segment, shownPoint, 'and', shownPoint],
    (how, from, to) => [...askValue(bisector(from, to)), ...(how ?? [])],
  );
}

function grammar(): Offer[] {
  const feature = table(w, {
    xIntercept,
    yIntercept,
    intercepts,
    constantTerm: heightAtOrigin,
    slope: slopeOfLine,
  });
  const crossings = table(w, { xIntercept, yIntercept, intercepts, constantTerm: heightAtOrigin });
  const features = either<(line: Expr) => Expr>(
    crossings,
    rule(
      [feature, 'and', 'the?', feature],
      (first, second) => (line: Expr) => inParts(first(line), second(line)),
    ),
  );
  const eachLine = phrase(['this', 'each'], 'following?', ['equation', w.line]);
  const rewritten = (line: Expr, how: Wanted) =>
    symbolsOf(line).sort().join() === 'x,y' && sidesOf(line) && how.lineForm !== 'standard'
      ? [...askValue(givenLine(line)), wanted(how)]
      : undefined;
  return [
    ...offersOnPairs(),
    slots.form.add(
      lineForm(),
      rule([common.asForm, 'the', w.form, relationInNotation], (pattern): Wanted | undefined =>
        /^y = [am]\*x \+ [bcn]$/.test(print(pattern)) ? { lineForm: 'slopeIntercept' } : undefined,
      ),
    ),
    slots.asking.add(
      equationQuestions(),
      bisectorQuestion(),
      rule([common.write, either(shownLine, equations), lineForm()], rewritten),
    ),
    slots.subject.add(
      rule(['the', features, w.ofOrFor, either(shownLine, equations)], (of, line) => of(line)),
    ),
    slots.instruction.add(
      rule(
        [request, 'the', features, w.ofOrFor, eachLine],
        (of): Instruction =>
          (item) =>
            sidesOf(item) && askValue(of(item)),
      ),
    ),
  ];
}

export const linesTopic: Topic = { words: w, grammar };
