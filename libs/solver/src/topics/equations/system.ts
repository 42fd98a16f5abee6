import {
  binary,
  type Comparison,
  comparisonsOf,
  contains,
  divide,
  type Exact,
  exact,
  type Expr,
  fail,
  fromPolynomial,
  hasUnit,
  isConstant,
  isEqual,
  MathError,
  negative,
  print,
  relation,
  substitute,
  subtract,
  symbol,
  symbolsOf,
  toExpression,
  unless,
  variablesOf,
} from '@quaestio/verifier/internal';
import {
  argument,
  asCall,
  type Branch,
  type Context,
  isEquation,
  nameOf,
  symbolsIn,
  unknownsIn,
} from '../context.js';
import { asVietaRelations, coefficientsIn } from '../polynomials.js';
import { resolve, resolveGap } from '../resolve.js';
import { holds } from '../truth.js';
import { exactly } from '../values.js';
import { restrictsDomain } from './domain.js';
import { candidateZeros } from './zeros.js';

export interface SolveOptions {
  /** Where there is a choice, these are expressed in terms of the others. */
  targets?: readonly string[];
  onRepeatedRoot?: () => void;
}

type Known = Branch['known'];

/** Every way to meet the facts, starting from what the context already knows. Each is checked by substitution. */
export function solveFacts(
  stated: readonly Expr[],
  context: Context,
  options: SolveOptions = {},
): Branch[] {
  const facts = stated.flatMap((fact) => asVietaRelations(fact, context) ?? fact);
  const equations = facts.flatMap((fact) => equationsOf(fact, facts, context));
  const branches = eliminate(equations, context, options).flatMap((known) => {
    const verdicts = context.working.quietly(() =>
      facts.map((fact) => holds(fact, { ...context, known })),
    );
    if (!verdicts.includes(false)) {
      return {
        known,
        constraints: facts.filter(
          (fact, index) =>
            verdicts[index] === undefined || stillRestricts(fact, { ...context, known }),
        ),
      };
    }
    const tried = [...known].filter(([name]) => !context.known.has(name));
    if (tried.length > 0) {
      context.working.step(() =>
        context.working.say(
          'rejected',
          tried.map(([name, value]) => `${name} = ${context.working.show(value)}`).join('; '),
        ),
      );
    }
    return [];
  });
  if (equations.length > 0) context.working.check('checkedBySubstitution');
  return branches;
}

/** x/x = 1 is an identity, but still rules out zero. */
function stillRestricts(fact: Expr, context: Context): boolean {
  if (fact.kind !== 'relation' || unknownsIn(fact, context).length === 0) return false;
  return contains(
    context.working.quietly(() => resolve(fact, context)),
    restrictsDomain,
  );
}

function equationsOf(fact: Expr, facts: readonly Expr[], context: Context): Comparison[] {
  if (isEquation(fact)) return comparisonsOf(fact);
  const identity = asCall(fact, 'identity');
  const forAll = asCall(fact, 'forAll');
  if (identity) {
    const elsewhere = facts
      .filter((other) => other !== fact)
      .flatMap((other) => symbolsIn(other, context));
    const names = symbolsIn(argument(identity, 0), context).filter(
      (name) => !elsewhere.includes(name),
    );
    return matchCoefficients(argument(identity, 0), argument(identity, 1), names, context);
  }
  const equation = forAll && argument(forAll, 0);
  if (!equation || !isEquation(equation)) return [];
  return comparisonsOf(equation).flatMap(({ left, right }) =>
    matchCoefficients(left, right, [nameOf(argument(forAll, 1))], context),
  );
}

/** Two formulas are the same for every value of `names` when their coefficients are. */
function matchCoefficients(
  left: Expr,
  right: Expr,
  names: string[],
  context: Context,
): Comparison[] {
  const gap = fromPolynomial(exactly(resolveGap(left, right, context), context).numerator);
  return names
    .reduce((parts, name) => parts.flatMap((part) => coefficientsIn(part, name)), [gap])
    .map((part) => ({ left: toExpression(part), comparator: '=', right: toExpression(exact(0)) }));
}

/** Candidates only: `solveFacts` tries each against the facts as written. */
function eliminate(equations: Comparison[], context: Context, options: SolveOptions): Known[] {
  const byUnknowns = equations
    .map((equation) => ({
      equation,
      count: unknownsIn(binary(equation.left, '-', equation.right), context).length,
    }))
    .sort((a, b) => a.count - b.count);
  let obstacle: MathError | undefined;
  for (const { equation } of byUnknowns) {
    let outcomes: Known[];
    try {
      outcomes = consequences(equation, context, options);
    } catch (error) {
      if (!(error instanceof MathError) || error.failure !== 'unsupported') throw error;
      obstacle ??= error;
      continue;
    }
    const rest = equations.filter((other) => other !== equation);
    return outcomes.flatMap((known) => eliminate(rest, { ...context, known }, options));
  }
  if (obstacle) throw obstacle;
  return [context.known];
}

function consequences(equation: Comparison, context: Context, options: SolveOptions): Known[] {
  const { working, known } = context;
  const gap = unless(['undefined'], () =>
    exactly(resolveGap(equation.left, equation.right, context), context),
  );
  if (!gap) return context.known.size > 0 ? [] : fail('undefined', 'a given has no value');
  const [name, ...others] = variablesOf(gap);
  if (name === undefined) return isEqual(gap, exact(0)) ? [known] : [];

  const assign = (unknown: string, value: Exact) => {
    const expr = context.express(value);
    const step = () => working.show(relation(symbol(unknown), '=', expr));
    const isRestated = nameOf(equation.left) === unknown && print(equation.right) === print(expr);
    if (!isRestated) working.step(step);
    return withValue(context, unknown, expr);
  };
  if (others.length > 0) {
    const preferred = [nameOf(equation.left), ...(options.targets ?? []), name, ...others];
    for (const unknown of preferred.filter((one) => one === name || others.includes(one))) {
      const [rest, scale, ...higher] =
        unless(['unsupported'], () => coefficientsIn(fromPolynomial(gap.numerator), unknown)) ?? [];
      if (rest && scale && higher.length === 0 && isConstant(scale))
        return [assign(unknown, negative(divide(rest, scale)))];
    }
    return fail('unsupported', 'the equations could not be reduced to one unknown');
  }

  if (equation.left.kind !== 'symbol' && !hasUnit(gap))
    working.step(() => working.show(rearranged(gap, name)));
  let coversInterval = false;
  const candidates = candidateZeros(gap, {
    name,
    working,
    wantsComplex: () => wantsComplex(context),
    onRepeatedRoot: options.onRepeatedRoot,
    onInterval: () => (coversInterval = true),
  });
  // It stays a constraint, to be solved as an inequality is.
  if (coversInterval) return [known];
  const distinct = candidates.filter(
    (value, index) =>
      candidates.findIndex((other) => value === other || isEqual(value, other)) === index,
  );
  return distinct.map((value) => assign(name, value));
}

/** A linear equation as ax = b; any other with everything on the left. */
function rearranged(gap: Exact, name: string): Expr {
  const top = fromPolynomial(gap.numerator);
  const [rest, ...others] = unless(['unsupported'], () => coefficientsIn(top, name)) ?? [];
  const moved = rest && others.length === 1 ? rest : exact(0);
  return relation(toExpression(subtract(top, moved)), '=', toExpression(negative(moved)));
}

function wantsComplex({ domain, choose }: Context): boolean {
  return (
    (domain ?? choose('the solutions may be real or complex', ['real', 'complex'])) === 'complex'
  );
}

function withValue(context: Context, name: string, value: Expr): Known {
  const change = new Map([[name, value]]);
  const updated = [...context.known].map(([other, earlier]): [string, Expr] => {
    if (!symbolsOf(earlier).includes(name)) return [other, earlier];
    const substituted = substitute(earlier, change);
    // An undefined value stays as it is, and fails the check by substitution.
    const simplified =
      unless(['undefined'], () => context.express(exactly(substituted, context))) ?? substituted;
    context.working.step(() => context.working.show(relation(symbol(other), '=', simplified)));
    return [other, simplified];
  });
  return new Map([...updated, ...change]);
}
