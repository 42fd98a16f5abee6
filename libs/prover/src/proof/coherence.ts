import {
  childrenOf,
  contains,
  type Expr,
  type ExprOf,
  fail,
  hasForm,
  isBinary,
  isCall,
  isWhole,
  itemAt,
  nodesOf,
  symbolsOf,
  withoutSign,
} from '@quaestio/math';
import { wants } from '../answers/style.js';
import { type Context, symbolsIn } from '../core/context.js';
import { operationOf } from '../core/operation.js';
import {
  hasSymbol,
  isConstantNamed,
  isNumeral,
  isSpelled,
  IT,
  mentions,
  nameOf,
  sidesOf,
} from '../values/terms.js';
import { expressionsOf, type TypedProblem } from './problem.js';

/** Refuses a reading whose parts parse but do not belong together, a sign that something was misread. */
export function requireCoherent(problem: TypedProblem, options: () => Expr[]): void {
  const letters = symbolsOf(...expressionsOf(problem));
  const misused = letters.find((name) => problem.functions.has(name));
  if (misused) fail('unsupported', `the function ${misused} is used as a number`);
  requireFunctionsUsed(problem);
  requireGivensUsed(problem, options);
  requireClearNumerals(problem);
  requirePlainJ(problem, letters);
}

/** "If a * b = a + b, what is 3 * 4?" redefines a sign. So a given must bear on what is asked. */
function requireGivensUsed(problem: TypedProblem, options: () => Expr[]): void {
  const { task, subject, facts } = problem;
  const topics = nodesOf(subject).map((node) => operationOf(node)?.isAbout);
  const solvesAll = task === 'solve' && !hasSymbol(subject) && problem.unknowns.length === 0;
  if (topics.includes('givens') || solvesAll) return;

  const groups = facts.map((fact) => symbolsIn(fact, problem)).filter((group) => group.length > 0);
  const isAboutOptions = groups.length > 0 && (topics.includes('options') || task === 'choose');
  const sought = [subject, ...(isAboutOptions ? options() : [])];
  const used = new Set([
    ...problem.unknowns,
    ...sought.flatMap((expr) => symbolsIn(expr, problem)),
  ]);
  for (const name of used) {
    for (const group of groups.filter((names) => names.includes(name))) {
      group.forEach((other) => used.add(other));
    }
  }
  const idle = groups.find((group) => !group.some((name) => used.has(name)));
  if (idle) {
    // "The number is 8" may be read as a noun phrase of its own, which then leaves a given over.
    const isMisparsed = mentions(subject, IT) && task !== 'choose';
    const reason = `what is given about ${idle.join(', ')} has no bearing on what is asked`;
    fail(isMisparsed ? 'notation' : 'unsupported', reason);
  }
}

/** A function that is defined and never applied was perhaps meant by a phrase read some other way. */
function requireFunctionsUsed(problem: TypedProblem): void {
  if (problem.functions.size === 0 || problem.task === 'choose') return;
  const nodes = expressionsOf(problem).flatMap(nodesOf);
  const isApplied = nodes.some((node) => node.kind === 'apply' && problem.functions.has(node.name));
  const isLeftToOptions = nodes.some((node) => operationOf(node)?.isAbout === 'options');
  if (!isApplied && !isLeftToOptions) fail('unsupported', 'a function is defined, but not used');
}

function requireClearNumerals(problem: TypedProblem): void {
  const { subject, wanted: how } = problem;
  if (how.radix && contains(subject, (node) => isCall(node, 'log'))) {
    fail('notation', "the base is the logarithm's");
  }
  const size = withoutSign(subject);
  const step = how.rounding && 'step' in how.rounding ? how.rounding.step : undefined;
  const isFine = step?.kind === 'number' && step.value.lte(1);
  if (isSpelled(size, 'thousands') && isFine) {
    fail('unsupported', 'a whole number is to be rounded, so its separator may be a decimal mark');
  }
  if (hasForm(size, 'scientific') && isFine)
    fail('unsupported', 'the rounding may be of the number or of its first factor');
  const isScaled = size.kind === 'number' && isWhole(size.value) && size.value.gte(1000);
  if (isScaled && isFine) {
    fail('unsupported', 'the rounding may be meant of the thousands or millions');
  }
  const numbers = expressionsOf(problem)
    .flatMap(nodesOf)
    .filter((node) => node.kind === 'number');
  const isBased = ({ spelling }: ExprOf<'number'>) => spelling?.radix !== undefined;
  if (numbers.some(isBased) && how.radix === undefined && !wants(how, 'decimal')) {
    // With one numeral, "in binary" was the base to convert to, not the numeral's own.
    fail(
      size.kind === 'number' ? 'notation' : 'unsupported',
      'the question does not say which base to answer in',
    );
  }
  const fitsRadix = (node: ExprOf<'number'>) =>
    !isBased(node) && [...String(node.value.n)].every((digit) => Number(digit) < (how.radix ?? 0));
  const mayBeInRadix = numbers.some(isBased) ? numbers.some(fitsRadix) : numbers.every(fitsRadix);
  if (how.radix !== undefined && how.radix !== 10 && size.kind !== 'number' && mayBeInRadix) {
    fail('unsupported', `the numerals may be in base ten or in base ${how.radix}`);
  }
}

/** Beside i, j is a unit vector. In (2 + 3j)(2 - 3j) it may be an engineer's i. */
function requirePlainJ(problem: TypedProblem, letters: string[]): void {
  if (!letters.includes('j')) return;
  const nodes = expressionsOf(problem).flatMap(nodesOf);
  const hasI = nodes.some((node) => isConstantNamed(node, 'i') || nameOf(node) === 'i');
  const isLikeComplex = (node: Expr) =>
    isBinary(node, '+', '-') && isNumeral(itemAt(childrenOf(node), 0)) && node.enclosed === true;
  if (problem.facts.length === 0 && (hasI || (letters.length === 1 && nodes.some(isLikeComplex)))) {
    fail('unsupported', 'j may be a unit vector or the imaginary unit');
  }
}

/** Letters that stand for complex numbers without being called so. */
const COMPLEX_LETTERS = /^[zw]/;

/** The b of "3 + bi" is meant to be real, though the equations may have other solutions. */
export function requireComplexMeant(problem: TypedProblem, context: Context): void {
  const hasImaginary = (fact: Expr) => contains(fact, (node) => isConstantNamed(node, 'i'));
  const isModulus = (node: Expr) => isCall(node, 'abs') && symbolsOf(node).join() === 'z';
  if (!context.domain && context.facts.some((fact) => contains(fact, isModulus))) {
    fail('unsupported', 'z may be meant to be complex');
  }
  if (problem.wanted.domain === 'complex' || !context.facts.some(hasImaginary)) return;
  const defined = context.facts.flatMap((fact) => sidesOf(fact)?.map(nameOf) ?? []);
  for (const [name, value] of context.branches.flatMap(({ known }) => [...known])) {
    if (!defined.includes(name) && !COMPLEX_LETTERS.test(name) && hasImaginary(value)) {
      fail('unsupported', `${name} may be meant to be real`);
    }
  }
}

/** "The exact value" is passed over as harmless, which it is not once a rounded π or logarithm is given. */
export function requireNoRoundedGivens(problem: TypedProblem, stem: string): void {
  if (!/\bexac?t/i.test(stem)) return;
  const isRounded = (node: Expr) => {
    const [left, value] = node.kind === 'relation' ? node.operands : [];
    if (!left || !value || hasSymbol(node)) return false;
    return isConstantNamed(left, 'pi') || (left.kind === 'call' && isSpelled(value, 'decimal'));
  };
  if (problem.task === 'value' && expressionsOf(problem).some((expr) => contains(expr, isRounded)))
    fail('unsupported', 'rounded values give no exact one');
}
