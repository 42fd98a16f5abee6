import { call, type Expr, list, relation, symbolsOf } from '@quaestio/verifier/internal';
import { ask, type Clause, IT } from '../clause.js';
import { either, flag, optional, repeated, rule, table, words } from '../combinators.js';
import { OPTIONS, superlative, theOptions } from './collections.js';
import { relationInNotation } from './notation.js';
import { stop } from './nouns.js';
import {
  equations,
  mutualRelation,
  negated,
  predicate,
  saidOf,
  statement,
  verbPhrase,
} from './predicates.js';
import { term } from './terms.js';

import { request, valueOf } from './requests.js';
export const yesOrNoQuestion = () => {
  const decide = (fact: Expr) => [ask('decide', fact)];
  return either<Clause[]>(
    rule([['trueOrFalse', 'whether'], optional(either(stop, words(','))), statement], (_, fact) =>
      decide(fact),
    ),
    rule(
      [
        optional(words('the', ['option', 'equation'], ':?')),
        statement,
        [',', '.', 'is'],
        'trueOrFalse',
      ],
      (_, fact) => decide(fact),
    ),
    rule(['isIt', statement], decide),
    rule(
      ['isIt', optional(words('the', ['option', 'equation'])), relationInNotation, 'trueOrFalse'],
      (_, fact) => decide(fact),
    ),
    rule(['the', ['option', 'equation'], relationInNotation, 'is'], (fact) =>
      symbolsOf(fact).length === 0 ? decide(fact) : undefined,
    ),
    rule(['isIt', term, predicate], (asked, said) => decide(saidOf(said, asked))),
    rule(
      [
        flag('isIt'),
        relationInNotation,
        flag('is'),
        'a?',
        ['solutions', 'roots'],
        'solutionOf',
        equations,
      ],
      (opens, candidate, follows, facts) =>
        opens === follows ? undefined : decide(call('satisfies', candidate, facts)),
    ),
    rule(['isIt', predicate, term], (said, asked) => decide(saidOf(said, asked))),
    rule(['isIt', term, 'and', term, mutualRelation], (a, b, relate) => decide(relate(a, b))),
  );
};

export const optionQuestion = () => {
  const which = either(
    words('whichOption', optional(words('among?', theOptions))),
    words('whichOption', 'the?', 'option', 'among?', theOptions),
    words('among', theOptions, ',', 'whichOption'),
  );
  const choose = (said: Expr) => [ask('choose', said)];
  const equalTo = rule(
    [flag('not'), 'is', flag('not'), 'the', 'resultOf', term],
    (before, after, other) => negated(before !== after, relation(IT, '=', other)),
  );
  const truth = rule(
    [flag('not'), 'is?', flag('not'), table({ true: false, false: true })],
    (before, after, isFalse) => negated((before !== after) !== isFalse, call('holds', IT)),
  );
  const alternatives = rule([[':', ','], repeated(term, ','), 'or', term], (first, last) =>
    list([...first, last]),
  );
  return either<Clause[]>(
    rule([which, 'that?', either(verbPhrase, equalTo, truth)], (_, said) => choose(said)),
    rule(
      [
        either(words(which, ['is', 'has']), words('whatIs')),
        'the?',
        superlative,
        optional(alternatives),
      ],
      (_, pick, members) => valueOf(pick(members ?? OPTIONS)),
    ),
    rule([which, 'that?', ['is', 'equals', 'shows'], term], (_, asked) => valueOf(asked)),
    rule([which, 'that?', 'shows', predicate], (_, said) => choose(said)),
    rule(
      [
        'selectOption',
        'the',
        either(
          predicate,
          rule(['option', 'that', verbPhrase], (said) => said),
        ),
      ],
      (said) => choose(said),
    ),
    rule(['all', optional(words('of?', theOptions)), verbPhrase, ',?', 'except'], (_, said) =>
      choose(negated(true, said)),
    ),
    rule(
      [
        request,
        'a',
        ['solutions', 'roots'],
        'solutionOf',
        equations,
        optional(words('among', theOptions)),
      ],
      (_, facts) => choose(call('satisfies', IT, facts)),
    ),
  );
};
