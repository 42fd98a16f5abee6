import { call, type Expr } from '@quaestio/math';
import { ask, askValue, type Clause, type OptionKind, optionsAre } from '../core/clause.js';
import { hasSymbol, IT, negated, saidOf } from '../values/terms.js';
import { common } from './common-words.js';
import { anyPunctuation, relationInNotation } from './notation.js';
import { OPTION_WORDS, optionName, theseOptions, whichOption } from './option-names.js';
import { either, optional, type Parser, table } from './parser.js';
import { flag, itself, maybe, phrase, rule } from './rule.js';
import { slots } from './slots.js';
import { compared, predicate, statement } from './statements.js';

const { term } = slots;

const decide = (fact: Expr) => [ask('decide', fact)];

export const yesOrNoQuestion = (): Parser<Clause[]> => {
  const statementName = [
    'option',
    'equation',
    OPTION_WORDS.equalities,
    OPTION_WORDS.inequalities,
  ] as const;
  const named = [maybe(':'), phrase('the', statementName, ':?')] as const;
  return either(
    rule([[common.trueOrFalse, common.whether], anyPunctuation, statement], decide),
    rule([named, statement, [',', '.', 'is'], common.trueOrFalse], decide),
    rule([common.isIt, statement], decide),
    rule([common.isIt, named, relationInNotation, common.trueOrFalse], decide),
    rule(['the', statementName, relationInNotation, 'is'], (fact) =>
      hasSymbol(fact) ? undefined : decide(fact),
    ),
    rule([common.isIt, term, predicate], (subject, said) => decide(saidOf(said, subject))),
    rule([common.isIt, predicate, term], (said, subject) => decide(saidOf(said, subject))),
    rule([common.isIt, term, 'and', term, slots.mutualRelation], (a, b, relate) =>
      decide(relate(a, b)),
    ),
  );
};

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
  const choosing = (kinds: OptionKind[], said: Expr) => [...chooseWhere(said), optionsAre(kinds)];
  return either(
    rule([whichOption, 'that?', either(slots.verbPhrase, equalTo, isTrue)], choosing),
    rule([whichOption, 'that?', ['is', common.equals, common.shows], term], (kinds, value) => [
      ...askValue(value),
      optionsAre(kinds),
    ]),
    rule([whichOption, 'that?', common.shows, predicate], choosing),
    rule([common.selectOption, 'the', predicate], chooseWhere),
    rule([common.selectOption, 'the', optionName, 'that', slots.verbPhrase], choosing),
    rule(
      ['all', optional(rule(['of?', theseOptions], itself)), slots.verbPhrase, ',?', common.except],
      (kinds, said) => choosing(kinds ?? [], negated(true, said)),
    ),
  );
};
