import { call, type Expr } from '@quaestio/math';
import { ask, askValue, type Clause } from '../core/clause.js';
import { hasSymbol, IT, negated, saidOf } from '../values/terms.js';
import { common } from './common-words.js';
import { theseOptions } from './lists.js';
import { anyPunctuation, relationInNotation } from './notation.js';
import { either, type Parser, table } from './parser.js';
import { flag, itself, maybe, type Phrase, phrase, rule } from './rule.js';
import { slots } from './slots.js';
import { compared, predicate, statement } from './statements.js';

const { term } = slots;

const decide = (fact: Expr) => [ask('decide', fact)];

export const yesOrNoQuestion = (): Parser<Clause[]> => {
  const named = maybe('the', ['option', 'equation'], ':?');
  return either(
    rule([[common.trueOrFalse, common.whether], anyPunctuation, statement], decide),
    rule([named, statement, [',', '.', 'is'], common.trueOrFalse], decide),
    rule([common.isIt, statement], decide),
    rule([common.isIt, named, relationInNotation, common.trueOrFalse], decide),
    rule(['the', ['option', 'equation'], relationInNotation, 'is'], (fact) =>
      hasSymbol(fact) ? undefined : decide(fact),
    ),
    rule([common.isIt, term, predicate], (subject, said) => decide(saidOf(said, subject))),
    rule([common.isIt, predicate, term], (said, subject) => decide(saidOf(said, subject))),
    rule([common.isIt, term, 'and', term, slots.mutualRelation], (a, b, relate) =>
      decide(relate(a, b)),
    ),
  );
};

/** "Which of the following numbers". */
export const whichOption: Phrase = phrase([
  common.whichOption,
  phrase(common.whichOption, theseOptions),
  phrase(common.whichOption, maybe('the?', 'option'), common.among, theseOptions),
  phrase(common.whichOption, 'the?', 'option', theseOptions),
  phrase(common.among, theseOptions, ',', common.whichOption),
]);

export const chooseWhere = (said: Expr): Clause[] => [ask('choose', said)];

export const optionQuestion = (): Parser<Clause[]> => {
  const not = flag(common.not);
  const equalTo = rule([not, 'is', not, 'the', 'resultOf', term], (before, after, other) =>
    negated(before !== after, compared('=', other)),
  );
  const isTrue = rule(
    [not, 'is?', not, table(common, { true: true, false: false })],
    (before, after, verdict) => negated((before !== after) === verdict, call('and', IT)),
  );
  return either(
    rule([whichOption, 'that?', either(slots.verbPhrase, equalTo, isTrue)], chooseWhere),
    rule([whichOption, 'that?', ['is', common.equals, common.shows], term], askValue),
    rule([whichOption, 'that?', common.shows, predicate], chooseWhere),
    rule(
      [
        common.selectOption,
        'the',
        either(predicate, rule(['option', 'that', slots.verbPhrase], itself)),
      ],
      chooseWhere,
    ),
    rule(
      [['all', phrase('all', 'of?', theseOptions)], slots.verbPhrase, ',?', common.except],
      (said) => chooseWhere(negated(true, said)),
    ),
  );
};
