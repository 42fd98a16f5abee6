import {
  childrenOf,
  type Exact,
  type Expr,
  fail,
  itemAt,
  print,
  substitute,
  symbol,
  variablesOf,
} from '@quaestio/math';
import { CHECKED } from '../steps/checks.js';
import { isPure } from '../values/arithmetic.js';
import { hasSymbol, isEquation, mentions, nameOf, sidesOf } from '../values/terms.js';
import { type FunctionOfOne, refuseKind } from '../values/value.js';
import { inNotation } from '../words/word.js';
import { binding, type Context, symbolsIn, unknownsIn } from './context.js';
import { applies, defineOperation, type Taker } from './operation.js';
import { anyScalar } from './resolve.js';
import { letterName, unevaluated } from './takers.js';

const INDEPENDENT = ['x', 't'];

/** `f(x) = x²` or `y = x²` where a formula is wanted. Its value is that of its right side. */
export const definition = defineOperation({
  name: 'definition',
  takes: [unevaluated, anyScalar],
  solve: ([, body]) => body,
  check: ([head, body], result) =>
    result === body && (head.kind === 'apply' || !mentions(body.plain, head)) && CHECKED.eachStep,
  wording: inNotation('{1}'),
});

/** A formula with the letter that the question says it varies with. */
export const varying = defineOperation({
  name: 'varying',
  takes: [unevaluated, letterName],
  solve: ([formula, name], context) => asFunctionOf(formula, name, context),
  check: ([, name], { variable }) => variable === name && CHECKED.eachStep,
  variableAt: 1,
  wording: { en: '{0}, in {1}', pt: '{0}, em {1}', es: '{0}, en {1}' },
});

/** A formula as a function of one variable, which is stated or else the only one that fits. */
export const functionOfOne: Taker<FunctionOfOne> = (term, context) => {
  const [formula, stated] = childrenOf(term);
  return formula && stated && applies(term, varying)
    ? asFunctionOf(formula, nameOf(stated), context)
    : asFunctionOf(term, impliedVariable(term, context), context);
};

/** May `f(x)` or `y`, in an answer, stand for this formula? Only by its own name, if it has one. */
export function namesFormula(name: Expr, formula: Expr | undefined): boolean {
  const unwrapped = (expr: Expr) => (applies(expr, varying) ? itemAt(childrenOf(expr), 0) : expr);
  const [used, own] = [unwrapped(name), formula && unwrapped(formula)];
  if (!own) return false;
  if (print(used) === print(own) || (nameOf(used) === 'y' && !mentions(own, used))) return true;
  const head = applies(own, definition) ? childrenOf(own)[0] : undefined;
  if (head ?? own.kind === 'apply') return head !== undefined && print(head) === print(used);
  return (
    used.kind === 'apply' && used.args.every((arg) => arg.kind === 'symbol' && mentions(own, arg))
  );
}

/** The degree or the slope of a formula is lost once a given has put a value in place of its variable. */
export function requireVariablesKept(term: Expr, value: Exact, context: Context): void {
  const letters = symbolsIn(term, context);
  const isDefinedName = (name: string) => nameOf(term) === name;
  const isReplaced =
    ['x', 'y'].some(
      (name) => letters.includes(name) && context.known.has(name) && !isDefinedName(name),
    ) ||
    (term.kind !== 'symbol' &&
      variablesOf(value).some((name) => !letters.includes(name) && letters.length === 1));
  if (isReplaced) fail('unsupported', 'a given fixes the variable of the formula');
}

export const bodyOf = (formula: Expr) =>
  applies(formula, definition) ? itemAt(childrenOf(formula), 1) : formula;

function asFunctionOf(formula: Expr, variable: string, context: Context): FunctionOfOne {
  const [head] = applies(formula, definition) ? childrenOf(formula) : [];
  if (head?.kind === 'symbol' && context.facts.some((fact) => mentions(fact, head))) {
    fail('unsupported', `what is given about ${head.name} is not covered`);
  }
  const body = withDependentsInlined(bodyOf(formula), variable, context);
  const letters = unknownsIn(body, context).filter((other) => !context.bound.has(other));
  const isImplicit = letters.includes('y') && INDEPENDENT.includes(variable);
  if (isImplicit) fail('unsupported', 'y may be a function that the question does not give');
  const value = anyScalar(body, binding(context, variable));
  if (!isPure(value)) refuseKind(value, 'a formula');
  if (hasSymbol(value.plain) && !mentions(value.plain, symbol(variable))) {
    fail('unsupported', `the formula has no ${variable}, but its letters may depend on it`);
  }
  const point = context.bound.get(variable) ?? context.known.get(variable);
  return { kind: 'function', variable, plain: value.plain, point };
}

function impliedVariable(formula: Expr, context: Context): string {
  const [head] = applies(formula, definition) ? childrenOf(formula) : [];
  if (head?.kind === 'apply') {
    const [only, ...others] = head.args;
    return only && others.length === 0 ? nameOf(only) : unclearVariable();
  }
  const body = bodyOf(formula);
  const written = symbolsIn(body, context).flatMap((name) => {
    const defined = definitionOf(name, context);
    // "At x = 2a" may name a point, or make a the variable.
    if (defined && hasSymbol(defined) && !/^[yuvw]$/.test(name)) unclearVariable();
    const inner = defined ? symbolsIn(defined, context) : [];
    return inner.length === 1 || inner.includes('x') ? inner : [name];
  });
  const parameter = written.find((name) => context.bound.has(name));
  if (parameter !== undefined && context.bound.size === 1) return parameter;
  const free = written.filter((name) => !context.known.has(name));
  const [only, ...others] = new Set(free.length > 0 ? free : written);
  // a, b, c and k usually stand for constants, and t for a variable as much as x does.
  const mayBeConstant = others.length === 0 && /^[abck]$/.test(only ?? '') && head !== undefined;
  if (mayBeConstant || INDEPENDENT.every((name) => free.includes(name))) unclearVariable();
  if (written.includes('x') && (others.length > 0 || context.known.has('x'))) return 'x';
  // A lone y is likelier to be a function of some letter that is not shown.
  const isLoneName = body.kind === 'symbol' && only === body.name && only !== 'x';
  return only === undefined || others.length > 0 || isLoneName ? unclearVariable() : only;
}

const unclearVariable = () => fail('unsupported', 'it is unclear which letter is the variable');

function definitionOf(name: string, { facts }: Context): Expr | undefined {
  const [only, ...others] = facts
    .map(sidesOf)
    .filter((sides) => sides && nameOf(sides[0]) === name);
  return others.length === 0 ? only?.[1] : undefined;
}

/** Given y = x², the y in a formula varies with x. Any other tie to the variable is refused. */
function withDependentsInlined(body: Expr, name: string, context: Context): Expr {
  const tied = new Set([name]);
  const equations = context.facts.filter(isEquation).map((fact) => symbolsIn(fact, context));
  for (const member of tied) {
    for (const names of equations.filter((group) => group.includes(member))) {
      names.forEach((other) => tied.add(other));
    }
  }
  const dependents = symbolsIn(body, context).filter((other) => other !== name && tied.has(other));
  const definitions = dependents.map((other): [string, Expr] => {
    const defined = definitionOf(other, context);
    return defined && symbolsIn(defined, context).join() === name
      ? [other, defined]
      : fail('unsupported', `${other} depends on ${name} in a way that is not covered`);
  });
  const inlined = substitute(body, new Map(definitions));
  const isHidden = symbolsIn(inlined, context).some((other) => dependents.includes(other));
  return isHidden
    ? fail('unsupported', `a function depends on ${name} through another letter`)
    : inlined;
}
