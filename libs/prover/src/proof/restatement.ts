import {
  atomsIn,
  childrenOf,
  contains,
  type Exact,
  type Expr,
  hasAtom,
  isBinary,
  isCall,
  isConstant,
  isUnity,
  itemAt,
  nodesOf,
  symbol,
  toExpression,
  variablesOf,
  withTrigonometricIdentities,
} from '@quaestio/math';
import { isRearrangement } from '../answers/candidates.js';
import { type Style, wants } from '../answers/style.js';
import type { Context } from '../core/context.js';
import { definition } from '../core/functions.js';
import { applies, operationOf } from '../core/operation.js';
import { isPolynomial } from '../solving/polynomials.js';
import { isNumeral, isPlainFraction, nameOf, operandsOf } from '../values/terms.js';

/** What the question itself wrote, inside a request such as "simplify". */
export function statedIn(subject: Expr): Expr {
  const isWrapper = operationOf(subject)?.answer?.mayRestate ?? applies(subject, definition);
  return isWrapper ? statedIn(itemAt(childrenOf(subject), -1)) : subject;
}

/** "10 ÷ 3" asks for a division, which the fraction 10/3 answers. */
export const isDivision = (stated: Expr, stem: string): boolean =>
  isPlainFraction(stated) && !/[/⁄∕¼-¾⅐-⅞]|frac/.test(stem);

interface Result {
  subject: Expr;
  value: Exact;
  style: Style;
  text: string;
}

/** "What is 9/11?" and "What is x?" read as mathematics, but there is nothing to work out. */
export function whyNoAnswer(result: Result, stem: string, context: Context): string | undefined {
  const { subject, value, style } = result;
  const stated = statedIn(subject);
  if (isRearrangement(stated, symbol(result.text))) {
    // "Write 11 as a decimal" may mean from binary, and "5 as a fraction" 5/1.
    const isWholeNumeral = /^-?\d+$/.test(result.text) && stem.includes(result.text);
    const isOtherNotation =
      wants(style, 'mixed') || (isWholeNumeral && wants(style, 'decimal', 'fraction'));
    // "Simplify 0.5" may want a fraction.
    const isLoneNumeral = isNumeral(stated) && style.forms?.join() === 'simplest';
    const isLoneAngle = isCall(stated, 'degrees') && !style.rounding;
    const isFormAsked =
      isOtherNotation || isLoneNumeral || isLoneAngle
        ? undefined
        : (style.forms ?? style.rounding ?? style.radix);
    const isProvedSimplest =
      isConstant(value) || (wants(style, 'simplest') && hasOnlyUnlikeTerms(value, stated));
    if (!isProvedSimplest || !(isFormAsked ?? isDivision(stated, stem)))
      return 'there is nothing to work out';
  }
  if (isConstant(value)) {
    const isBareLogarithm =
      isCall(stated, 'log', 'ln') && hasAtom(value, ({ name }) => name === 'ln');
    return isBareLogarithm
      ? style.rounding
        ? undefined
        : 'the exact value has no simpler form'
      : undefined;
  }
  const asksForFormula = (node: Expr) =>
    node.kind === 'apply' || operationOf(node)?.answer?.mayBeFormula === true;
  const isFormulaAsked = style.forms !== undefined || contains(subject, asksForFormula);
  if (isFormulaAsked) return undefined;
  const isAlgebra = context.facts.length === 0 && hasAlgebraToDo(stated) && isPolynomial(value);
  return isAlgebra ? undefined : `the givens do not determine ${variablesOf(value).join(', ')}`;
}

/** Nothing in 3a + 2√b combines. Without a coefficient or a power, "A - B" may be no algebra at all. */
function hasOnlyUnlikeTerms(value: Exact, stated: Expr): boolean {
  const terms = operandsOf(stated, '+', '-');
  return (
    isUnity(value.denominator) &&
    terms.length > 1 &&
    terms.length === value.numerator.length &&
    terms.some((term) => isBinary(term, '*', '^')) &&
    !contains(stated, (node) => isBinary(node, '/')) &&
    atomsIn(value).every(({ kind }) => kind === 'symbol') &&
    variablesOf(value).length > 1
  );
}

/** "2x + 3x" and "2(x + 1)" have; "AC/DC" and "3-d" only look like formulas. */
function hasAlgebraToDo(subject: Expr): boolean {
  const nodes = nodesOf(subject);
  const letters = nodes.map(nameOf).filter(Boolean);
  const isRepeated = new Set(letters).size < letters.length;
  const hasBrackets = nodes.some(
    (node) => node !== subject && node.enclosed && node.kind === 'binary',
  );
  return nodes.some(({ kind }) => kind === 'number') && (isRepeated || hasBrackets);
}

/** The value, or its form under the trigonometric identities if that is shorter. */
export function withShortestTrigonometry(value: Exact): Exact {
  if (!hasAtom(value, ({ name }) => name === 'sin' || name === 'cos')) return value;
  const forms = [
    value,
    withTrigonometricIdentities(value, 'cos'),
    withTrigonometricIdentities(value, 'sin'),
  ];
  const lengthOf = (form: Exact) => nodesOf(toExpression(form)).length;
  return forms.reduce((best, form) => (lengthOf(form) < lengthOf(best) ? form : best));
}
