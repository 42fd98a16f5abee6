import { call, type Expr, literal, relation, symbol } from '@quaestio/verifier/internal';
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
import { items } from './collections.js';
import { object } from './figures.js';
import { formula, relationInNotation } from './notation.js';
import { count, ordinal } from './numbers.js';
import { term } from './terms.js';

const isEllipsis = (expr: Expr) => expr.kind === 'constant' && expr.name === 'ellipsis';
const nthTerm = (position: number) => call('term', literal(position));

const part: Parser<Expr> = shared(() =>
  either(
    rule([ordinal, 'term'], nthTerm),
    rule(['term', count], nthTerm),
    table({
      commonDifference: symbol('difference'),
      commonRatio: symbol('ratio'),
      step: call('step'),
    }),
  ),
);

/** "3, 7, 11, …": the first terms, which may trail off. A last term after the dots is not read. */
const openingTerms: Parser<Expr[]> = shared(() => {
  const written = either(
    rule([items, '…?'], (terms) => terms),
    rule([formula], (expr) => (expr.kind === 'list' ? expr.items : undefined)),
  );
  return rule([written], (terms) => {
    const known = terms.filter((value, index) => index < terms.length - 1 || !isEllipsis(value));
    if (known.length < 2 || known.some(isEllipsis)) return undefined;
    return [
      ...known.map((value, index) => relation(nthTerm(index + 1), '=', value)),
      call('listed', literal(known.length)),
    ];
  });
});

/** Only a progression that the question calls arithmetic or geometric: a bare list proves no pattern. */
export const progression: Parser<Expr> = shared(() => {
  const fact = either(
    rule(['the?', 'a?', part, optional(words(['measuring', 'is', '='])), term], (name, _, value) =>
      relation(name, '=', value),
    ),
    relationInNotation,
  );
  const facts = either(
    rule([optional(words([':', 'starts'])), openingTerms], (_, all) => all),
    rule(
      [',?', ['with', 'whose'], repeated(fact, either(words([',', 'and']), words('and', 'whose')))],
      (all) => all,
    ),
  );
  const kind = table({ arithmeticProgression: 'arithmetic', geometricProgression: 'geometric' });
  return rule(
    [optional(words(['a', 'this'])), flag('infinite'), kind, flag('infinite'), optional(facts)],
    (_, before, name, after, all) =>
      object(name, [...(all ?? []), ...(before || after ? [call('infinite')] : [])]),
  );
});

export const progressionNoun: Parser<Expr> = shared(() => {
  const firstTerms = either(
    rule(['first', count, 'term'], (length) => length),
    rule([count, 'first', 'term'], (length) => length),
  );
  const asked = either(
    part,
    rule(['next', 'term'], () => call('nextTerm')),
    rule(['sum', 'of', optional(words(['the', 'its'])), firstTerms], (_, length) =>
      call('partialSum', literal(length)),
    ),
    rule(['sum', flag('of', 'the?', 'term')], () => call('seriesSum')),
    rule(['sum', 'of', 'the?', 'infinite', 'term'], () => call('seriesSum', call('infinite'))),
  );
  return rule(
    [asked, optional(rule([['of', 'in', 'inA'], progression], (owner) => owner))],
    (name, owner) =>
      !owner && name.kind === 'call' && name.name === 'seriesSum'
        ? undefined
        : call('measure', name, owner ?? object('', [])),
  );
});
