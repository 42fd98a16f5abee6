import {
  binary,
  call,
  type Expr,
  isCall,
  list,
  literal,
  parseNotation,
  relation,
  symbol,
  unless,
} from '@quaestio/verifier/math';
import { ask, type Clause, given, IT, wanted } from '../clause.js';
import {
  either,
  flag,
  optional,
  type Parser,
  repeated,
  rule,
  shared,
  table,
  words,
} from '../combinators.js';
import { BLANK } from '../prepare-tokens.js';
import { waysToCount } from './chance.js';
import {
  bareCollection,
  collection,
  describedCollection,
  items,
  OPTIONS,
  superlative,
  theOptions,
} from './collections.js';
import { form, precision } from './forms.js';
import { differentiated, integrated } from './functions.js';
import { temperatureScale, unit } from './measures.js';
import { formula, mentions, variable } from './notation.js';
import { rightHandSide, shiftedTime } from './nouns.js';
import { radix } from './numbers.js';
import {
  equations,
  mutualRelation,
  negated,
  predicate,
  qualifier,
  saidOf,
  statement,
  verbPhrase,
} from './predicates.js';
import { changedBy, term } from './terms.js';

const valueOf = (subject: Expr): Clause[] => [ask('value', subject)];
const namesOf = (variables: Expr[]): Clause => ({
  kind: 'unknowns',
  names: variables.flatMap((one) => (one.kind === 'symbol' ? one.name : [])),
});
const unknowns = shared(() => rule([repeated(variable, [',', 'and'])], (all) => namesOf(all)));
const request = shared(() => words(['whatIs', 'find'], ':?'));

const subject: Parser<Expr> = shared(() => either(term, describedCollection, shiftedTime));

/** A sentence that asks for a value, in any of the usual word orders. */
const valueQuestion = () =>
  either<Clause[]>(
    rule([request, subject, flag('equalTo')], (_, asked) => valueOf(asked)),
    rule([request, 'resultOf?', form, ',?', subject], (_, how, asked) =>
      how.radix ? undefined : [...valueOf(asked), wanted(how)],
    ),
    rule(['what', 'does', term, 'equals'], valueOf),
    rule([subject, either(words('is', 'equalTo?'), words('equals'), words('equalTo'))], (asked) =>
      valueOf(asked),
    ),
    rule(['whatTime', shiftedTime], valueOf),
    rule([request, 'the?', 'values', 'of', repeated(variable, [',', 'and'])], (_, names) =>
      names.length > 1 ? [ask('solve', call('and')), namesOf(names)] : undefined,
    ),
    rule([request, items], (_, names) =>
      names.every(({ kind }) => kind === 'symbol')
        ? [ask('solve', call('and')), namesOf(names)]
        : undefined,
    ),
    rule(['forWhat', bareCollection], valueOf),
    rule(['forWhat', 'values', 'of', variable, ['is', 'does', 'has'], statement], (name, fact) =>
      valueOf(call('select', call('valuesOf', name, fact))),
    ),
    rule([optional(request), statement], (_, fact) =>
      fact.kind === 'relation' && fact.comparators.join() === '=' && mentions(fact, BLANK)
        ? [given(fact), ...valueOf(symbol(BLANK))]
        : undefined,
    ),
    rule([request, term, 'of', term, ['in', 'of'], 'percentForm'], (_, part, whole) => [
      ask('value', call('asPercent', binary(part, '/', whole))),
    ]),
    rule([term, ['is', 'equals'], 'whatPercent', 'of', term], (part, whole) =>
      valueOf(call('asPercent', binary(part, '/', whole))),
    ),
    rule(['whatPercent', term, ['is', 'equals'], 'of', term], (part, whole) =>
      valueOf(call('asPercent', binary(part, '/', whole))),
    ),
    rule(['whatPercent', ['is', 'equals'], term, 'of', term], (part, whole) =>
      valueOf(call('asPercent', binary(part, '/', whole))),
    ),
  );

const countingQuestion = () => {
  const within = (members: Expr, quality: Expr | undefined) =>
    quality && members.kind === 'call' ? { ...members, args: [...members.args, quality] } : members;
  const more = either(
    verbPhrase,
    rule(['thereAre', qualifier], (quality) => quality),
  );
  return either<Clause[]>(
    rule(['howMany', bareCollection, 'thereAre?', optional(more)], (members, quality) =>
      isCall(members, 'select') ? valueOf(call('count', within(members, quality))) : undefined,
    ),
    rule(
      [
        'howMany',
        unit,
        optional(
          words(['thereAre', 'has', 'equals', 'elapse'], optional(words(['in', 'to', 'equalTo']))),
        ),
        term,
      ],
      (measure, _, amount) => [...valueOf(amount), wanted({ unit: measure })],
    ),
    rule([term, ['is', 'equals', 'has'], 'equalTo?', 'to?', 'howMany', unit], (amount, measure) => [
      ...valueOf(amount),
      wanted({ unit: measure }),
    ]),
    rule([waysToCount], valueOf),
  );
};

/** The rest of the sentence as arithmetic in another base, where letters are digits. */
const sumInBase =
  (base: number): Parser<Expr> =>
  (input, position) => {
    const rest = input.source
      .slice(input.tokens[position]?.start ?? input.source.length)
      .replace(/[.?\s]+$/, '');
    const value = /^[\da-f\s()+*×-]+$/i.test(rest)
      ? unless(['notation'], () => parseNotation(rest, { radix: base }))
      : undefined;
    return value ? [{ value, end: input.tokens.length }] : [];
  };

const inBaseQuestion: Parser<Clause[]> = (input, position) =>
  rule(['in', radix, ',?', request], (base) => base)(input, position).flatMap(
    ({ value: base, end }) =>
      sumInBase(base)(input, end).map((sum) => ({
        value: [ask('value', call('inBase', sum.value)), wanted({ radix: base })],
        end: sum.end,
      })),
  );

const command = () => {
  const operated = (operator: '+' | '*') => (all: Expr[]) =>
    valueOf(all.reduce((left, right) => binary(left, operator, right)));
  const formulaOrDefinition = rule([':?', either(term, rightHandSide)], (expr) => expr);
  const direction = table({ ascending: 1, descending: -1 });
  const sorted = (members: Expr, towards: number) =>
    valueOf(call('sorted', members, literal(towards)));
  return either<Clause[]>(
    rule(
      [
        table({ simplify: 'simplify', expand: 'expand', factor: 'factor' }),
        'aside?',
        formulaOrDefinition,
      ],
      (task, expr) => [ask(task, expr)],
    ),
    rule(
      [
        optional(either(request, words('write'))),
        'the?',
        table({ simplified: 'simplify', expansion: 'expand', factorization: 'factor' }),
        'of',
        term,
        flag('is'),
      ],
      (_, task, expr) => [ask(task, expr)],
    ),
    rule(['write', term, form], (expr, how) => [...valueOf(expr), wanted(how)]),
    rule(['write', form, formulaOrDefinition], (how, expr) => [...valueOf(expr), wanted(how)]),
    rule(
      [optional(either(request, words('write'))), term, 'asForm', temperatureScale],
      (_, degrees, scale) => valueOf(call('inScale', degrees, scale)),
    ),
    rule(['write', formula, 'inTheForm', formula], (expr, pattern) => [
      given(call('identity', expr, pattern)),
    ]),
    rule(['round', term, precision], (expr, how) => [...valueOf(expr), wanted(how)]),
    rule(['round', precision, formulaOrDefinition], (how, expr) => [...valueOf(expr), wanted(how)]),
    rule(['add', items], operated('+')),
    rule(['add', term, ['to', 'with'], term], (a, b) => operated('+')([b, a])),
    rule(['multiply', items], operated('*')),
    rule(['multiply', term, 'by', term], (a, b) => operated('*')([a, b])),
    rule(['subtract', term, 'from', term], (part, whole) => valueOf(binary(whole, '-', part))),
    rule(['divide', term, 'by', term], (a, b) => valueOf(binary(a, '/', b))),
    rule(
      [table({ add: '+', subtract: '-', multiply: '*', divide: '/' }), [':', '.'], formula],
      (operator, expr) =>
        expr.kind === 'binary' && expr.operator === operator ? valueOf(expr) : undefined,
    ),
    rule(
      [table({ increase: '+', decrease: '-' }), term, 'byAmount', term],
      (operator, start, change) => {
        const changed = changedBy(start, operator, change);
        return changed && valueOf(changed);
      },
    ),
    rule(['differentiate', differentiated], (derive) => valueOf(derive(1))),
    rule(['integrate', integrated], valueOf),
    rule(['sort', collection, ',?', direction], sorted),
    rule(['sort', direction, ':?', collection], (towards, members) => sorted(members, towards)),
    rule(['sortUpwards', collection], (members) => sorted(members, 1)),
  );
};

const solveCommand = () => {
  const forUnknowns = rule([',?', 'solvingFor', unknowns], (names) => names);
  const conditions = either(equations, statement);
  const domain = table({
    overReals: { kind: 'numbers', domain: 'real' },
    overComplex: { kind: 'numbers', domain: 'complex' },
  });
  const solve = (facts: Expr, ...more: (Clause | undefined)[]) => [
    ask('solve', facts),
    ...more.filter((clause) => clause !== undefined),
  ];
  return either<Clause[]>(
    rule(
      ['solve', ',?', optional(domain), ',?', ':?', conditions, optional(forUnknowns)],
      (numbers, facts, names) => solve(facts, numbers, names),
    ),
    rule(
      [
        'solve',
        optional(words('the?', 'following?', 'equation')),
        forUnknowns,
        [':', ',', '.'],
        conditions,
      ],
      (_, names, facts) => solve(facts, names),
    ),
    rule(
      [
        'isolate',
        unknowns,
        optional(rule([[':', ',', '.', 'in', 'of'], conditions], (facts) => facts)),
      ],
      (names, facts) => solve(facts ?? call('and'), names),
    ),
    rule(['solve', optional(words('the?', 'equation'))], () => solve(call('and'))),
    rule(['solve', ':?', term], valueOf),
  );
};

const yesOrNoQuestion = () => {
  const decide = (fact: Expr) => [ask('decide', fact)];
  return either<Clause[]>(
    rule(
      [['trueOrFalse', 'whether'], optional(words([':', ',', '.'], '.?')), statement],
      (_, fact) => decide(fact),
    ),
    rule([statement, [',', '.', 'is'], 'trueOrFalse'], decide),
    rule([['is', 'does'], statement], decide),
    rule(['is', term, predicate], (asked, said) => decide(saidOf(said, asked))),
    rule(['is', predicate, term], (said, asked) => decide(saidOf(said, asked))),
    rule(['is', term, 'and', term, mutualRelation], (a, b, relate) => decide(relate(a, b))),
  );
};

const optionQuestion = () => {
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
    rule([which, 'is', 'the?', superlative, optional(alternatives)], (_, pick, members) =>
      valueOf(pick(members ?? OPTIONS)),
    ),
    rule([which, 'that?', ['is', 'equals'], term], (_, asked) => valueOf(asked)),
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

/** A clause that says what is wanted. */
export const asking: Parser<Clause[]> = shared(() =>
  either(
    valueQuestion(),
    countingQuestion(),
    inBaseQuestion,
    command(),
    solveCommand(),
    yesOrNoQuestion(),
    optionQuestion(),
  ),
);
