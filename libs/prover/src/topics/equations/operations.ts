import {
  childrenOf,
  compare,
  type Expr,
  fail,
  fromPolynomial,
  isCall,
  itemAt,
  literal,
  relation,
  symbol,
  toExpression,
} from '@quaestio/math';
import { assuming, type Context, symbolsIn, unknownsIn } from '../../core/context.js';
import { applies, defineOperation, operationOf } from '../../core/operation.js';
import { anyScalar, holds, resolveGap, resolveSides } from '../../core/resolve.js';
import { letterName, pureNumber, smallCount, unevaluated, valueOfKind } from '../../core/takers.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { confirmsMembers, possibleValues } from '../../solving/possible-values.js';
import { CHECKED } from '../../steps/checks.js';
import { agree, exactly } from '../../values/evaluation.js';
import { distinctValues, listed } from '../../values/members.js';
import { allOf, at, conjuncts, nameOf, saidOf, sidesOf } from '../../values/terms.js';
import { type NumberSet, truth } from '../../values/value.js';
import { inNotation, type Worded } from '../../words/word.js';

function soleUnknown(own: Expr[], context: Context): string {
  const free = own.flatMap((condition) => unknownsIn(condition, context));
  const written = (own.length > 0 ? own : context.facts).flatMap((fact) =>
    symbolsIn(fact, context),
  );
  if (own.length > 0 && free.length === 0 && written.length > 0) {
    fail('unsupported', 'the givens leave no unknown in what is to be solved');
  }
  const [name, ...others] = new Set(free.length > 0 ? free : written);
  if (name === undefined) return fail('notation', 'there is no unknown to solve for');
  return others.length === 0 ? name : fail('unsupported', 'it is unclear which unknown is meant');
}

/** A value, a point or "x = 3", put into conditions. */
function substituted(candidate: Expr, conditions: Expr, context: Context): Context {
  const names = unknownsIn(conditions, context);
  const [left, right] = sidesOf(candidate) ?? [];
  const isPoint =
    candidate.kind === 'list' && candidate.brackets === '()' && names.sort().join() === 'x,y';
  const values = isPoint
    ? candidate.items
    : [left && right && nameOf(left) === names[0] ? right : candidate];
  if (values.length !== names.length)
    fail('unsupported', 'it is unclear which unknown a value belongs to');
  return names.reduce(
    (inner, name, index) => assuming(inner, name, anyScalar(itemAt(values, index), context).plain),
    context,
  );
}

export const satisfies = defineOperation({
  name: 'satisfies',
  takes: [unevaluated, unevaluated],
  solve: ([candidate, conditions], context) =>
    truth(holds(conditions, substituted(candidate, conditions, context))),
  check([candidate, conditions], verdict, context) {
    const there = substituted(candidate, conditions, context);
    const balances = ([left, right]: [Expr, Expr]) =>
      agree(...resolveSides(left, right, there), context);
    const all = conjuncts(conditions)
      .map(sidesOf)
      .filter((sides) => sides !== undefined);
    return (verdict.holds !== true || all.every(balances)) && CHECKED.bySubstitution;
  },
  condition: {
    asComparison: (operands, context) =>
      asConditionOn(itemAt(operands, 0), itemAt(operands, 1), context),
  },
  wording: { en: '{0} satisfies {1}', pt: '{0} satisfaz {1}', es: '{0} cumple {1}' },
});

/** Conditions in one unknown, said of something else. */
function asConditionOn(subject: Expr, conditions: Expr, context: Context): Expr {
  return at(conditions, soleUnknown([conditions], context), subject);
}

interface Search {
  name: string;
  own: Expr[];
  properties: Expr[];
  /** Whether a repeated root could be meant to count more than once. */
  mayRepeat: boolean;
}

const conditionsOf = ({ name, own, properties }: Search, context: Context) => [
  ...own,
  ...properties.map((property) =>
    applies(property, satisfies)
      ? asConditionOn(symbol(name), itemAt(childrenOf(property), 1), context)
      : saidOf(property, symbol(name)),
  ),
];

/** "Positive" and "whole" are said only of real numbers, but "not zero" of any. */
function domainFor({ properties }: Search, context: Context): Context['domain'] {
  if (properties.some((property) => operationOf(property)?.condition?.domain)) return 'complex';
  const isOfAnyNumber = (property: Expr) =>
    isCall(property, 'not') || (property.kind === 'relation' && property.comparators[0] === '≠');
  return context.use === 'ordered' || !properties.every(isOfAnyNumber) ? 'real' : context.domain;
}

function search(sought: Search, context: Context): NumberSet {
  const { name, own } = sought;
  const inner = { ...context, domain: domainFor(sought, context) };
  let isRepeated = false;
  const options = { onRepeatedRoot: () => (isRepeated = true) };
  const members = possibleValues(name, conditionsOf(sought, context), inner, options);
  if (sought.mayRepeat && context.use === 'counted') {
    // The givens were solved before anyone asked whether their roots repeat.
    const afresh = { ...inner, facts: [], known: new Map<string, Expr>(), constraints: [] };
    if (own.length === 0)
      context.working.quietly(() => possibleValues(name, context.facts, afresh, options));
    if (isRepeated) fail('unsupported', 'a repeated root may count once or more');
  }
  return { kind: 'set', members, unknown: name };
}

function solutionsBy(name: string, mayRepeat: boolean, wording: Worded, isAbout?: 'givens') {
  const searchFor = ([conditions, properties]: [Expr, Expr], context: Context): Search => {
    const own = conjuncts(conditions);
    return { name: soleUnknown(own, context), own, properties: conjuncts(properties), mayRepeat };
  };
  return defineOperation({
    name,
    takes: [unevaluated, unevaluated],
    solve: (operands, context) => search(searchFor(operands, context), context),
    check(operands, { members }, context) {
      const sought = searchFor(operands, context);
      return confirmsMembers(members, sought.name, allOf(conditionsOf(sought, context)), {
        ...context,
        domain: domainFor(sought, context),
      });
    },
    describesMembers: true,
    isAbout,
    wording,
  });
}

const ROOTS: Worded = {
  en: 'the roots ({0}) [{1}]',
  pt: 'as raízes ({0}) [{1}]',
  es: 'las raíces ({0}) [{1}]',
};
const DISTINCT_SOLUTIONS: Worded = {
  en: 'the distinct solutions ({0}) [{1}]',
  pt: 'as soluções distintas ({0}) [{1}]',
  es: 'las soluciones distintas ({0}) [{1}]',
};

/** Roots, of which a multiple one may be meant to count more than once. */
export const rootsOf = solutionsBy('roots', true, ROOTS);
export const distinctSolutionsOf = solutionsBy('solutions', false, DISTINCT_SOLUTIONS);
export const rootsOfGivens = solutionsBy('roots', true, ROOTS, 'givens');
export const distinctSolutionsOfGivens = solutionsBy(
  'solutions',
  false,
  DISTINCT_SOLUTIONS,
  'givens',
);

const searchForValues = ([name, conditions, properties]: [string, Expr, Expr]): Search => ({
  name,
  own: conjuncts(conditions),
  properties: conjuncts(properties),
  mayRepeat: false,
});

export const valuesOf = defineOperation({
  name: 'values',
  takes: [letterName, unevaluated, unevaluated],
  solve(operands, context) {
    const sought = searchForValues(operands);
    const isMentioned = [...context.facts, ...sought.own].some((fact) =>
      symbolsIn(fact, context).includes(sought.name),
    );
    return isMentioned
      ? search(sought, context)
      : fail('notation', `nothing is said about ${sought.name}`);
  },
  check(operands, { members }, context) {
    const sought = searchForValues(operands);
    return confirmsMembers(members, sought.name, allOf(conditionsOf(sought, context)), {
      ...context,
      domain: domainFor(sought, context),
    });
  },
  variableAt: 0,
  describesMembers: true,
  wording: {
    en: 'the values of {0} ({1}) [{2}]',
    pt: 'os valores de {0} ({1}) [{2}]',
    es: 'los valores de {0} ({1}) [{2}]',
  },
});

const aSet = valueOfKind('set');

/** "The two solutions" also says how many there are. */
export const numbering = defineOperation({
  name: 'numbering',
  takes: [aSet, smallCount],
  solve: ([set, length]) =>
    listed(set.members).length === length
      ? set
      : fail('undefined', 'there are not as many as the question says'),
  check: ([, length], { members }) =>
    distinctValues(listed(members)).length === length && CHECKED.byCounting,
  wording: inNotation('{1} × {0}'),
});

/** Two formulas are the same for every value of some letters when their coefficients are. */
function matchingCoefficients(left: Expr, right: Expr, names: string[], context: Context): Expr[] {
  const gap = fromPolynomial(exactly(resolveGap(left, right, context), context).numerator);
  const parts = names.reduce(
    (all, name) => all.flatMap((part) => coefficientsIn(part, name)),
    [gap],
  );
  return parts.map((part) => relation(toExpression(part), '=', literal(0)));
}

function identityBy(
  name: string,
  wording: Worded,
  lettersOf: (operands: Expr[], context: Context, others: readonly Expr[]) => string[],
) {
  return defineOperation({
    name,
    takes: [pureNumber, pureNumber, unevaluated],
    solve: ([left, right]) => truth(compare(left.value, right.value) === 'equal' || undefined),
    check: ([left, right], verdict, context) =>
      (!verdict.holds || agree(left.plain, right.plain, context)) && CHECKED.bySubstitution,
    condition: {
      equations: (operands, context, others) =>
        matchingCoefficients(
          itemAt(operands, 0),
          itemAt(operands, 1),
          lettersOf(operands, context, others),
          context,
        ),
    },
    hasRealLetters: true,
    wording,
  });
}

/** The same for every value of one named letter. */
export const sameForAll = identityBy(
  'forAll',
  { en: '{0} = {1} for every {2}', pt: '{0} = {1} para todo {2}', es: '{0} = {1} para todo {2}' },
  (operands) => [nameOf(itemAt(operands, 2))],
);

const rewritten = identityBy('identity', inNotation('{0} ≡ {1}'), (operands, context, others) => {
  const elsewhere = others.flatMap((other) => symbolsIn(other, context));
  return symbolsIn(itemAt(operands, 0), context).filter((name) => !elsewhere.includes(name));
});

/** A formula written in a pattern, whose further letters are to be found. */
export const identity = (shown: Expr, pattern: Expr): Expr => rewritten(shown, pattern, allOf([]));
