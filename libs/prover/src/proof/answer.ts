import {
  childrenOf,
  contains,
  type Expr,
  fail,
  isBinary,
  isCall,
  nodesOf,
  symbolsOf,
  withConstants,
} from '@quaestio/math';
import { inOwnUnits, unitsIn } from '../answers/scale.js';
import { type Habits, wants } from '../answers/style.js';
import { Asked } from '../core/asked.js';
import type { Context } from '../core/context.js';
import { applies, operationOf } from '../core/operation.js';
import type { Solution } from '../core/solution.js';
import type { Dialect } from '../grammar/dialect.js';
import { isPlainRestriction, isRealNumber } from '../solving/realness.js';
import { solveFacts } from '../solving/system.js';
import { Working } from '../steps/working.js';
import { conjuncts, hasSymbol, isConstantNamed, isPlainFraction, nameOf } from '../values/terms.js';
import { answerSolve } from './answer-solve.js';
import { answerInEveryBranch } from './answer-value.js';
import { requireCoherent, requireComplexMeant, requireNoRoundedGivens } from './coherence.js';
import { type ConstantLetter, constantLetters, withStatedPi } from './constants.js';
import { expressionsOf, mapProblem, type TypedProblem } from './problem.js';
import { statedIn } from './restatement.js';
import { showCheck } from './shown-check.js';

export interface Answered {
  solution: Solution;
  problem: TypedProblem;
  working: Working;
  /** The letters to read as constants in options too. */
  constants: ConstantLetter[];
}

export interface AnswerSetting extends Dialect {
  options: () => Expr[];
  stem: string;
}

/** Solves one reading of a question, or throws a `MathError` that says why not. */
export function answerProblem(read: TypedProblem, setting: AnswerSetting): Answered {
  requireNoRoundedGivens(read, setting.stem);
  const stated = withStatedPi(read);
  let constants = constantLetters(stated, setting);
  let { problem, context } = withGivensSolved(stated, constants, setting);
  // "2i + 3 = 7" cannot hold of the imaginary unit, so there the letter is a variable.
  // The base of `e^x = -1` is no variable, though.
  const used = symbolsOf(...expressionsOf(stated)).filter(
    (letter) => letter !== 'e' || !expressionsOf(stated).some(hasExponential),
  );
  if (context.branches.length === 0 && constants.some((letter) => used.includes(letter))) {
    constants = constants.filter((letter) => !used.includes(letter));
    ({ problem, context } = withGivensSolved(stated, constants, setting));
  }
  requireCoherent(problem, context.options);
  requireComplexMeant(problem, context);
  const habits = habitsOf(problem);
  const solution =
    problem.task === 'solve'
      ? answerSolve(problem, habits, context)
      : answerInEveryBranch(problem, { ...habits, stem: setting.stem }, context);
  if (problem.wanted.check && problem.task === 'solve') showCheck(context);
  context.asked.requireAllUsed();
  return { solution, problem, working: context.working, constants };
}

const hasExponential = (expr: Expr) =>
  contains(
    expr,
    (node) =>
      node.kind === 'binary' &&
      node.operator === '^' &&
      nameOf(node.left) === 'e' &&
      hasSymbol(node.right),
  );

function withGivensSolved(
  stated: TypedProblem,
  constants: ConstantLetter[],
  setting: AnswerSetting,
) {
  const problem = mapProblem(stated, (expr) => withConstants(expr, constants));
  const { task, subject, functions } = problem;
  const facts = task === 'solve' ? [...problem.facts, ...conjuncts(subject)] : problem.facts;
  const expressions = expressionsOf(problem);
  const letters = symbolsOf(...expressions);
  const asked = new Asked(problem.wanted);
  const units = unitsIn(...expressions);
  const method = asked.use('method');
  const start: Context = {
    language: setting.language,
    choose: setting.choose,
    working: new Working(),
    asked,
    approach: method?.approach,
    functions,
    facts,
    branches: [],
    known: new Map(),
    constraints: [],
    bound: new Map(),
    use: 'listed',
    positive: new Set([
      ...facts.flatMap(positiveLetter),
      ...(takesLettersAsPositive(problem, asked) ? letters : []),
    ]),
    domain: domainOf(problem, asked),
    options: () => setting.options().map((option) => withConstants(option, constants)),
    express: (value) => inOwnUnits(value, units),
    letters: new Set(letters),
  };
  // The reading and a warning both say that it was left.
  asked.use('graph');
  // Every answer is checked. Only an equation's steps have more to show.
  asked.use('check');
  if (method && operationOf(subject)?.isItsOwnMethod)
    fail('notation', 'a second method would go further than the first');
  if (method && !method.fits({ subject, facts }, start))
    fail('unsupported', 'the method that the question names does not apply');

  const branches = solveFacts(facts, start, {
    sought: problem.unknowns,
    targets: [nameOf(subject)],
  });
  return { problem, context: { ...start, branches } };
}

function domainOf(problem: TypedProblem, asked: Asked): Context['domain'] {
  const nodes = expressionsOf(problem).flatMap(nodesOf);
  const usesImaginary = nodes.some((node) => isConstantNamed(node, 'i'));
  const stated = problem.wanted.domain;
  if (stated === 'real' && usesImaginary)
    fail('unsupported', 'the question has i, but asks for reals');
  // It settles what the root of a negative number is.
  if (nodes.some((node) => isCall(node, 'sqrt')) && !nodes.some((node) => node.kind === 'symbol'))
    asked.use('domain');
  if (stated ?? usesImaginary) return stated ?? 'complex';
  // "The real solutions" settles it for the givens too.
  const said = nodesOf(problem.subject).flatMap((node) =>
    applies(node, isRealNumber) ? 'real' : (operationOf(node)?.condition?.domain ?? []),
  );
  if (said.includes('complex')) return 'complex';
  return said.length > 0 || problem.isReal ? 'real' : undefined;
}

/** Among the solutions of givens, the assumption would also have to reject some. */
function takesLettersAsPositive({ task, subject, facts }: TypedProblem, asked: Asked): boolean {
  if (task !== 'value' || facts.length > 0) return false;
  const operation = operationOf(subject);
  if (operation && !operation.answer?.mayBeFormula) return false;
  return asked.use('positive') ?? operation?.isFreeOfSigns?.(childrenOf(subject)) ?? false;
}

function positiveLetter(fact: Expr): string[] {
  const isBoundedBelow =
    isPlainRestriction(fact) && fact.kind === 'relation' && fact.comparators[0] !== '≠';
  return isBoundedBelow ? symbolsOf(fact) : [];
}

function habitsOf(problem: TypedProblem): Habits {
  const expressions = expressionsOf(problem);
  const nodes = expressions.flatMap(nodesOf);
  const units = unitsIn(...expressions);
  const suggestsDecimals = (node: Expr) =>
    (node.kind === 'number' && /decimal|scientific/.test(node.spelling?.style ?? '')) ||
    isCall(node, 'percent') ||
    operationOf(node)?.answer?.prefersDecimals === true;
  const stated = statedIn(problem.subject);
  const reads = operationOf(stated)?.answer?.reads;
  const isDivision = isPlainFraction(problem.subject) && !wants(problem.wanted, 'simplest');
  const looksDecimal = units.length > 0 || isDivision || nodes.some(suggestsDecimals);
  return {
    units,
    reads,
    prefersDecimals: looksDecimal && reads !== 'ratio',
    combinesPowers:
      isBinary(stated, '*', '/', '^') && childrenOf(stated).some((part) => isBinary(part, '^')),
  };
}
