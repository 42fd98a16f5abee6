import {
  call,
  contains,
  type Exact,
  type Expr,
  type ExprOf,
  fail,
  hasAtom,
  isBinary,
  isCall,
  isConstant,
  isUnity,
  nodesOf,
  print,
  symbolsOf,
  toExpression,
  variablesOf,
  withTrigonometricIdentities,
} from '@quaestio/verifier/internal';
import { polynomialFactorsSolution, primeFactorsSolution } from '../answers/factored.js';
import type { Style } from '../answers/number-style.js';
import { numberSolution } from '../answers/number.js';
import { antiderivativeSolution, clockSolution } from '../answers/other-kinds.js';
import { regionSolution } from '../answers/region.js';
import { sequenceSolution } from '../answers/sets.js';
import type { AnswerContext, Solution } from '../answers/solution.js';
import type { Task } from '../reading/clause.js';
import { antiderivativeOf } from '../topics/calculus/integrals.js';
import { inVariable } from '../topics/calculus/variable.js';
import { isPick, pick } from '../topics/collections/aggregates.js';
import { isCollection, type Member, membersOf, sorted } from '../topics/collections/members.js';
import { freeUnknowns, isPlainRestriction } from '../topics/collections/possible-values.js';
import { argument, asCall, nameOf, smallNumber } from '../topics/context.js';
import { regionOf } from '../topics/equations/region.js';
import { resolve } from '../topics/resolve.js';
import { shiftedClock } from '../topics/times-and-temperatures.js';
import { checked } from '../topics/values.js';
import { recordCalculation } from './reduction.js';

/** Answers a question that asks for one value, in one branch of its givens. */
export function answerValue(
  task: Task,
  subject: Expr,
  style: Style,
  context: AnswerContext,
): Solution {
  const special = subject.kind === 'call' ? answerSpecial(subject, style, context) : undefined;
  if (special) return special;

  const plain = resolve(subject, context);
  if (plain.kind === 'list' && isCall(subject, 'vertex', 'midpoint')) {
    return sequenceSolution(
      plain.items.map((item) => numberSolution(checked(item, context), style, context)),
      plain.brackets,
    );
  }
  const value = simplest(checked(plain, context));
  requireFreelyVarying(value, context);
  if (task === 'factor' || style.primeFactors) {
    return isConstant(value)
      ? primeFactorsSolution(value, context)
      : polynomialFactorsSolution(value, context);
  }

  const isFormulaName = (left: Expr) =>
    left.kind === 'apply' || (nameOf(left) === 'y' && !variablesOf(value).includes('y'));
  const isName = (left: Expr) =>
    print(left) === print(subject) ||
    (isCall(subject, 'derivative', 'inverseOf') && isFormulaName(left));
  const solution = numberSolution(value, style, context, isName);
  recordCalculation(plain, value, style, context);
  return {
    ...solution,
    needsOptions:
      solution.needsOptions ?? whyNoAnswer(task, subject, value, style, solution, context),
  };
}

function answerSpecial(
  subject: ExprOf<'call'>,
  style: Style,
  context: AnswerContext,
): Solution | undefined {
  const asWritten = ({ written, value }: Member): Solution => {
    const solution = numberSolution(value, style, context);
    const isShortNumber = nodesOf(written).length <= 4 && symbolsOf(written).length === 0;
    const isPlain = written.kind === 'symbol' || isShortNumber;
    const keepsSpelling = isPlain && !style.forms && !style.unit && !style.step && !style.figures;
    return {
      ...solution,
      needsOptions: undefined,
      ...(keepsSpelling && { text: (mark) => print(written, mark) }),
    };
  };
  if (isPick(subject)) {
    const solution = asWritten(pick(subject, context));
    if (!isCollection(argument(subject, 0))) return solution;
    // "The largest factor of 12" may mean the largest among the options.
    const judge: Solution['judge'] = (candidate, role) => {
      const judgement = solution.judge(candidate, role);
      return judgement === 'mismatch' ? 'near' : judgement;
    };
    return { ...solution, judge };
  }
  if (subject.name === 'sorted') {
    const members = sorted(
      membersOf(argument(subject, 0), 'ordered', context),
      smallNumber(argument(subject, 1)),
    );
    return sequenceSolution(members.map(asWritten), '');
  }
  if (subject.name === 'shift') return clockSolution(shiftedClock(subject, context));
  if (subject.name === 'integral' && subject.args.length === 2) {
    if (context.facts.length > 0)
      fail('unsupported', 'an indefinite integral under conditions is not covered');
    return antiderivativeSolution(antiderivativeOf(subject, context), context);
  }
  if (subject.name !== 'domain') return undefined;
  if (context.constraints.length > 0)
    fail('unsupported', 'a domain under conditions is not covered');
  const { name, plain } = inVariable(argument(subject, 0), call('unstated'), context);
  return regionSolution(regionOf([call('real', plain)], name, context), name, style, context);
}

/** The value, or its form under the trigonometric identities if that is shorter. */
function simplest(value: Exact): Exact {
  if (!hasAtom(value, ({ name }) => name === 'sin' || name === 'cos')) return value;
  const forms = [
    value,
    withTrigonometricIdentities(value, 'cos'),
    withTrigonometricIdentities(value, 'sin'),
  ];
  const lengthOf = (form: Exact) => nodesOf(toExpression(form)).length;
  return forms.reduce((best, form) => (lengthOf(form) < lengthOf(best) ? form : best));
}

/** A formula in x is no answer if the givens narrow x down in a way that the algebra did not use. */
function requireFreelyVarying(value: Exact, context: AnswerContext): void {
  const names = variablesOf(value);
  const narrowing = context.constraints.filter(
    (fact) => !isPlainRestriction(fact) || context.known.has(nameOf(nodesOf(fact)[1] ?? fact)),
  );
  if (narrowing.some((fact) => freeUnknowns(fact, context).some((name) => names.includes(name)))) {
    fail('unsupported', `the givens do not determine ${names.join(', ')}`);
  }
}

/** "What is 9/11?" and "What is x?" read as mathematics, but there is nothing to work out. */
function whyNoAnswer(
  task: Task,
  subject: Expr,
  value: Exact,
  style: Style,
  solution: Solution,
  context: AnswerContext,
): string | undefined {
  const stated = asCall(subject, 'worth')?.args[0] ?? subject;
  const isRestated = solution.text('.').replaceAll(' ', '') === print(stated).replaceAll(' ', '');
  const isFormAsked =
    task !== 'value' ||
    style.step !== undefined ||
    style.figures !== undefined ||
    style.radix !== undefined;
  const isCalculation =
    isFormAsked ||
    (stated.enclosed && stated.kind !== 'number') ||
    ((isBinary(stated, '/') || style.forms !== undefined) && !context.stem.includes(print(stated)));
  if (isRestated && !(isCalculation && isConstant(value))) return 'there is nothing to work out';
  if (isConstant(value)) {
    const isBareLogarithm =
      isCall(subject, 'log', 'ln') && hasAtom(value, ({ name }) => name === 'ln');
    return isBareLogarithm && !style.step ? 'the exact value has no simpler form' : undefined;
  }
  const isFormulaAsked =
    task !== 'value' ||
    style.forms !== undefined ||
    contains(
      subject,
      (node) =>
        node.kind === 'apply' ||
        isCall(node, 'derivative', 'quotient', 'remainder', 'det', 'inverseOf'),
    );
  const isAlgebra = context.facts.length === 0 && hasAlgebraToDo(subject);
  if (!isFormulaAsked && !isAlgebra)
    return `the givens do not determine ${variablesOf(value).join(', ')}`;
  const mayReduce =
    hasAtom(
      value,
      (atom) => atom.variables.length > 0 && atom.kind !== 'symbol' && atom.name !== 'abs',
    ) && value.numerator.length > 1;
  const mayCancel = !isUnity(value.denominator) && variablesOf(value).length > 1;
  return task === 'simplify' && (mayReduce || mayCancel) ? 'a simpler form may exist' : undefined;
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
