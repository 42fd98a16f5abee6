import {
  absolute,
  binary,
  call,
  type Expr,
  type ExprOf,
  fail,
  gcd,
  isCall,
  isEqual,
  itemAt,
  literal,
  MathError,
  order,
  subtract,
  withoutSign,
} from '@quaestio/verifier/internal';
import { folded } from '../arithmetic.js';
import { argument, asCall, type Context, type Resolver, smallNumber } from '../context.js';
import { byVieta } from '../equations/vieta.js';
import { valueOf } from '../values.js';
import { extremes, type Member, membersOf, sorted } from './members.js';

function over(build: (parts: Expr[], members: Member[]) => Expr): Resolver {
  return (node, context) => {
    const members = membersOf(argument(node, 0), 'counted', context);
    if (members.length === 0) fail('undefined', 'there are no such numbers');
    return build(
      members.map(({ plain }) => plain),
      members,
    );
  };
}

function combined(operator: '+' | '*'): Resolver {
  return (node, context) => {
    try {
      return over((parts) => folded(operator, parts))(node, context);
    } catch (error) {
      const isUnsolved = error instanceof MathError && error.failure === 'unsupported';
      const result = isUnsolved ? byVieta(argument(node, 0), operator, context) : undefined;
      if (result) return result;
      throw error;
    }
  };
}

const mean = (parts: Expr[]) => binary(folded('+', parts), '/', literal(parts.length));

function median(members: Member[]): Expr {
  const middle = sorted(members, 1).slice(
    Math.floor((members.length - 1) / 2),
    Math.floor(members.length / 2) + 1,
  );
  return middle.length === 1 ? itemAt(middle, 0).plain : mean(middle.map(({ plain }) => plain));
}

function mode(members: Member[]): Expr {
  const runs: Member[][] = [];
  for (const member of sorted(members, 1)) {
    const run = runs.at(-1);
    if (run && isEqual(itemAt(run, 0).value, member.value)) run.push(member);
    else runs.push([member]);
  }
  const [longest = [], runnerUp = []] = runs.sort((a, b) => b.length - a.length);
  return longest.length > runnerUp.length
    ? itemAt(longest, 0).plain
    : fail('unsupported', 'there is no single mode');
}

/** A solution counts once however often it repeats; a root may not. */
const resolveCount: Resolver = (node, context) => {
  const collection = argument(node, 0);
  const source = asCall(collection, 'select')?.args[0];
  return literal(
    membersOf(collection, source && isCall(source, 'solutions') ? 'listed' : 'counted', context)
      .length,
  );
};

const resolveWeightedMean: Resolver = (node, context) => {
  const [values = [], weights = []] = node.args.map((listed) =>
    membersOf(listed, 'counted', context).map(({ plain }) => plain),
  );
  if (values.length !== weights.length) fail('notation', 'each value needs one weight');
  const weighted = values.map((value, index) => binary(value, '*', itemAt(weights, index)));
  return binary(folded('+', weighted), '/', folded('+', weights));
};

export const isPick = (expr: Expr): boolean => isCall(expr, 'largest', 'smallest', 'closest');

/** The one member that a superlative names. */
export function pick(node: ExprOf<'call'>, context: Context): Member {
  const collection = argument(node, 0);
  if (node.name === 'closest') {
    const target = valueOf(argument(node, 1), context);
    const gaps = membersOf(collection, 'ordered', context).map((member) => ({
      member,
      gap: absolute(subtract(member.value, target)),
    }));
    const [best, second] = gaps.sort((a, b) => order(a.gap, b.gap));
    const isTied =
      best &&
      second &&
      isEqual(best.gap, second.gap) &&
      !isEqual(best.member.value, second.member.value);
    return best && !isTied ? best.member : fail('unsupported', 'no one number is the closest');
  }

  const rank = smallNumber(argument(node, 1));
  const isListed = collection.kind === 'list' || isCall(collection, 'options');
  const members = extremes(
    collection,
    isListed ? Infinity : rank,
    node.name === 'smallest' ? 1 : -1,
    context,
  );
  const ties = members
    .slice(1)
    .map((member, index) => isEqual(member.value, itemAt(members, index).value));
  // With a tie before it, "the second largest" depends on whether repeats are counted.
  if (ties.slice(0, rank - 1).includes(true) || (ties.length > 0 && ties.every(Boolean)))
    fail('unsupported', 'some of the values are equal');
  if (members.length > 1) {
    context.working.step(() =>
      members
        .map(({ written }) => context.working.show(written))
        .join(node.name === 'smallest' ? ' ≤ ' : ' ≥ '),
    );
  }
  return members[rank - 1] ?? fail('undefined', 'there is no such number');
}

const resolvePick: Resolver = (node, context) => pick(node, context).plain;

export const AGGREGATE_RESOLVERS: Record<string, Resolver> = {
  sum: combined('+'),
  product: combined('*'),
  mean: over(mean),
  geometricMean: over((parts) => call('root', folded('*', parts), literal(parts.length))),
  median: over((_, members) => median(members)),
  mode: over((_, members) => mode(members)),
  range: over((parts) => binary(call('max', ...parts), '-', call('min', ...parts))),
  commonDivisor: over((parts) => call('gcd', ...parts)),
  commonMultiple: over((parts) => call('lcm', ...parts)),
  commonDenominator: over((parts) => call('lcm', ...parts.map(denominatorOf))),
  sumOfPowers: (node, context) =>
    over((parts) =>
      folded(
        '+',
        parts.map((part) => binary(part, '^', argument(node, 1))),
      ),
    )(node, context),
  count: resolveCount,
  weightedMean: resolveWeightedMean,
  largest: resolvePick,
  smallest: resolvePick,
  closest: resolvePick,
};

/** Of 2/4 and 1/3, the common denominator may be 12 as written or 6 in lowest terms. */
function denominatorOf(fraction: Expr): Expr {
  const size = withoutSign(fraction);
  const [top, bottom] =
    size.kind === 'binary' && size.operator === '/'
      ? [withoutSign(size.left), withoutSign(size.right)]
      : [];
  const reduces =
    top?.kind === 'number' && bottom?.kind === 'number' && gcd(top.value.n, bottom.value.n) > 1n;
  return reduces
    ? fail('unsupported', 'a fraction is not in lowest terms')
    : call('denominator', fraction);
}
