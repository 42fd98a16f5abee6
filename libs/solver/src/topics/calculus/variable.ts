import { type Expr, fail, substitute, symbol } from '@quaestio/verifier/internal';
import { asCall, type Context, isEquation, nameOf, symbolsIn } from '../context.js';
import { resolve } from '../resolve.js';

export interface InVariable {
  name: string;
  /** The formula as plain notation, with the variable left free. */
  plain: Expr;
  /** What the variable stands for outside, if the question gave it a value. */
  point: Expr | undefined;
}

export const at = (plain: Expr, name: string, value: Expr): Expr =>
  substitute(plain, new Map([[name, value]]));

/** A formula as a function of one variable, which is `stated` or else the only one that fits. */
export function inVariable(formula: Expr, stated: Expr, context: Context): InVariable {
  const name = nameOf(stated) || impliedVariable(formula, context);
  const body = withDependentsInlined(formula, name, context);
  const letters = symbolsIn(body, context).filter(
    (other) => !context.known.has(other) && !context.bound.has(other),
  );
  const isImplicit =
    letters.includes('y') && (name === 'x' || (body.kind === 'symbol' && !nameOf(stated)));
  if (isImplicit) fail('unsupported', 'y may be a function that the question does not give');
  const bound = new Map(context.bound).set(name, symbol(name));
  return {
    name,
    plain: resolve(body, { ...context, bound }),
    point: context.bound.get(name) ?? context.known.get(name),
  };
}

function impliedVariable(formula: Expr, context: Context): string {
  const head = asCall(formula, 'named')?.args[1];
  if (head?.kind === 'apply' && head.args.length === 1) return nameOf(head.args[0] ?? head);
  const body = asCall(formula, 'named')?.args[0] ?? formula;
  const written = symbolsIn(body, context).flatMap((name) => {
    const definition = definitionOf(name, context);
    const inner = definition ? symbolsIn(definition, context) : [];
    return inner.includes('x') ? inner : [name];
  });
  const free = written.filter((name) => !context.known.has(name));
  const candidates = [...new Set(free.length > 0 ? free : written)];
  const [only] = candidates;
  if (
    only !== undefined &&
    candidates.length === 1 &&
    !(written.includes('x') && only !== 'x' && context.known.has('x'))
  )
    return only;
  return written.includes('x')
    ? 'x'
    : fail('unsupported', 'it is unclear which letter is the variable');
}

function definitionOf(name: string, { facts }: Context): Expr | undefined {
  const definitions = facts
    .filter(isEquation)
    .filter(({ operands }) => operands.length === 2 && nameOf(operands[0] ?? symbol('')) === name);
  return definitions.length === 1 ? definitions[0]?.operands[1] : undefined;
}

/** Given y = x², the y in a formula varies with x. Any other tie to the variable is refused. */
function withDependentsInlined(formula: Expr, name: string, context: Context): Expr {
  const tied = new Set([name]);
  const equations = context.facts.filter(isEquation).map((fact) => symbolsIn(fact, context));
  for (const member of tied) {
    for (const names of equations.filter((group) => group.includes(member)))
      names.forEach((other) => tied.add(other));
  }
  const body = asCall(formula, 'named')?.args[0] ?? formula;
  const dependents = symbolsIn(body, context).filter((other) => other !== name && tied.has(other));
  const definitions = dependents.map((other): [string, Expr] => {
    const definition = definitionOf(other, context);
    const isExplicit = definition && symbolsIn(definition, context).join() === name;
    return isExplicit
      ? [other, definition]
      : fail('unsupported', `${other} depends on ${name} in a way that is not covered`);
  });
  const inlined = substitute(body, new Map(definitions));
  const isHidden = symbolsIn(inlined, context).some((other) => dependents.includes(other));
  return isHidden
    ? fail('unsupported', `a function depends on ${name} through another letter`)
    : inlined;
}
