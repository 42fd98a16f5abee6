import { type Expr, relation } from '@quaestio/math';
import type { Wanted } from '../core/asked.js';
import { type Clause, given, wanted } from '../core/clause.js';
import { allOf, BLANK, mentions, nameOf, saidOf, sidesOf } from '../values/terms.js';
import { common } from './common-words.js';
import { type Label, label } from './labels.js';
import { aVariable, relationInNotation } from './notation.js';
import { either, optional, type Parser, shared, table } from './parser.js';
import { itself, maybe, phrase, repeated, rule } from './rule.js';
import { slots } from './slots.js';
import { equations, statement } from './statements.js';

const { term } = slots;

const fact: Parser<Expr> = shared(() => {
  const defines = (name: Label, letter: Expr | undefined, stated: Expr) => {
    const [head, body] = sidesOf(stated) ?? [];
    const isItsOwn =
      !letter || (head !== undefined && 'name' in head && head.name === nameOf(letter));
    return body && isItsOwn && name.fits(body) ? stated : undefined;
  };
  const definedBy = rule([optional(aVariable), common.definedBy], (letter) => ({ letter }));
  return either(
    statement,
    equations,
    slots.thing,
    rule(['the?', 'a?', label, optional(definedBy), relationInNotation], (name, by, stated) =>
      defines(name, by?.letter, stated),
    ),
    rule(
      [aVariable, 'is', 'the?', 'a?', label, common.definedBy, relationInNotation],
      (letter, name, stated) => defines(name, letter, stated),
    ),
    rule([term, common.definedBy, term], (name, value) => relation(name, '=', value)),
  );
});

/** "real x", "x real". */
const kindOfVariable = () =>
  either(
    rule(['all?', repeated(slots.adjective), 'numbers?', aVariable], (kinds, name) =>
      saidOf(allOf(kinds), name),
    ),
    rule([aVariable, 'a?', 'numbers?', repeated(slots.adjective)], (name, kinds) =>
      saidOf(allOf(kinds), name),
    ),
  );

/** "over the reals". */
export const numberDomain: Parser<Wanted> = table(common, {
  overReals: { domain: 'real' },
  overComplex: { domain: 'complex' },
});

/** "Assume that all variables represent positive numbers." */
const allPositive = () =>
  rule(
    [
      [maybe('the?', 'all?'), phrase(common.assume, 'all?', 'the?')],
      common.variables,
      ['is', common.standFor],
      common.positiveNumbers,
    ],
    (): Wanted => ({ positive: true }),
  );

/** "graph the solution on the number line". */
const drawing = () =>
  either(
    rule([common.graph, 'yourAnswer?'], (): Wanted => ({ graph: true })),
    rule([[common.graph, common.write], 'yourAnswer?', common.onNumberLine], (): Wanted => ({
      graph: true,
    })),
  );

/** Words that say how to work or to answer, or that are harmless. */
export const direction: Parser<Clause[]> = shared(() => {
  const how = either<Wanted>(
    slots.form,
    numberDomain,
    rule(
      [[common.write, common.find, common.round, common.enter], 'yourAnswer', slots.form],
      itself,
    ),
    rule([common.using, maybe(['the', 'a']), slots.method], (method) => ({ method })),
    rule([[common.write, common.enter], slots.form], itself),
    table(common, { inLowestTerms: { forms: ['simplest'] }, graphically: { graph: true } }),
    allPositive(),
    drawing(),
  );
  return either(
    rule([how], (one) => [wanted(one)]),
    rule([['courtesy', 'thoroughly']], (): Clause[] => []),
  );
});

/** A clause that gives something, or says how to answer. */
export const informing: Parser<Clause[]> = shared(() =>
  either<Clause[]>(
    rule(
      [
        [common.suppose, common.suchThat, common.ranging],
        maybe('we', 'has'),
        ':?',
        either(fact, kindOfVariable()),
      ],
      (stated) => [given(stated)],
    ),
    rule([['in', common.inA], either(equations, slots.thing)], (stated) => [given(stated)]),
    rule([[common.whose, common.suppose], slots.detail], (stated) => [given(stated)]),
    // With a blank in it, a statement is a question.
    rule([either(fact, slots.detail)], (stated): Clause[] | undefined =>
      mentions(stated, BLANK) ? undefined : [{ kind: 'given', fact: stated, isBare: true }],
    ),
    direction,
  ),
);
