import {
  asFraction,
  binary,
  childrenOf,
  divide,
  evaluate,
  type Exact,
  exact,
  type Expr,
  fail,
  multiply,
  negative,
  nodesOf,
  relation,
  signedContent,
  symbol,
  toExpression,
  toSingleFraction,
  unless,
} from '@quaestio/math';
import type { Context } from '../../core/context.js';
import { defineOperation } from '../../core/operation.js';
import { letterName, unevaluated } from '../../core/takers.js';
import { rearrangingLesson } from '../../lessons/equations/lesson.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import type { Check } from '../../steps/step.js';
import { agree } from '../../values/evaluation.js';
import { at, mentions, nameOf, sidesOf } from '../../values/terms.js';
import type { Scalar } from '../../values/value.js';
import type { Worded } from '../../words/word.js';

/** An equation as `scale · letter + rest = 0`, if the letter is of the first degree once fractions are cleared. */
export function linearIn(equation: Expr, name: string): { scale: Exact; rest: Exact } | undefined {
  const [left, right] = sidesOf(equation) ?? [];
  const isPlain = (node: Expr) =>
    node.kind !== 'operation' &&
    node.kind !== 'apply' &&
    !(node.kind === 'call' && mentions(node, symbol(name)));
  if (!left || !right || !nodesOf(equation).every(isPlain)) return undefined;
  const [rest, scale, ...higher] =
    unless(['unsupported', 'notation'], () =>
      coefficientsIn(asFraction(evaluate(binary(left, '-', right))).top, name),
    ) ?? [];
  return rest && scale && higher.length === 0 ? { scale, rest } : undefined;
}

const GATHERED: Worded = {
  en: 'Clear the fractions, and gather the terms in the letter: {1}',
  pt: 'Elimine os denominadores e agrupe os termos com a letra: {1}',
  es: 'Quita los denominadores y agrupa los términos con la letra: {1}',
};

/** A formula solved for one of its letters, wherever what it is divided by is not zero. */
export const solvedFor = defineOperation({
  name: 'solveFormula',
  takes: [unevaluated, letterName],
  solve([equation, name], context): Scalar {
    const found = linearIn(equation, name) ?? fail('unsupported', 'the letter cannot be isolated');
    const sign = exact(signedContent(found.scale.numerator).s < 0 ? -1 : 1);
    const [scale, other] = [multiply(sign, found.scale), multiply(sign, negative(found.rest))];
    const plain = toSingleFraction(divide(other, scale));
    const gathered = relation(
      binary(toExpression(scale), '*', symbol(name)),
      '=',
      toExpression(other),
    );
    const keeps = () => isSolvedBy(gathered, name, plain, context);
    context.working.rewrite(
      equation,
      { name: 'gatherTerms', keeps, line: GATHERED },
      gathered,
      context,
    );
    return { kind: 'formula', plain, written: plain };
  },
  check: ([equation, name], { plain }, context) => isSolvedBy(equation, name, plain, context),
  teach: ([equation, name], { plain }, context) =>
    rearrangingLesson(equation, name, plain, context),
  answer: {
    mayBeFormula: true,
    isNamedBy: (left, [, letter]) => letter !== undefined && nameOf(left) === nameOf(letter),
  },
  variableAt: 1,
  hasRealLetters: true,
  wording: {
    en: '{1} from {0}, where no divisor is 0',
    pt: '{1} em {0}, onde nenhum divisor é 0',
    es: '{1} en {0}, donde ningún divisor es 0',
  },
});

function isSolvedBy(equation: Expr, name: string, value: Expr, context: Context): Check {
  const [left, right] = childrenOf(at(equation, name, value));
  return (
    left !== undefined &&
    right !== undefined &&
    agree(left, right, context) &&
    CHECKED.bySubstitution
  );
}
