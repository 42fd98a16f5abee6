import {
  childrenOf,
  type Choose,
  contains,
  type Expr,
  fail,
  isCall,
  itemAt,
  mapChildren,
  nodesOf,
  print,
  symbolsOf,
} from '@quaestio/math';
import { wants } from '../answers/style.js';
import { operationOf } from '../core/operation.js';
import { isTrigonometric } from '../values/arithmetic.js';
import { isConstantNamed, isEquation, nameOf } from '../values/terms.js';
import { expressionsOf, mapProblem, type TypedProblem } from './problem.js';

export type ConstantLetter = 'e' | 'i';

/** Which of `e` and `i` the question uses as constants: those that nothing marks as variables. */
export function constantLetters(
  problem: TypedProblem,
  { choose, stem }: { choose: Choose; stem: string },
): ConstantLetter[] {
  const expressions = expressionsOf(problem);
  const used = symbolsOf(...expressions);
  if (!used.includes('e') && !used.includes('i')) return ['e', 'i'];

  const nodes = expressions.flatMap(nodesOf);
  const variables = nodes.flatMap((node) => {
    const position = operationOf(node)?.variableAt;
    return position === undefined ? [] : nameOf(itemAt(childrenOf(node), position));
  });
  const defined = problem.facts.flatMap((fact) =>
    isEquation(fact) && print(fact) !== 'i = sqrt(-1)' ? fact.operands.slice(0, 1).map(nameOf) : [],
  );
  const parameters = [...problem.functions.values()].flatMap((one) => one.parameters);
  const sought = problem.facts.length > 0 ? [nameOf(problem.subject)] : [];
  const declared = [...problem.unknowns, ...sought, ...parameters, ...defined, ...variables];
  const hasOnlyVariables = nodes.some((node) => operationOf(node)?.hasRealLetters);

  // Nobody writes the imaginary unit as in `3*i**2`, unless a program did.
  const looksPolynomial =
    wants({ forms: operationOf(problem.subject)?.answer?.forms }, 'expanded') &&
    /\*|i\s?[\^²³]/.test(stem);
  const isArgument = nodes.some(
    (node) => node.kind === 'apply' && node.args.some((arg) => nameOf(arg) === 'i'),
  );
  const isInDoubt = problem.wanted.domain !== 'complex' && (looksPolynomial || isArgument);
  const isImaginary = () =>
    !used.includes('i') ||
    (!hasOnlyVariables &&
      (!isInDoubt || choose('"i" may be a variable or the imaginary unit', [true, false])));
  return (['e', 'i'] as const).filter(
    (letter) => !declared.includes(letter) && (letter === 'e' || isImaginary()),
  );
}

/** "Use π = 3.14" replaces π, rather than stating something false. */
export function withStatedPi(problem: TypedProblem): TypedProblem {
  const stated = problem.facts.find(
    (fact) =>
      fact.kind === 'relation' &&
      /^[=≈]$/.test(fact.comparators.join()) &&
      isConstantNamed(itemAt(fact.operands, 0), 'pi'),
  );
  if (!stated) return problem;
  const value = itemAt(childrenOf(stated), 1);
  const hasAngle = (expr: Expr) =>
    contains(expr, (node) => isTrigonometric(node) || isCall(node, 'degrees'));
  if (expressionsOf(problem).some(hasAngle) || problem.wanted.angle || problem.wanted.exact) {
    fail('unsupported', 'an approximate π cannot measure an angle, or give an exact answer');
  }
  const replace = (expr: Expr): Expr =>
    isConstantNamed(expr, 'pi') ? value : mapChildren(expr, replace);
  return mapProblem(
    { ...problem, facts: problem.facts.filter((fact) => fact !== stated) },
    replace,
  );
}
