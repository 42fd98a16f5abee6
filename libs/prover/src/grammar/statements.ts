import { type Comparator, enclose, type Expr, isCall, relation } from '@quaestio/math';
import { operationOf } from '../core/operation.js';
import { allOf, conjuncts, isEquation, IT, negated, oneOf, saidOf } from '../values/terms.js';
import { common } from './common-words.js';
import { items } from './lists.js';
import { anyPunctuation, relationInNotation } from './notation.js';
import { chain, either, optional, type Parser, shared } from './parser.js';
import { anyNumberOf, aSign, flag, itself, maybe, phrase, repeated, rule } from './rule.js';
import { slots } from './slots.js';

const { term } = slots;

export const compared = (comparator: Comparator, other: Expr): Expr =>
  relation(IT, comparator, other);

/** One or more relations, perhaps called an equation or a system, or set in a brace. */
export const equations: Parser<Expr> = shared(() => {
  const nextCell = phrase([',', ';'], aSign(/^&$/));
  const mark = phrase([',', ';', phrase(',?', aSign(/^\\\\$/)), nextCell]);
  const next = either(
    rule([mark, relationInNotation], (stated) => ({ stated, isJoined: false })),
    rule([',?', 'and', relationInNotation], (stated) => ({ stated, isJoined: true })),
  );
  const all = rule([relationInNotation, anyNumberOf(next)], (first, others) => {
    const parts = [first, ...others.map(({ stated }) => stated)];
    // "x > 1 and x < 3" is one statement, as if it stood in brackets.
    const isCompound = others.length === 1 && others[0]?.isJoined && !parts.some(isEquation);
    return isCompound ? enclose(allOf(parts)) : allOf(parts);
  });
  const braced = either(
    rule(['{?', all, '}?'], itself),
    rule([aSign(/^\\begin\{cases\}$/), all, anyPunctuation, aSign(/^\\end\{cases\}$/)], itself),
  );
  return rule(
    [
      maybe('the?', 'following?', 'equation', 'features?', 'features?', 'following?', ':?'),
      braced,
      'satisfied?',
    ],
    itself,
  );
});

/** "Not divisible by 2 and 3" may deny each, or only both together. */
export function denied(isNegated: boolean, said: Expr): Expr | undefined {
  const names = conjuncts(said).flatMap((part) => operationOf(part)?.name ?? []);
  return isNegated && new Set(names).size < names.length ? undefined : negated(isNegated, said);
}

/** What can follow "is": "a positive prime number", "not divisible by 3". */
export const predicate: Parser<Expr> = shared(() => {
  const adjectives = repeated(slots.adjective);
  const nominal = either(
    rule([adjectives, 'numbers?'], allOf),
    rule([anyNumberOf(slots.adjective), 'numbers', adjectives], (before, after) =>
      allOf([...before, ...after]),
    ),
  );
  const single = either(
    rule(['a?', nominal, optional(slots.qualifier)], (kind, more) =>
      more ? allOf([kind, more]) : kind,
    ),
    rule(['a?', slots.qualifier], itself),
    slots.predicate,
  );
  return chain(
    rule([flag(common.not), single], denied),
    rule(['and', single], itself),
    (left, right) => (isCall(left, 'not') ? undefined : allOf([left, right])),
  );
});

/** "does not", before a verb. */
export const denial: Parser<boolean> = flag('does?', common.not);

/** A statement with a verb of its own or a sign, which no list of terms could be mistaken for. */
export const explicitStatement: Parser<Expr> = shared(() =>
  either(
    rule([relationInNotation, maybe('is?', 'satisfied')], itself),
    rule([term, slots.verbPhrase], (subject, said) => saidOf(said, subject)),
    rule([term, '=', term], (left, right) => relation(left, '=', right)),
    rule([term, 'and', term, ['is', 'has'], slots.mutualRelation], (a, b, relate) => relate(a, b)),
    slots.statement,
  ),
);

export const statement: Parser<Expr> = shared(() => {
  const single = either(
    explicitStatement,
    rule([term, 'is', term], (left, right) => relation(left, '=', right)),
    rule([items, 'is', predicate], (subjects, said) =>
      allOf(subjects.map((subject) => saidOf(said, subject))),
    ),
  );
  return rule([repeated(single, common.or)], oneOf);
});

/** "such that n² < 50". */
export const conditions: Parser<Expr> = shared(() =>
  either(
    rule([',?', [common.suchThat, 'in'], equations], itself),
    rule([',?', common.suchThat, repeated(statement, 'and')], allOf),
  ),
);
