import {
  binary,
  call,
  childrenOf,
  contains,
  evaluate,
  type Exact,
  type Expr,
  type ExprOf,
  fail,
  isBinary,
  isCall,
  itemAt,
  list,
  literal,
  mapChildren,
  order,
  print,
  symbol,
  toExpression,
  withoutSign,
} from '@quaestio/math';
import { requireNoGivens } from '../../answers/as-written.js';
import { asCondition, regionSolution } from '../../answers/intervals.js';
import type { Context } from '../../core/context.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import type { Solution } from '../../core/solution.js';
import { letterName, unevaluated } from '../../core/takers.js';
import { confirmsMembers } from '../../solving/possible-values.js';
import { regionOf } from '../../solving/region.js';
import { CHECKED } from '../../steps/checks.js';
import { agree } from '../../values/evaluation.js';
import { distinctValues, isSinglePoint, listed } from '../../values/members.js';
import { allOf, at, folded, hasSymbol, isNumeral, negated, oneOf } from '../../values/terms.js';
import { type NumberSet, scalar } from '../../values/value.js';
import { inNotation } from '../../words/word.js';

const MEMBER = 'x';
const JOINS = ['union', 'intersection', 'setminus'];

export const isJoin = (node: Expr): boolean => isCall(node, ...JOINS);

/** Notation reads `{3}` as 3 in brackets, and `A − B` as a subtraction. */
function asSet(expr: Expr): Expr {
  if (isBinary(expr, '-')) return asSet(call('setminus', ...childrenOf(expr)));
  if (isJoin(expr)) {
    const isMixed = childrenOf(expr).some(
      (part) =>
        !part.enclosed &&
        (isJoin(part) || isBinary(part, '-')) &&
        !(isCall(part, 'union') && isCall(expr, 'union')) &&
        !(isCall(part, 'intersection') && isCall(expr, 'intersection')),
    );
    return isMixed
      ? fail('unsupported', 'books differ on which operation on sets comes first')
      : mapChildren(expr, asSet);
  }
  if (expr.kind === 'list') {
    return expr.brackets === '{}' && expr.items.some(({ enclosed }) => enclosed)
      ? fail('unsupported', 'a member may itself be a set')
      : expr;
  }
  if (expr.kind === 'symbol') return fail('unsupported', `the set ${expr.name} is not given`);
  const size = withoutSign(expr);
  const isSingleton = expr.enclosed && size.kind === 'number' && !size.spelling;
  return isSingleton
    ? list([{ ...expr, enclosed: false }], '{}')
    : fail('notation', 'a set is needed');
}

const operandsIn = (set: Expr): Expr[] =>
  isJoin(set) ? childrenOf(set).flatMap(operandsIn) : [set];

function conditionOf(set: Expr): Expr {
  if (!isJoin(set)) return asCondition(set, MEMBER);
  const [first, second] = [0, 1].map((index) => conditionOf(itemAt(childrenOf(set), index))) as [
    Expr,
    Expr,
  ];
  if (isCall(set, 'union')) return oneOf([first, second]);
  return allOf([first, negated(isCall(set, 'setminus'), second)]);
}

/** A set of numbers, from listed members and intervals. */
const aSetOfNumbers: Taker<Expr> = (term) => {
  const set = asSet(term);
  if (hasSymbol(set)) fail('unsupported', 'a set of letters is not covered');
  const isEmptyInterval = ({ brackets, items: [from, to] }: ExprOf<'list'>) =>
    brackets !== '{}' &&
    from &&
    to &&
    [from, to].every(isNumeral) &&
    order(evaluate(from), evaluate(to)) >= 0;
  if (operandsIn(set).some((part) => part.kind === 'list' && isEmptyInterval(part))) {
    fail('unsupported', 'an interval ends before it starts');
  }
  return conditionOf(set);
};

const membersMeeting = (condition: Expr, context: Context): NumberSet => ({
  kind: 'set',
  members: { kind: 'region', intervals: regionOf([condition], MEMBER, context) },
  unknown: MEMBER,
});

const confirms = (condition: Expr, { members }: NumberSet, context: Context) =>
  confirmsMembers(members, MEMBER, condition, context);

function setSolutionOf({ members }: NumberSet, context: Context): Solution {
  const spans = members.kind === 'region' ? members.intervals : [];
  const habits = { units: [], prefersDecimals: false, prefersIntervals: true };
  const asRegion = regionSolution(spans, MEMBER, habits, context);
  const points = spans.every(isSinglePoint)
    ? list(listed(members).map(toExpression), '{}')
    : undefined;
  return {
    text: (mark) => (spans.length === 0 ? '∅' : points ? print(points, mark) : asRegion.text(mark)),
    judge(candidate, role) {
      const judgement = asRegion.judge(candidate, role);
      const hasMoreParts =
        isJoin(candidate) && operandsIn(candidate).length > (points ? 1 : spans.length);
      return judgement === 'match' && hasMoreParts ? 'near' : judgement;
    },
  };
}

export const setOf = defineOperation({
  name: 'set',
  takes: [aSetOfNumbers],
  solve: ([condition], context) => membersMeeting(condition, context),
  check: ([condition], set, context) => confirms(condition, set, context),
  present: setSolutionOf,
  wording: inNotation('{0}'),
});

export const describedBy = defineOperation({
  name: 'describedSet',
  takes: [unevaluated, letterName],
  solve([condition, name], context) {
    requireNoGivens(context);
    return membersMeeting(at(condition, name, symbol(MEMBER)), context);
  },
  check: ([condition, name], set, context) =>
    confirms(at(condition, name, symbol(MEMBER)), set, context),
  present: setSolutionOf,
  variableAt: 1,
  wording: inNotation('{ {1} ∈ ℝ | {0} }'),
});

export const asInequalities = defineOperation({
  name: 'asInequality',
  takes: [aSetOfNumbers],
  solve: ([condition], context) => membersMeeting(condition, context),
  check: ([condition], set, context) => confirms(condition, set, context),
  present(set, context) {
    const solution = membersAsInequalities(set, context);
    const isInequality = (candidate: Expr) =>
      contains(candidate, ({ kind }) => kind === 'relation') &&
      !contains(candidate, ({ kind }) => kind === 'list');
    return {
      ...solution,
      judge: (candidate, role) =>
        isInequality(candidate) ? solution.judge(candidate, role) : 'near',
    };
  },
  wording: {
    en: '{0}, as an inequality',
    pt: '{0}, como desigualdade',
    es: '{0}, como desigualdad',
  },
});

const membersAsInequalities = ({ members }: NumberSet, context: Context) =>
  regionSolution(
    members.kind === 'region' ? members.intervals : [],
    MEMBER,
    { units: [], prefersDecimals: false },
    context,
  );

const aFiniteSet: Taker<Exact[]> = (term, context) =>
  listed(membersMeeting(aSetOfNumbers(term, context), context).members);

export const sizeOfSet = defineOperation({
  name: 'sizeOfSet',
  takes: [aFiniteSet],
  solve: ([members]) => scalar(literal(members.length)),
  check: ([members], { plain }) =>
    print(plain) === String(distinctValues(members).length) && CHECKED.byCounting,
  wording: {
    en: 'the number of elements of {0}',
    pt: 'o número de elementos de {0}',
    es: 'el número de elementos de {0}',
  },
});

export const subsetCount = defineOperation({
  name: 'subsetCount',
  takes: [aFiniteSet],
  solve: ([{ length }]) => scalar(binary(literal(2), '^', literal(length))),
  check([{ length }], { plain }, context) {
    const bySize = Array.from({ length: length + 1 }, (_, size) =>
      call('binomial', literal(length), literal(size)),
    );
    return agree(folded('+', bySize), plain, context) && CHECKED.byCounting;
  },
  wording: {
    en: 'the number of subsets of {0}',
    pt: 'o número de subconjuntos de {0}',
    es: 'el número de subconjuntos de {0}',
  },
});
