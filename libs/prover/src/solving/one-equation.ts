import {
  call,
  type Comparison,
  contains,
  divide,
  exact,
  type Exact,
  type Expr,
  fail,
  fromPolynomial,
  isConstant,
  isEqual,
  negative,
  relation,
  subtract,
  symbol,
  symbolsOf,
  unless,
  variablesOf,
} from '@quaestio/math';
import type { Context } from '../core/context.js';
import { resolveSides } from '../core/resolve.js';
import { equationLesson } from '../lessons/equations/lesson.js';
import type { Rule } from '../steps/step.js';
import { exactly } from '../values/evaluation.js';
import { distinctValues } from '../values/members.js';
import { hasSymbol, isEquation, isNumeral, nameOf } from '../values/terms.js';
import { scalar } from '../values/value.js';
import type { Worded } from '../words/word.js';
import { losesNoRoot } from './completeness.js';
import { coefficientsIn } from './polynomials.js';
import { candidateZeros } from './zeros.js';

const ISOLATE: Rule = {
  name: 'isolate',
  keeps: 'solutions',
  title: { en: 'Isolate the unknown', pt: 'Isole a incógnita', es: 'Despeja la incógnita' },
};
const FIND_ROOTS: Worded = {
  en: 'Find the roots',
  pt: 'Determine as raízes',
  es: 'Halla las raíces',
};

export interface SolveOptions {
  /** Where there is a choice, these are expressed in terms of the others. */
  targets?: readonly string[];
  /** The question asks for these, so they are isolated even where another letter stands alone. */
  sought?: readonly string[];
  onRepeatedRoot?: () => void;
}

/** A value that an equation gives one unknown. */
export interface Assignment {
  name: string;
  value: Expr;
}

type Cases = (Assignment | undefined)[];

/**
 * The cases that one equation leaves, each with the value that it gives an unknown, or with none
 * if it gives nothing. They are candidates, since squaring and clearing fractions can add some.
 */
export function casesOf(stated: Comparison, context: Context, options: SolveOptions): Cases {
  const [plainLeft, plainRight] = resolveSides(stated.left, stated.right, context);
  const equation = relation(plainLeft, '=', plainRight);
  const lesson = (cases: Cases) => {
    const assignments = cases.filter((one) => one !== undefined);
    const solved = {
      stated: relation(stated.left, '=', stated.right),
      equation,
      known: context.known,
      isOneOfMany: context.facts.filter(isEquation).length > 1,
      name: assignments[0]?.name ?? symbolsOf(equation)[0] ?? '',
      values: assignments.length < cases.length ? undefined : assignments.map(({ value }) => value),
    };
    return solved.name ? equationLesson(solved, context) : [];
  };
  const solve = () => plainCases([plainLeft, plainRight], nameOf(stated.left), context, options);
  return context.working.taught(solve, lesson);
}

function plainCases(
  [plainLeft, plainRight]: [Expr, Expr],
  alone: string,
  context: Context,
  options: SolveOptions,
): Cases {
  const equation = relation(plainLeft, '=', plainRight);
  const gap = unless(['undefined'], () =>
    subtract(exactly(plainLeft, context), exactly(plainRight, context)),
  );
  if (!gap) return context.known.size > 0 ? [] : fail('undefined', 'a given has no value');
  const names = variablesOf(gap);
  const [name] = names;
  if (name === undefined) return isEqual(gap, exact(0)) ? [undefined] : [];
  if (context.domain === 'complex') requireAlgebraic(equation);

  // 20% and 30° stay what they are.
  const isMarked = /percentage|angle/.test(scalar(plainRight).kind) && !hasSymbol(plainRight);
  if (isMarked && nameOf(plainLeft) === name) return [{ name, value: plainRight }];

  const preferred = [...(options.sought ?? []), alone, ...(options.targets ?? []), ...names];
  const linear = isolated(
    gap,
    preferred.filter((one) => names.includes(one)),
  );
  if (linear) {
    const value = context.express(linear.value);
    context.working.rewrite(equation, ISOLATE, relation(symbol(linear.name), '=', value), context);
    return [{ name: linear.name, value }];
  }
  if (names.length > 1) fail('unsupported', 'the equations could not be reduced to one unknown');
  return rootCases(equation, gap, name, context, options);
}

interface Linear {
  name: string;
  value: Exact;
}

/** The first unknown that occurs only to the first power, times a number. */
function isolated(gap: Exact, names: readonly string[]): Linear | undefined {
  const top = fromPolynomial(gap.numerator);
  for (const name of names) {
    const [rest, scale, ...higher] = unless(['unsupported'], () => coefficientsIn(top, name)) ?? [];
    if (rest && scale && higher.length === 0 && isConstant(scale)) {
      return { name, value: negative(divide(rest, scale)) };
    }
  }
  return undefined;
}

function rootCases(
  equation: Expr,
  gap: Exact,
  name: string,
  context: Context,
  { onRepeatedRoot }: SolveOptions,
): Cases {
  let coversInterval = false;
  const roots = distinctValues(
    candidateZeros(gap, {
      name,
      wantsComplex: () => wantsComplex(context),
      onRepeatedRoot,
      onInterval: () => (coversInterval = true),
    }),
  );
  // It stays a constraint, to be solved as an inequality is.
  if (coversInterval) return [undefined];

  const values = roots.map(context.express);
  const keeps = () => losesNoRoot(fromPolynomial(gap.numerator), roots);
  const after = call('or', ...values.map((value) => relation(symbol(name), '=', value)));
  context.working.rewrite(
    equation,
    { name: 'findRoots', keeps, title: FIND_ROOTS },
    after,
    context,
  );
  return values.map((value) => ({ name, value }));
}

function wantsComplex({ domain, choose }: Context): boolean {
  return (
    (domain ?? choose('the solutions may be real or complex', ['real', 'complex'])) === 'complex'
  );
}

/** The algebra takes a letter for a real number, which among the complex ones is safe only in a polynomial. */
function requireAlgebraic(equation: Expr): void {
  const isBeyondAlgebra = (node: Expr) =>
    (node.kind === 'call' && hasSymbol(node)) ||
    (node.kind === 'binary' && node.operator === '^' && hasSymbol(node) && !isNumeral(node.right));
  if (contains(equation, isBeyondAlgebra)) {
    fail('unsupported', 'among the complex numbers, only polynomial equations are covered');
  }
}
