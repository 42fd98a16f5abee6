import { type Expr, relation } from '@quaestio/math';
import type { Method, Wanted } from '../core/asked.js';
import { type Clause, given, wanted } from '../core/clause.js';
import { allOf, BLANK, mentions, nameOf, saidOf, sidesOf } from '../values/terms.js';
import { common } from './common-words.js';
import { DIRECTION_WORDS } from './direction-words.js';
import { type Label, label } from './labels.js';
import { aVariable, relationInNotation } from './notation.js';
import { either, optional, type Parser, shared, table } from './parser.js';
import { itself, maybe, perhaps, phrase, repeated, rule } from './rule.js';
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
export const numberDomain: Parser<Wanted> = table(DIRECTION_WORDS, {
  overReals: { domain: 'real' },
  overComplex: { domain: 'complex' },
});

/** "Assume that all variables represent positive numbers." */
const allPositive = () =>
  rule(
    [
      [maybe('the?', 'all?'), phrase(DIRECTION_WORDS.assume, 'all?', 'the?')],
      DIRECTION_WORDS.variables,
      ['is', DIRECTION_WORDS.standFor],
      DIRECTION_WORDS.positiveNumbers,
    ],
    (): Wanted => ({ positive: true }),
  );

/** "graph the solution on the number line". */
const drawing = () =>
  either(
    rule([DIRECTION_WORDS.graph, 'yourAnswer?'], (): Wanted => ({ graph: true })),
    rule([DIRECTION_WORDS.drawIt], (): Wanted => ({ graph: true })),
    rule(
      [
        [DIRECTION_WORDS.graph, DIRECTION_WORDS.drawing, common.write],
        'yourAnswer?',
        DIRECTION_WORDS.onNumberLine,
      ],
      (): Wanted => ({
        graph: true,
      }),
    ),
  );

/** "the method of substitution", "Cramer's rule". */
export const namedMethod: Parser<Method> = shared(() =>
  rule([maybe(['the', 'a']), perhaps(DIRECTION_WORDS.methodOf, 'the?'), slots.method], itself),
);

/** Words that say how to work or to answer, or that are harmless. */
export const direction: Parser<Clause[]> = shared(() => {
  const how = either<Wanted>(
    slots.form,
    numberDomain,
    rule(
      [[common.write, common.find, common.round, DIRECTION_WORDS.enter], 'yourAnswer', slots.form],
      itself,
    ),
    rule([common.using, namedMethod], (method) => ({ method })),
    rule([[common.write, DIRECTION_WORDS.enter], slots.form], itself),
    table(DIRECTION_WORDS, {
      inLowestTerms: { forms: ['simplest'] },
      graphically: { graph: true },
      checkIt: { check: true },
    }),
    allPositive(),
    drawing(),
  );
  return either(
    rule([how], (one) => [wanted(one)]),
    rule(
      [
        [
          'courtesy',
          'thoroughly',
          'ifItExists',
          phrase(DIRECTION_WORDS.assume, DIRECTION_WORDS.allDefined),
        ],
      ],
      (): Clause[] => [],
    ),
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
