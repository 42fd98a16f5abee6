import {
  call,
  type Choose,
  contains,
  type Expr,
  fail,
  isCall,
  isConstant,
  symbolsOf,
  withConstants,
} from '@quaestio/verifier/internal';
import type { Style } from '../answers/number-style.js';
import { inOwnUnits } from '../answers/number-style.js';
import { numberSolution } from '../answers/number.js';
import { choiceSolution, truthSolution } from '../answers/other-kinds.js';
import { regionSolution } from '../answers/region.js';
import { isNameOf, setSolution, systemSolution } from '../answers/sets.js';
import type { AnswerContext, Solution } from '../answers/solution.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import { describedValues, isCollection, listed } from '../topics/collections/members.js';
import {
  freeUnknowns,
  isPlainRestriction,
  type PossibleValues,
  requireSatisfiable,
  valuesIn,
} from '../topics/collections/possible-values.js';
import { argument, asCall, conjuncts, isEquation, nameOf, symbolsIn } from '../topics/context.js';
import { solveFacts } from '../topics/equations/system.js';
import { holds } from '../topics/truth.js';
import { checked, valueOf } from '../topics/values.js';
import { answerValue } from './answer-value.js';
import { requireCoherent } from './coherence.js';
import { type ConstantLetter, constantLetters, withStatedPi } from './constants.js';
import { expressionsOf, type Interpretation, mapInterpretation } from './interpret.js';
import { styleOf, unitsOf } from './style.js';
import { Working } from './working.js';

export interface Answered {
  solution: Solution;
  working: Working;
  /** The letters to read as constants in options too. */
  constants: ConstantLetter[];
  isSymbolic: boolean;
}

export interface AnswerSetting {
  lexicon: Lexicon;
  choose: Choose;
  options: () => Expr[];
  stem: string;
}

/** Solves one interpretation of a question, or throws a `MathError` that says why not. */
export function answer(interpretation: Interpretation, setting: AnswerSetting): Answered {
  const stated = withStatedPi(interpretation);
  let constants = constantLetters(stated, setting);
  let { reading, context } = withGivensSolved(stated, constants, setting);
  // "2i + 3 = 7" cannot hold of the imaginary unit, so there the letter is a variable.
  const used = symbolsOf(...expressionsOf(stated));
  if (context.branches.length === 0 && constants.some((letter) => used.includes(letter))) {
    constants = constants.filter((letter) => !used.includes(letter));
    ({ reading, context } = withGivensSolved(stated, constants, setting));
  }
  requireCoherent(reading, context.options);
  const style = styleOf(reading);
  const solution =
    reading.task === 'solve'
      ? answerSolve(reading, style, context)
      : answerInEveryBranch(reading, style, context);
  return {
    solution,
    working: context.working,
    constants,
    isSymbolic: symbolsOf(...expressionsOf(reading)).some((name) => name !== '•'),
  };
}

function withGivensSolved(
  stated: Interpretation,
  constants: ConstantLetter[],
  { lexicon, choose, options, stem }: AnswerSetting,
) {
  const reading = mapInterpretation(stated, (expr) => withConstants(expr, constants));
  const { task, subject, functions } = reading;
  const facts = task === 'solve' ? [...reading.facts, ...conjuncts(subject)] : reading.facts;
  const expressions = expressionsOf(reading);
  const usesImaginary = expressions.some((expr) =>
    contains(expr, (node) => node.kind === 'constant' && node.name === 'i'),
  );
  const working = new Working(lexicon);
  describe(reading, facts, working);

  const start: AnswerContext = {
    choose,
    working,
    functions,
    facts,
    branches: [],
    known: new Map(),
    constraints: [],
    bound: new Map(),
    positive: new Set(facts.flatMap(positiveLetter)),
    domain: reading.domain ?? (usesImaginary ? 'complex' : domainFromSubject(subject)),
    options: () => options().map((option) => withConstants(option, constants)),
    express: (value) => inOwnUnits(value, unitsOf(reading)),
    letters: new Set(symbolsOf(...expressions)),
    stem,
  };
  const targets = reading.unknowns.length > 0 ? reading.unknowns : [nameOf(subject)];
  return { reading, context: { ...start, branches: solveFacts(facts, start, { targets }) } };
}

/** "The real solutions" and "the largest root" settle it for the givens too. */
function domainFromSubject(subject: Expr): 'real' | 'complex' | undefined {
  if (contains(subject, (node) => isCall(node, 'complex'))) return 'complex';
  return contains(subject, (node) => isCall(node, 'real')) ? 'real' : undefined;
}

function positiveLetter(fact: Expr): string[] {
  const isBoundedBelow =
    isPlainRestriction(fact) && fact.kind === 'relation' && fact.comparators[0] !== '≠';
  return isBoundedBelow ? symbolsOf(fact) : [];
}

function describe(
  { task, subject, functions, unknowns }: Interpretation,
  facts: Expr[],
  working: Working,
): void {
  for (const [name, { parameters, body }] of functions)
    working.read('given', `${name}(${parameters.join(', ')}) = ${working.show(body)}`);
  // That a length is positive goes without saying.
  const isImplied = (fact: Expr) => positiveLetter(fact).some((name) => /^[a-z]{3}/i.test(name));
  for (const fact of facts.filter((one) => !isImplied(one)))
    working.read('given', working.show(fact));
  const names = unknowns.length > 0 ? unknowns : symbolsOf(...facts);
  const goal = ['simplify', 'expand', 'factor'].includes(task) ? call(task, subject) : subject;
  working.read('asked', task === 'solve' ? names.join(', ') : working.show(goal));
}

function answerSolve(reading: Interpretation, style: Style, context: AnswerContext): Solution {
  const names = unknownsToSolveFor(reading, context);
  const [name] = names;
  if (name === undefined) return fail('notation', 'there is no unknown to solve for');
  const valueIn = (branch: AnswerContext['branches'][number], unknown: string) => {
    const solved = branch.known.get(unknown);
    return solved && checked(solved, context);
  };

  // "Solve 2x = 4; 3x = 9" is likelier to be two exercises than a system with no solution.
  if (context.branches.length === 0 && context.facts.filter(isEquation).length > names.length) {
    fail('unsupported', 'the equations may be separate exercises');
  }
  if (names.length > 1) {
    const rows = context.branches.map((branch) =>
      names.map((unknown) => {
        const value = valueIn(branch, unknown);
        return value && isConstant(value) && branch.constraints.length === 0
          ? value
          : fail('unsupported', `the givens do not determine ${unknown}`);
      }),
    );
    return systemSolution(names, rows, style, context);
  }
  const [only, ...others] = context.branches;
  const formula =
    only && others.length === 0 && only.constraints.length === 0 ? valueIn(only, name) : undefined;
  // "Solve 2x + y = 7 for y" rearranges; but with options that are numbers, something is missing.
  if (
    formula &&
    !isConstant(formula) &&
    reading.unknowns.length > 0 &&
    context.facts.length === 1
  ) {
    const solution = numberSolution(formula, style, context, isNameOf(name));
    const judge: Solution['judge'] = (candidate, role) =>
      symbolsOf(candidate).some((letter) => letter !== name)
        ? solution.judge(candidate, role)
        : 'unread';
    return { ...solution, judge };
  }
  return valuesSolution(valuesIn(context.branches, name, context), name, style, context);
}

function unknownsToSolveFor(
  { unknowns, subject, facts }: Interpretation,
  context: AnswerContext,
): string[] {
  const all = [...new Set(context.facts.flatMap((fact) => symbolsIn(fact, context)))];
  if (unknowns.some((name) => !all.includes(name)))
    fail('notation', 'an unknown does not occur in the equations');
  if (unknowns.length > 0) return unknowns;
  const given = facts.filter(isEquation).flatMap((fact) => symbolsIn(fact, context));
  const own = symbolsIn(subject, context).filter((name) => !given.includes(name));
  return (own.length > 0 ? own : all).sort();
}

function valuesSolution(
  values: PossibleValues,
  name: string | undefined,
  style: Style,
  context: AnswerContext,
): Solution {
  if (values.kind === 'region')
    return regionSolution(values.intervals, name ?? 'x', style, context);
  return setSolution(listed(values), name, style, context);
}

/** Where the givens allow several cases, the answer must be the same in all of them. */
function answerInEveryBranch(
  { task, subject }: Interpretation,
  style: Style,
  context: AnswerContext,
): Solution {
  if (context.branches.length === 0)
    fail('undefined', 'the givens contradict each other, or have no real solution');
  const name = nameOf(subject);
  const isAmongGivens = context.facts.some((fact) => symbolsIn(fact, context).includes(name));
  const isOpenEnded =
    context.branches.length > 1 ||
    context.branches.some(({ known, constraints }) => !known.has(name) && constraints.length > 0);
  if (task === 'value' && isAmongGivens && isOpenEnded) {
    const values = valuesIn(context.branches, name, context);
    return values.kind === 'region'
      ? fail('unsupported', `the givens do not determine ${name}`)
      : valuesSolution(values, name, style, context);
  }

  const solutions = context.branches.map((branch) =>
    answerInBranch(task, subject, style, { ...context, ...branch }),
  );
  const [first, ...others] = solutions;
  if (!first || others.some((other) => other.text('.') !== first.text('.'))) {
    return fail('unsupported', 'the givens allow more than one answer');
  }
  const judge: Solution['judge'] = (candidate, role) => {
    const [verdict = 'unread', ...rest] = solutions.map((solution) =>
      solution.judge(candidate, role),
    );
    return rest.every((other) => other === verdict) ? verdict : 'unread';
  };
  return { ...first, judge };
}

function answerInBranch(
  task: Interpretation['task'],
  subject: Expr,
  style: Style,
  context: AnswerContext,
): Solution {
  requireSatisfiable(context);
  const parameters = [...context.functions.values()].flatMap((definition) => definition.parameters);
  const limitsFunction = (fact: Expr) =>
    !isCall(fact, 'real') && freeUnknowns(fact, context).some((name) => parameters.includes(name));
  if (context.constraints.some(limitsFunction))
    fail('unsupported', 'a function is defined on part of the line only');

  if (task === 'choose') return choiceSolution(subject, context);
  if (task === 'decide') {
    // A claim about 1/0 is neither true nor false.
    for (const side of subject.kind === 'relation' ? subject.operands : []) valueOf(side, context);
    return truthSolution(
      subject,
      holds(subject, context) ?? fail('unsupported', 'the answer depends on an unknown'),
      context,
    );
  }
  if (!isCollection(subject)) return answerValue(task, subject, style, context);
  if (task !== 'value') fail('notation', 'a collection cannot be simplified');
  return valuesSolution(
    describedValues(subject, 'listed', context),
    unknownOf(subject, context),
    style,
    context,
  );
}

function unknownOf(collection: Expr, context: AnswerContext): string | undefined {
  const select = asCall(collection, 'select');
  const source = select && argument(select, 0);
  if (!source || !isCall(source, 'solutions', 'roots', 'valuesOf')) return undefined;
  const own = symbolsIn(source, context);
  return (
    isCall(source, 'valuesOf')
      ? own
      : [...own.filter((name) => !context.known.has(name)), ...own, ...context.letters]
  )[0];
}
