import {
  asRational,
  binary,
  childrenOf,
  contains,
  type Expr,
  isCall,
  isNegative,
  isWhole,
  lcm,
  literal,
  rational,
  toExpression,
} from '@quaestio/math';
import { hasSymbol, isConstantNamed } from '../../values/terms.js';
import {
  dividedBy,
  grouped,
  isOne,
  monomialOf,
  perfectPart,
  scaled,
  writtenMonomial,
} from '../monomials.js';
import { naming } from '../rules.js';
import {
  factorsOf,
  isNumber,
  numberOf,
  oppositeOf,
  over,
  overOne,
  powerOf,
  productOfFactors,
  quotientOf,
  type Root,
  rootOf,
  signOfTerm,
  sumOfTerms,
  termsOf,
  toThe,
  underRoot,
  writtenNumber,
} from '../shapes.js';
import { isPlainNumber } from './numbers.js';
import { ROOTS } from './power-words.js';
import { move, type Rewrite } from './rewrite.js';

export const takeRoot: Rewrite = (node, board) => {
  const root = rootOf(node);
  if (!root || !isPlainNumber(root.radicand)) return undefined;
  const value = board.valueOf(node);
  const number = asRational(value);
  if (number) return move(ROOTS.takeRoot, writtenNumber(number, board.usesDecimals));
  return root.radicand.kind === 'negate' ? move(ROOTS.takeRoot, toExpression(value)) : undefined;
};

export const rootOfQuotient: Rewrite = (node) => {
  const root = rootOf(node);
  const parts = root && quotientOf(root.radicand);
  if (!parts) return undefined;
  const { top, bottom } = parts;
  return move(
    ROOTS.rootOfQuotient,
    over(underRoot(top, root.index), underRoot(bottom, root.index)),
  );
};

/** √72 = √(36 × 2) = √36 × √2 = 6√2. */
export const extractFactors: Rewrite = (node) => {
  const root = rootOf(node);
  const radicand = root && monomialOf(root.radicand);
  if (!root || !radicand || !isWhole(radicand.coefficient) || radicand.coefficient.n === 0n)
    return undefined;
  const found = perfectPart(radicand, root.index);
  // An odd root lets a minus out too.
  const sign = rational(isNegative(radicand.coefficient) && root.index % 2n === 1n ? -1 : 1);
  const perfect = { root: scaled(found.root, sign), power: scaled(found.power, sign) };
  if (isOne(perfect.root)) return undefined;
  const [outside, power] = [writtenMonomial(perfect.root), writtenMonomial(perfect.power)];
  const rest = writtenMonomial(dividedBy(radicand, perfect.power));
  if (isNumber(rest, 1)) return move(ROOTS.takeRoot, outside);
  const under = (part: Expr) => underRoot(part, root.index);
  return [
    { rule: ROOTS.splitRadicand, after: under(binary(power, '*', { ...rest, enclosed: true })) },
    { rule: ROOTS.rootOfProduct, after: binary(under(power), '*', under(rest)) },
    { rule: ROOTS.takeRoot, after: binary(outside, '*', under(rest)) },
  ];
};

export const rootOfRoot: Rewrite = (node) => {
  const outer = rootOf(node);
  const inner = outer && rootOf(outer.radicand);
  return inner && move(ROOTS.rootOfRoot, underRoot(inner.radicand, inner.index * outer.index));
};

/** √2 × ∛5 is ⁶√(2³) × ⁶√(5²), which go under one root. */
export const commonIndex: Rewrite = (node) => {
  const roots = childrenOf(node).flatMap((part) => rootOf(part) ?? []);
  const [first, second] = roots;
  if (!first || !second || first.index === second.index || node.kind !== 'binary') return undefined;
  const index = lcm(first.index, second.index);
  const radicandOf = (root: Root) => toThe(root.radicand, literal(index / root.index));
  const [left, right] = [radicandOf(first), radicandOf(second)];
  return [
    {
      rule: naming(ROOTS.commonIndex, literal(index)),
      after: { ...node, left: underRoot(left, index), right: underRoot(right, index) },
    },
    {
      rule: node.operator === '*' ? ROOTS.multiplyRoots : ROOTS.divideRoots,
      after: underRoot({ ...node, left, right }, index),
    },
  ];
};

export const multiplyRoots: Rewrite = (node) => {
  const factors = factorsOf(node);
  const roots = factors.flatMap((factor) => rootOf(factor) ?? []);
  const alike = grouped(roots, ({ index }) => String(index)).find((group) => group.length > 1);
  const index = alike?.[0]?.index;
  if (!alike || !index) return undefined;
  const others = factors.filter((factor) => rootOf(factor)?.index !== index);
  const joined = underRoot(productOfFactors(alike.map(({ radicand }) => radicand)), index);
  return move(ROOTS.multiplyRoots, productOfFactors([...others, joined]));
};

export const divideRoots: Rewrite = (node) => {
  const { top, bottom } = overOne(node);
  const [above, below] = [rootOf(top), rootOf(bottom)];
  if (!above || above.index !== below?.index) return undefined;
  const ratio = dividedBy(monomialOf(above.radicand), monomialOf(below.radicand));
  const after = writtenMonomial(ratio);
  if (quotientOf(after)) return undefined;
  return [
    {
      rule: ROOTS.divideRoots,
      after: underRoot(over(above.radicand, below.radicand), above.index),
    },
    { rule: ROOTS.divideRadicands, after: underRoot(after, above.index) },
  ];
};

export const powerOfRoot: Rewrite = (node) => {
  const { base, exponent } = powerOf(node);
  const [root, times] = [rootOf(base), numberOf(exponent)];
  if (!root || !times || !isWhole(times) || times.lt(Number(root.index))) return undefined;
  const whole = toThe(root.radicand, literal(times.n / root.index));
  const left = times.n % root.index;
  return move(
    ROOTS.powerOfRoot,
    left === 0n ? whole : binary(whole, '*', toThe(base, literal(left))),
  );
};

const isIrrational = (node: Expr) => isCall(node, 'sqrt') || isConstantNamed(node, 'i');

/** What a denominator is multiplied by to rid it of a root, or of i. */
function rationaliser(bottom: Expr): Expr | undefined {
  const [first, second, ...more] = termsOf(bottom);
  if (first && second)
    return more.length === 0 && contains(bottom, isIrrational)
      ? sumOfTerms([first, oppositeOf(second)])
      : undefined;
  const factor = factorsOf(signOfTerm(bottom).size).find((one) => rootOf(one) ?? isIrrational(one));
  const root = factor && rootOf(factor);
  return root ? underRoot(toThe(root.radicand, literal(root.index - 1n)), root.index) : factor;
}

export const rationaliseWhere =
  (mayHaveLetters: boolean): Rewrite =>
  (node, board) => {
    const { top, bottom } = overOne(node);
    const factor = mayHaveLetters || !hasSymbol(bottom) ? rationaliser(bottom) : undefined;
    if (!factor) return undefined;
    const [above, below] = [productOfFactors([top, factor]), binary(bottom, '*', factor)];
    return [
      { rule: naming(ROOTS.rationalise, factor), after: binary(above, '/', below) },
      { rule: ROOTS.workOutDenominator, after: over(above, toExpression(board.valueOf(below))) },
    ];
  };
