import { call, type Expr, relation } from '@quaestio/verifier/internal';
import { type Clause, given, wanted } from '../clause.js';
import {
  either,
  optional,
  type Parser,
  repeated,
  rule,
  shared,
  table,
  words,
} from '../combinators.js';
import { BLANK } from '../prepare-tokens.js';
import { experiment } from './chance.js';
import { figure, statedMeasure } from './figures.js';
import { form, formInstruction } from './forms.js';
import { mentions, relationInNotation, variable } from './notation.js';
import { adjective, allOf, equations, saidOf, statement } from './predicates.js';
import { progression } from './progressions.js';
import { term } from './terms.js';

/** "the function f(x) = …", "a função f definida por f(x) = …". */
const definition = () =>
  rule(
    ['the?', 'a?', 'label', optional(words(optional(variable), 'definedBy')), relationInNotation],
    (_, fact) => fact,
  );

const fact: Parser<Expr> = shared(() =>
  either(
    statement,
    equations,
    definition(),
    rule(
      [variable, 'is', 'the?', 'a?', 'label', 'definedBy', relationInNotation],
      (_, fact) => fact,
    ),

    figure,
    progression,
    experiment,
    rule([term, 'definedBy', term], (name, value) => relation(name, '=', value)),
    rule([relationInNotation, ',?', 'forAll', 'real?', variable, 'real?'], (equation, name) =>
      call('forAll', equation, name),
    ),
  ),
);

/** "real x", "x real", "all real numbers x". */
const kindOfVariable = () =>
  either(
    rule(['all?', repeated(adjective), 'numbers?', variable], (kinds, name) =>
      saidOf(allOf(kinds), name),
    ),
    rule([variable, 'a?', 'numbers?', repeated(adjective)], (name, kinds) =>
      saidOf(allOf(kinds), name),
    ),
  );

/** A clause that gives something, or says how to answer. */
export const informing: Parser<Clause[]> = shared(() =>
  either<Clause[]>(
    rule(
      [
        ['suppose', 'suchThat', 'over'],
        optional(words('we', 'has')),
        ':?',
        either(fact, kindOfVariable()),
      ],
      (_, stated) => [given(stated)],
    ),
    rule([['in', 'inA'], either(equations, figure, progression)], (stated) => [given(stated)]),
    rule([['whose', 'suppose'], statedMeasure], (stated) => [given(stated)]),
    // With a blank in it, a statement is a question.
    rule([either(fact, statedMeasure)], (stated) =>
      mentions(stated, BLANK) ? undefined : [{ kind: 'given', fact: stated, isBare: true }],
    ),
    rule([either(form, formInstruction)], (how) => [wanted(how)]),
    rule([table({ overReals: 'real', overComplex: 'complex' })], (domain) => [
      { kind: 'numbers', domain },
    ]),
    rule([words('aside')], () => []),
  ),
);
