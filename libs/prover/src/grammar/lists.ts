import { childrenOf, type Expr, fail, isBinary, itemAt, list } from '@quaestio/math';
import { type Applier, applies, defineMention, operationOf } from '../core/operation.js';
import { allOf, conjuncts, isSpelled } from '../values/terms.js';
import { common } from './common-words.js';
import { bareEach, type Label, label } from './labels.js';
import { formula } from './notation.js';
import { either, keeping, optional, type Parser, shared, table } from './parser.js';
import { anyNumberOf, itself, maybe, repeated, rule } from './rule.js';
import { slots } from './slots.js';

/** A list does not end in the middle of "…, 4, 5, …". Offering each such end would cost the square of its length. */
function withoutBreakingOff(parse: Parser<Expr[]>): Parser<Expr[]> {
  return keeping(parse, ({ tokens }, start, end) => {
    const goesOn =
      tokens[end]?.text === ',' &&
      tokens[end + 1]?.type === 'number' &&
      tokens[end + 2]?.text === ',';
    return end === start || !goesOn;
  });
}

/** Among small numbers, 12,180 may be two of them. */
function mayHideTwoItems(all: Expr[]): boolean {
  const isSmall = (one: Expr) => one.kind === 'number' && one.value.lt(1000);
  const [grouped, ...others] = all.filter((one) => isSpelled(one, 'thousands'));
  const isPairOfItems =
    grouped?.kind === 'number' &&
    grouped.value.lt(1e6) &&
    grouped.value.gte(all.length > 2 ? 0 : 1e4);
  return (
    isPairOfItems &&
    others.length === 0 &&
    all.length > 1 &&
    all.filter(isSmall).length === all.length - 1
  );
}

/** "10-12, 13-15" may be ranges or scores, which are no differences. */
const mayBeRanges = (all: Expr[]): boolean =>
  all.length > 1 &&
  all.every(
    (one) =>
      isBinary(one, '-') && !one.enclosed && childrenOf(one).every(({ kind }) => kind === 'number'),
  );

/** "2, 3; 4, 5" is two lists. */
const evenlyParted = (): Parser<Expr[]> =>
  either(
    repeated(slots.term, ','),
    rule([repeated(slots.term, ';')], (all) => (all.length > 1 ? all : undefined)),
  );

/** Two or more terms: "4, 8 and 15". */
export const items: Parser<Expr[]> = shared(() =>
  rule(
    [withoutBreakingOff(evenlyParted()), optional(rule([',?', 'and', slots.term], itself))],
    (first, last) => {
      const all = last ? [...first, last] : first;
      if (mayHideTwoItems(all)) fail('unsupported', 'a comma may part thousands or items');
      if (mayBeRanges(all))
        fail('unsupported', 'a hyphen may subtract or join the ends of a range');
      return all.length > 1 ? all : undefined;
    },
  ),
);

export const oneOrMore: Parser<Expr[]> = shared(() =>
  either(
    rule([slots.term], (only) => [only]),
    items,
  ),
);

export const pair: Parser<[Expr, Expr]> = shared(() =>
  rule([maybe('the', 'data'), slots.term, 'and', slots.term], (a, b): [Expr, Expr] => [a, b]),
);

/** A list in brackets as a collection. With two members, `(1, 5)` and `[1, 5]` may be intervals. */
export function asCollection(expr: Expr): Expr | undefined {
  if (expr.kind !== 'list' || expr.items.length < 2) return undefined;
  const isUnmistakable = expr.brackets === '' || expr.brackets === '{}';
  if (isUnmistakable) return expr;
  return expr.items.length > 2 ? list(expr.items) : undefined;
}

/** "the following fractions", "each pair of numbers": a name that every member must fit. */
export const listName: Parser<Label> = shared(() =>
  either(
    bareEach,
    rule(
      [
        'this?',
        'each?',
        'following?',
        either<Label>(
          rule(['data'], () => ({ fits: () => true })),
          label,
        ),
        'following?',
      ],
      itself,
    ),
  ),
);

export const namesEach = (name: Label | undefined, members: Expr): boolean =>
  !name || childrenOf(members).every((member) => name.fits(member));

export const writtenList: Parser<Expr> = shared(() => {
  const members = either(
    rule([items], (all) => list(all)),
    rule([formula], asCollection),
  );
  return rule([optional(rule([listName, ':?'], itself)), members], (name, all) =>
    namesEach(name, all) ? all : undefined,
  );
});

/** Words of a description that are no property of a member. The noun that they go with must use them. */
export const DISTINCT = defineMention('distinct', '"distinct" does not apply here');
export const COMMON = defineMention('common', '"common" does not apply here');

export const modifiers: Parser<Expr[]> = shared(() => {
  const modifier = either(
    slots.adjective,
    table(common, { distinct: DISTINCT(), common: COMMON() }),
  );
  // "Even and odd numbers" are those of either kind, but "whole and positive" ones those of both.
  const isBroad = (quality: Expr) =>
    /^is(?:Integer|Natural|Real)$/.test(operationOf(quality)?.name ?? '');
  const isNarrowing = (quality: Expr) => quality.kind === 'relation' || applies(quality, DISTINCT);
  return either(
    anyNumberOf(modifier),
    rule([modifier, [',', 'and'], modifier], (first, second) =>
      [first, second].some(isBroad) && [first, second].some(isNarrowing)
        ? [first, second]
        : undefined,
    ),
  );
});

/** "that are even", "less than 20". */
export const restriction = (): Parser<Expr> =>
  either(slots.qualifier, rule(['that', slots.verbPhrase], itself));

export const restrictions: Parser<Expr[]> = shared(() => anyNumberOf(restriction(), 'and?'));

/** The properties without a marker, and whether it was among them. */
export function takeMarker(properties: Expr[], marker: Applier): [Expr[], boolean] {
  const others = properties.filter((property) => !applies(property, marker));
  return [others, others.length < properties.length];
}

export const propertiesOf = (described: Expr): Expr[] =>
  operationOf(described)?.describesMembers ? conjuncts(itemAt(childrenOf(described), -1)) : [];

/** A described collection, with more that is true of each member. */
export function narrowed(described: Expr, ...more: Expr[]): Expr | undefined {
  if (described.kind !== 'operation' || !operationOf(described)?.describesMembers) return undefined;
  return {
    ...described,
    args: described.args.with(-1, allOf([...propertiesOf(described), ...more])),
  };
}

export const describedCollection: Parser<Expr> = shared(() =>
  rule([maybe(['the', 'all', 'its']), slots.described], itself),
);

export const anyCollection: Parser<Expr> = shared(() =>
  either(writtenList, describedCollection, slots.collection),
);
