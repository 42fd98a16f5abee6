// The exact algebra multiplies everything out and knows only sines and cosines. Books do neither.

import {
  binary,
  call,
  childrenOf,
  contains,
  differentiate,
  divide,
  evaluate,
  type Exact,
  type Expr,
  fromPolynomial,
  integerPower,
  isBinary,
  isCall,
  isEqual,
  isUnity,
  isWhole,
  literal,
  mapChildren,
  nodesOf,
  print,
  productOf,
  substitute,
  sumOf,
  symbol,
  type Term,
  toExpression,
  toSingleFraction,
  unless,
  withTrigonometricIdentities,
} from '@quaestio/math';
import { type Assumptions, exactly } from '../../values/evaluation.js';
import { hasSymbol } from '../../values/terms.js';

/** Parts of a formula that stand as letters while it is simplified. */
class Kept {
  private readonly parts = new Map<string, { letter: string; part: Expr }>();

  letterFor(part: Expr): Expr {
    const entry = this.parts.get(print(part)) ?? { letter: `~${this.parts.size}`, part };
    this.parts.set(print(part), entry);
    return symbol(entry.letter);
  }

  restored(formula: Expr): Expr {
    const parts = [...this.parts.values()].map(({ letter, part }) => [letter, part] as const);
    return substitute(formula, new Map(parts));
  }
}

const shortest = (first: Expr, ...others: Expr[]): Expr =>
  others.reduce((best, form) => (nodesOf(form).length < nodesOf(best).length ? form : best), first);

const isSumOfLetters = (node: Expr) => isBinary(node, '+', '-') && hasSymbol(node);

/** Simplified, but with tangents and secants kept, and each sum that is raised, rooted or divided by. */
function withBracketsKept(formula: Expr, assumptions: Assumptions): Expr[] {
  const kept = new Kept();
  const hideSum = (node: Expr) => (isSumOfLetters(node) ? kept.letterFor(node) : hide(node));
  const hide = (node: Expr): Expr => {
    if (isCall(node, 'tan', 'cot', 'sec', 'csc', 'sinh', 'cosh', 'tanh') && hasSymbol(node))
      return kept.letterFor(node);
    if (isCall(node, 'sqrt')) return mapChildren(node, hideSum);
    if (node.kind === 'binary' && node.operator === '^')
      return binary(hideSum(node.left), '^', node.right);
    return node.kind === 'binary' && node.operator === '/'
      ? binary(hide(node.left), '/', hideSum(node.right))
      : mapChildren(node, hide);
  };
  const value = exactly(hide(formula), assumptions);
  return [toExpression(value), toSingleFraction(value)].map((form) => kept.restored(form));
}

/** Each sine over a cosine as a tangent, and what is left below the bar as a secant. */
export function withTangents(value: Exact): Expr {
  const kept = new Kept();
  const rewritten = (term: Term) =>
    term.factors.reduce(
      (product, { atom: { name, argument, variables }, exponent }) => {
        const isBelow = exponent.lt(0) && isWhole(exponent) && variables.length > 0;
        if (!argument || !isBelow || !/^(?:sin|cos)$/.test(name)) return product;
        const [other, ratio, reciprocal] =
          name === 'cos' ? ['sin', 'tan', 'sec'] : ['cos', 'cot', 'csc'];
        const above = term.factors.find(
          ({ atom }) => atom.name === other && atom.argument && isEqual(atom.argument, argument),
        )?.exponent;
        const paired = above?.gt(0) && isWhole(above) ? above.n : 0n;
        const ratios = paired < exponent.n ? paired : exponent.n;
        const raise = (shown: string, times: bigint) => {
          const applied = call(shown, toExpression(argument));
          return integerPower(divide(evaluate(kept.letterFor(applied)), evaluate(applied)), times);
        };
        return productOf([product, raise(ratio, ratios), raise(reciprocal, exponent.n - ratios)]);
      },
      fromPolynomial([term]),
    );
  if (!isUnity(value.denominator)) return toExpression(value);
  const insideBars = (node: Expr): Expr =>
    isCall(node, 'abs') && contains(node, (part) => isCall(part, 'sin', 'cos'))
      ? mapChildren(node, (inside) => withTangents(evaluate(inside)))
      : mapChildren(node, insideBars);
  return insideBars(kept.restored(toExpression(sumOf(value.numerator.map(rewritten)))));
}

function withRootsAsPowers(node: Expr): Expr {
  const inner = mapChildren(node, withRootsAsPowers);
  const [base, index] = isCall(inner, 'root') ? childrenOf(inner) : [];
  return base && index ? binary(base, '^', binary(literal(1), '/', index)) : inner;
}

/** The derivative, whose value is `slope`, in the shortest of the forms that books print. */
export function derivativeShown(
  formula: Expr,
  name: string,
  slope: Exact,
  assumptions: Assumptions,
): Expr {
  const bracketed = unless(['unsupported', 'undefined'], () =>
    // A sum that the first pass took out of its power is collected in the second.
    withBracketsKept(differentiate(withRootsAsPowers(formula), name), assumptions).flatMap((form) =>
      withBracketsKept(form, assumptions),
    ),
  );
  const forms = [
    withTangents(slope),
    withTangents(withTrigonometricIdentities(slope, 'sin')),
    ...(bracketed ?? []),
  ];
  return shortest(toExpression(slope), ...forms);
}
