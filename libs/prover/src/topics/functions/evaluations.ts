// How books ask for the values of a function that they define.

import { contains, type Expr, itemAt, print } from '@quaestio/math';
import { askValue, type Clause, given, inParts } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { direction } from '../../grammar/givens.js';
import { LABEL_WORDS } from '../../grammar/label-words.js';
import { aLetter, anyPunctuation, asDefinition, formula, stop } from '../../grammar/notation.js';
import { either, optional, type Parser } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import {
  anyNumberOf,
  itself,
  perhaps,
  phrase,
  type Phrase,
  repeated,
  rule,
} from '../../grammar/rule.js';
import { equations } from '../../grammar/statements.js';
import { conjuncts, nameOf } from '../../values/terms.js';
import { asShown, listJoint, whichever } from '../features/frames.js';
import { w } from './words.js';

export const theFunction = (): Phrase => phrase(whichever, LABEL_WORDS.aFunction, asShown);
const hasApplication = (expr: Expr) => contains(expr, ({ kind }) => kind === 'apply');

/** "f(g(x)) and g(f(x))". */
const applications = (): Parser<Clause[]> =>
  rule([repeated(formula, [listJoint(), ';'])], (all) =>
    all.every(hasApplication)
      ? askValue(all.length > 1 ? inParts(...all) : itemAt(all, 0))
      : undefined,
  );

export function evaluations(): Parser<Clause[]> {
  const letter = {
    parse: optional(rule([aLetter], (name) => /^[fgh]$/.test(nameOf(name)) || undefined)),
  };
  const using = phrase(common.use, whichever, perhaps(w.groupOf), LABEL_WORDS.aFunction, asShown);
  const evaluating = phrase(request, perhaps(phrase(common.or, request)));
  const definitions = rule([equations], (facts) =>
    conjuncts(facts).every(asDefinition) ? given(facts) : undefined,
  );
  const usingDefinitions = rule([[using, common.use], definitions], itself);
  return either(
    rule([request, perhaps(theFunction()), letter, w.atValues, ':?', applications()], itself),
    rule(
      [using, common.inOrderTo, request, applications(), perhaps(phrase('.', w.simplifyAnswers))],
      itself,
    ),
    rule([request, applications(), w.forEach, theFunction()], itself),
    rule([common.suppose, theFunction(), letter, ',', request, applications()], itself),
    rule([usingDefinitions], (facts) => [facts]),
    rule(
      [
        usingDefinitions,
        common.inOrderTo,
        evaluating,
        'the',
        w.composite,
        perhaps(w.asIndicated),
        stop,
        applications(),
      ],
      (facts, asked) => [facts, ...asked],
    ),
    rule([request, 'the', w.composite, applications()], itself),
    rule(
      [
        request,
        theFunction(),
        perhaps(w.atGivenValue),
        anyNumberOf(rule([anyPunctuation, direction], itself)),
        stop,
        definitions,
        anyPunctuation,
        [w.forEach, request],
        applications(),
      ],
      (how, facts, asked) => [facts, ...asked, ...how.flat()],
    ),
    rule(
      [
        request,
        perhaps('and', common.simplify),
        'the',
        [w.averageRate, w.differenceQuotient],
        formula,
        perhaps(w.forEach, theFunction()),
      ],
      (quotient) =>
        /^\((\w)\((\w) \+ h\) - \1\(\2\)\)\/h$/.test(print(quotient))
          ? askValue(quotient)
          : undefined,
    ),
  );
}
