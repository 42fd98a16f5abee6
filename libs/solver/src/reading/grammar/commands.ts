import {
  call,
  contains,
  type Expr,
  isBinary,
  isCall,
  literal,
  symbolsOf,
} from '@quaestio/verifier/internal';
import { ask, type Clause, given, wanted } from '../clause.js';
import { either, flag, optional, rule, table, words } from '../combinators.js';
import { collection } from './collections.js';
import { form, precision } from './forms.js';
import { differentiated, integrated } from './functions.js';
import { temperatureScale } from './measures.js';
import { formula } from './notation.js';
import { operation, rightHandSide } from './nouns.js';
import { equations, statement } from './predicates.js';
import { changedBy, term } from './terms.js';

import { request, unknowns, valueOf } from './requests.js';
export const command = () => {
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
    rule(
      [optional(words('suppose', 'we')), 'write', formula, 'inTheForm', formula],
      (_, expr, pattern) => [given(call('identity', expr, pattern))],
    ),
    rule(['round', term, precision], (expr, how) => [...valueOf(expr), wanted(how)]),
    rule(['round', precision, formulaOrDefinition], (how, expr) => [...valueOf(expr), wanted(how)]),
    rule([operation], valueOf),
    rule(['multiply', ':?', formula], (product) =>
      isBinary(product, '*') && symbolsOf(product).length > 0
        ? [ask(symbolsOf(product).join() === 'i' ? 'simplify' : 'expand', product)]
        : undefined,
    ),
    rule(
      [
        table({ add: '+', subtract: '-', multiply: '*', divide: '/' }),
        optional(words([':', '.'])),
        formula,
      ],
      (operator, _, expr) =>
        isBinary(expr, operator) && symbolsOf(expr).length === 0 ? valueOf(expr) : undefined,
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
    rule(
      [
        'sort',
        optional(words('this?', 'following?', 'data', 'following?')),
        direction,
        ':?',
        collection,
      ],
      (_, towards, members) => sorted(members, towards),
    ),
    rule(['sortUpwards', collection], (members) => sorted(members, 1)),
  );
};

export const solveCommand = () => {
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
    // With a letter in it, an equation has lost its other side.
    rule(['solve', ':?', term], (sum) =>
      symbolsOf(sum).every((name) => /^[ei]$/.test(name)) ||
      contains(sum, (node) => isCall(node, 'integral', 'limit', 'derivative'))
        ? valueOf(sum)
        : undefined,
    ),
  );
};
