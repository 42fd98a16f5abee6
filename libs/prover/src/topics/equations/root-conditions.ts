// The values of a coefficient for which a quadratic has so many real roots.

import {
  asRational,
  contains,
  countRealRoots,
  evaluate,
  type Exact,
  exact,
  type Expr,
  fail,
  isConstant,
  isEqual,
  itemAt,
  literal,
  relation,
  squareFreePart,
  symbolsOf,
  toExpression,
} from '@quaestio/math';
import { requireNoGivens } from '../../answers/as-written.js';
import { askValue, type Clause } from '../../core/clause.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { resolveGap } from '../../core/resolve.js';
import { letterName } from '../../core/takers.js';
import { common } from '../../grammar/common-words.js';
import { aVariable } from '../../grammar/notation.js';
import { either, type Parser, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { itself, maybe, phrase, rule } from '../../grammar/rule.js';
import { equations } from '../../grammar/statements.js';
import { restrictsDomain } from '../../solving/breakpoints.js';
import { coefficientsIn, discriminantOf, isPolynomial } from '../../solving/polynomials.js';
import { regionOf } from '../../solving/region.js';
import { CHECKED } from '../../steps/checks.js';
import { checked, exactly } from '../../values/evaluation.js';
import { isSinglePoint, isWithin, listed } from '../../values/members.js';
import { at, nameOf, sidesOf } from '../../values/terms.js';
import { finiteSet, type Members, type NumberSet } from '../../values/value.js';
import { inEachLanguage, nameOfWord } from '../../words/word.js';
import { w } from './words.js';

/** How many distinct real roots are allowed, and what that asks of the discriminant. */
const KINDS = {
  doubleRoot: { counts: [1], comparator: '=' },
  oneRoot: { counts: [1], comparator: '=' },
  twoRoots: { counts: [2], comparator: '>' },
  realRoots: { counts: [1, 2], comparator: '≥' },
  noRoots: { counts: [0], comparator: '<' },
} as const;

type Kind = keyof typeof KINDS;

/** An equation that stops being quadratic has no double root and no two roots, but may have one or none. */
const NEEDS_A_SQUARE: Kind[] = ['doubleRoot', 'twoRoots'];

const quadratic: Taker<Exact[]> = (term, context) => {
  const [left, right] = sidesOf(term) ?? [];
  const gap = left && right && resolveGap(left, right, context);
  const coefficients =
    gap && !contains(gap, restrictsDomain) && coefficientsIn(checked(gap, context), 'x');
  return coefficients && coefficients.length === 3 && coefficients.every(isPolynomial)
    ? coefficients
    : fail('unsupported', 'a quadratic equation in x is needed');
};

/** The second route, by Sturm's theorem. Undefined where the coefficients are not rational. */
function hasSoMany(kind: Kind, coefficients: Exact[], name: string, value: Exact) {
  const there = coefficients.map((one) =>
    asRational(evaluate(at(toExpression(one), name, toExpression(value)))),
  );
  if (!there.every((one) => one !== undefined)) return undefined;
  const counts: readonly number[] = KINDS[kind].counts;
  return itemAt(there, 2).n !== 0n && counts.includes(countRealRoots(squareFreePart(there)));
}

const valuesGiving = (kind: Kind) =>
  defineOperation({
    name: 'valuesGivingRoots',
    takes: [quadratic, letterName],
    solve([[c = exact(0), b = exact(0), a = exact(0)], name], context): NumberSet {
      requireNoGivens(context);
      if (!isConstant(a) && !NEEDS_A_SQUARE.includes(kind))
        fail('unsupported', 'the equation may be meant to stay quadratic or not');
      const discriminant = toExpression(exactly(discriminantOf(a, b, c), context));
      const conditions = [
        relation(discriminant, KINDS[kind].comparator, literal(0)),
        ...(isConstant(a) ? [] : [relation(toExpression(a), '≠', literal(0))]),
      ];
      const intervals = regionOf(conditions, name, context);
      const members: Members = { kind: 'region', intervals };
      return intervals.every(isSinglePoint)
        ? finiteSet(listed(members), name)
        : { kind: 'set', members, unknown: name };
    },
    check([coefficients, name], { members }) {
      const isMember = (value: Exact) =>
        members.kind === 'finite'
          ? members.values.some((one) => isEqual(one, value))
          : members.intervals.some((span) => isWithin(value, span));
      const ends =
        members.kind === 'finite'
          ? members.values
          : members.intervals.flatMap(({ from, to }) =>
              [from?.value ?? [], to?.value ?? []].flat(),
            );
      const probes = [...ends, ...[-100, -7, -2, -1, 0, 1, 3, 8, 100].map(exact)];
      const agrees = (value: Exact) =>
        hasSoMany(kind, coefficients, name, value) !== !isMember(value);
      return probes.every(agrees) && CHECKED.rootCount;
    },
    variableAt: 1,
    wording: inEachLanguage((language) => `{1}: {0}, ${nameOfWord(w[kind])[language]}`),
  });

export function rootConditions(): Parser<Clause[]> {
  const kinds = table(w, {
    doubleRoot: 'doubleRoot',
    oneRoot: 'oneRoot',
    twoRoots: 'twoRoots',
    realRoots: 'realRoots',
    noRoots: 'noRoots',
  });
  const having = either<Kind>(
    rule([w.possesses, kinds], itself),
    rule([common.not, w.possesses, w.realRoots], (): Kind => 'noRoots'),
  );
  const letter = phrase(maybe('the?', 'values', 'of'));
  const asking = (sought: Expr, equation: Expr, kind: Kind) =>
    !/^[ix]$/.test(nameOf(sought)) &&
    symbolsOf(equation).sort().join() === ['x', nameOf(sought)].sort().join()
      ? askValue(valuesGiving(kind)(equation, sought))
      : undefined;
  return either(
    rule([request, letter, aVariable, ',?', common.suchThat, equations, having], asking),
    rule([common.forWhat, letter, aVariable, 'does?', equations, having], asking),
    rule([common.forWhat, letter, aVariable, w.possesses, equations, kinds], asking),
  );
}
