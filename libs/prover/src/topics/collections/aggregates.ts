import {
  approximateReal,
  binary,
  call,
  type Exact,
  type Expr,
  fail,
  isEqual,
  isZero,
  itemAt,
  literal,
  MathError,
  multiply,
  order,
  productOf,
  signOf,
  subtract,
  sumOf,
  toExpression,
} from '@quaestio/math';
import { defineOperation, type Taker } from '../../core/operation.js';
import {
  collectionFor,
  givesBack,
  membersFor,
  membersOf,
  smallCount,
  type Worked,
} from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import { isInRadians, isPure } from '../../values/arithmetic.js';
import { agree, exactly, requireOneDimension } from '../../values/evaluation.js';
import { folded, raised } from '../../values/terms.js';
import { refuseKind, type Scalar, scalar } from '../../values/value.js';
import type { Worded } from '../../words/word.js';
import { byVieta, confirmsVieta, type Monic, polynomialWithRoots } from '../equations/vieta.js';

const plainsOf = (members: Worked[]) => members.map(({ plain }) => plain);

/** One or more members, all of one kind, since 20% and 3 have no one sum or mean. */
const likeMembers: Taker<Worked[]> = (term, context) => {
  const members = membersFor('counted')(term, context);
  if (members.length === 0) fail('undefined', 'there are no such numbers');
  const kinds = new Set(members.map((member) => (isPure(member) ? 'number' : member.kind)));
  return kinds.size === 1 ? members : fail('unsupported', 'the values are of different kinds');
};

/** A result of the members' own kind. */
function like([first]: Worked[], plain: Expr): Scalar {
  return !first || isPure(first) ? scalar(plain) : { kind: first.kind, plain };
}

/** The members in ascending order, by the numeric route. */
export function numericallySorted(members: Worked[]): Worked[] {
  const estimates = new Map(members.map((member) => [member, approximateReal(member.plain)]));
  return members.toSorted((a, b) => estimates.get(a)?.comparedTo(estimates.get(b) ?? 0) ?? 0);
}

export function sorted(members: readonly Worked[], direction: number): Worked[] {
  const hasAngle = members.some(({ kind }) => kind === 'angle');
  if (hasAngle && !members.every((member) => member.kind === 'angle' || isInRadians(member))) {
    fail('unsupported', 'a number beside an angle may be in degrees or radians');
  }
  return members.toSorted((a, b) => {
    requireOneDimension(subtract(a.value, b.value));
    return direction * order(a.value, b.value);
  });
}

/** The members, or the polynomial whose roots they are when those have no form that is covered. */
const membersOrPolynomial: Taker<Worked[] | Monic> = (term, context) => {
  try {
    return likeMembers(term, context);
  } catch (error) {
    const isUnsolved = error instanceof MathError && error.failure === 'unsupported';
    const polynomial = isUnsolved ? polynomialWithRoots(term, context) : undefined;
    if (polynomial) return polynomial;
    throw error;
  }
};

function total(name: string, operator: '+' | '*', wording: Worded) {
  return defineOperation({
    name,
    takes: [membersOrPolynomial],
    solve([members]) {
      if (!Array.isArray(members)) return scalar(literal(byVieta(members, operator)));
      if (operator === '*' && itemAt(members, 0).kind === 'angle')
        refuseKind(itemAt(members, 0), 'a number');
      return like(members, folded(operator, plainsOf(members)));
    },
    check([members], { plain }, context) {
      if (!Array.isArray(members))
        return confirmsVieta(members, operator, approximateReal(plain).toNumber());
      const backwards = members.map(({ value }) => value).reverse();
      return (
        agree(plain, toExpression((operator === '+' ? sumOf : productOf)(backwards)), context) &&
        CHECKED.numerically
      );
    },
    answer: { mayBeFormula: true },
    wording,
  });
}

export const sumOfAll = total('sum', '+', {
  en: 'the sum of {0}',
  pt: 'a soma de {0}',
  es: 'la suma de {0}',
});
export const productOfAll = total('product', '*', {
  en: 'the product of {0}',
  pt: 'o produto de {0}',
  es: 'el producto de {0}',
});

export const sumOfPowers = defineOperation({
  name: 'sumOfPowers',
  takes: [likeMembers, smallCount],
  solve: ([members, exponent]) =>
    scalar(
      folded(
        '+',
        plainsOf(members).map((plain) => raised(plain, exponent)),
      ),
    ),
  check([members, exponent], { plain }, context) {
    const products = members.map(({ value }) => productOf(Array<Exact>(exponent).fill(value)));
    return agree(plain, toExpression(sumOf(products)), context) && CHECKED.numerically;
  },
  wording: {
    en: 'the sum of the powers {1} of {0}',
    pt: 'a soma das potências {1} de {0}',
    es: 'la suma de las potencias {1} de {0}',
  },
});

const average = (parts: Expr[]) => binary(folded('+', parts), '/', literal(parts.length));
const exactSum = (values: Exact[]) => toExpression(sumOf(values));

export const mean = defineOperation({
  name: 'mean',
  takes: [likeMembers],
  solve: ([members]) => like(members, average(plainsOf(members))),
  check: ([members], { plain }, context) =>
    givesBack(
      binary(plain, '*', literal(members.length)),
      exactSum(members.map(({ value }) => value)),
      context,
    ),
  answer: { prefersDecimals: true },
  wording: { en: 'the mean of {0}', pt: 'a média de {0}', es: 'la media de {0}' },
});

export const weightedMean = defineOperation({
  name: 'weightedMean',
  takes: [likeMembers, likeMembers],
  solve([members, weights]) {
    if (members.length !== weights.length) fail('notation', 'each value needs one weight');
    const weighted = members.map(({ plain }, index) =>
      binary(plain, '*', itemAt(weights, index).plain),
    );
    return like(members, binary(folded('+', weighted), '/', folded('+', plainsOf(weights))));
  },
  check([members, weights], { plain }, context) {
    // The weighted distances from the mean balance.
    const centre = exactly(plain, context);
    const moments = members.map(({ value }, index) =>
      multiply(subtract(value, centre), itemAt(weights, index).value),
    );
    return isZero(sumOf(moments)) && CHECKED.byDefinition;
  },
  answer: { prefersDecimals: true },
  wording: {
    en: 'the mean of {0} with weights {1}',
    pt: 'a média de {0} com pesos {1}',
    es: 'la media de {0} con pesos {1}',
  },
});

export const geometricMean = defineOperation({
  name: 'geometricMean',
  takes: [likeMembers],
  solve([members]) {
    if (members.some(({ value }) => signOf(value) <= 0))
      fail('unsupported', 'a geometric mean needs positive numbers');
    return like(members, call('root', folded('*', plainsOf(members)), literal(members.length)));
  },
  check: ([members], { plain }, context) =>
    givesBack(raised(plain, members.length), folded('*', plainsOf(members)), context),
  wording: {
    en: 'the geometric mean of {0}',
    pt: 'a média geométrica de {0}',
    es: 'la media geométrica de {0}',
  },
});

export const median = defineOperation({
  name: 'median',
  takes: [likeMembers],
  solve([members]) {
    const middle = sorted(members, 1).slice(
      Math.floor((members.length - 1) / 2),
      Math.floor(members.length / 2) + 1,
    );
    return like(members, middle.length === 1 ? itemAt(middle, 0).plain : average(plainsOf(middle)));
  },
  check([members], { plain }, context) {
    let rest = numericallySorted(members);
    while (rest.length > 2) rest = rest.slice(1, -1);
    return agree(average(plainsOf(rest)), plain, context) && CHECKED.byCounting;
  },
  answer: { prefersDecimals: true },
  wording: { en: 'the median of {0}', pt: 'a mediana de {0}', es: 'la mediana de {0}' },
});

export const mode = defineOperation({
  name: 'mode',
  takes: [likeMembers],
  solve([members]) {
    const runs: Worked[][] = [];
    for (const member of sorted(members, 1)) {
      const run = runs.at(-1);
      if (run && isEqual(itemAt(run, 0).value, member.value)) run.push(member);
      else runs.push([member]);
    }
    const [longest = [], runnerUp = []] = runs.sort((a, b) => b.length - a.length);
    return longest.length > runnerUp.length
      ? like(members, itemAt(longest, 0).plain)
      : fail('unsupported', 'there is no single mode');
  },
  check([members], { plain }) {
    const keyOf = (expr: Expr) => approximateReal(expr).toSignificantDigits(30).toString();
    const tally = new Map<string, number>();
    for (const key of plainsOf(members).map(keyOf)) tally.set(key, (tally.get(key) ?? 0) + 1);
    const own = tally.get(keyOf(plain)) ?? 0;
    return [...tally.values()].filter((times) => times >= own).length === 1 && CHECKED.byCounting;
  },
  wording: { en: 'the mode of {0}', pt: 'a moda de {0}', es: 'la moda de {0}' },
});

export const statisticalRange = defineOperation({
  name: 'range',
  takes: [likeMembers],
  solve([members]) {
    const inOrder = sorted(members, 1);
    return like(members, binary(itemAt(inOrder, -1).plain, '-', itemAt(inOrder, 0).plain));
  },
  check([members], { plain }, context) {
    const all = plainsOf(members);
    return givesBack(binary(call('min', ...all), '+', plain), call('max', ...all), context);
  },
  wording: { en: 'the range of {0}', pt: 'a amplitude de {0}', es: 'el rango de {0}' },
});

export const howMany = defineOperation({
  name: 'count',
  takes: [collectionFor('counted')],
  solve: ([collection], context) => scalar(literal(membersOf(collection, context).length)),
  check([collection], { plain }, context) {
    const members = collection.kind === 'set' ? collection.members : undefined;
    const fromTheTop =
      members?.kind === 'integers' ? [...members.walk(-1)] : membersOf(collection, context);
    return agree(plain, literal(fromTheTop.length), context) && CHECKED.byCounting;
  },
  wording: { en: 'the number of {0}', pt: 'a quantidade de {0}', es: 'la cantidad de {0}' },
});
