import {
  atomsIn,
  childrenOf,
  evaluate,
  exponentOf,
  type Expr,
  fail,
  isCall,
  mapChildren,
  nodesOf,
  unless,
} from '@quaestio/verifier/internal';
import { argument, asCall, nameOf } from '../context.js';
import { dimensionOf, figureFacts } from './figures.js';
import { isProgression, Progression } from './progressions.js';

export interface Statements {
  subject: Expr;
  facts: Expr[];
}

/** Turns the figure, progression or experiment that a question is about into plain facts. */
export function withObjectsAsFacts({
  subject,
  facts,
}: Statements): Statements & { isAboutObject: boolean } {
  const experiments = facts.filter((fact) => isCall(fact, 'experiment'));
  if (experiments.length > 0) {
    const probability =
      asCall(subject, 'probability') ?? fail('notation', 'the experiment is not used');
    const whole = { ...probability, args: [...probability.args, ...experiments] };
    return {
      subject: whole,
      facts: facts.filter((fact) => !experiments.includes(fact)),
      isAboutObject: true,
    };
  }

  const nodes = [subject, ...facts].flatMap(nodesOf);
  const mentions = nodes.flatMap((node) => asCall(node, 'object') ?? []);
  if (mentions.length === 0) return { subject, facts, isAboutObject: false };
  const named = mentions.filter((mention) => nameOf(argument(mention, 0)) !== '');
  const [kind, ...otherKinds] = new Set(named.map((mention) => nameOf(argument(mention, 0))));
  if (kind === undefined)
    return fail('notation', 'the question names a measure, but nothing that has it');
  if (otherKinds.length > 0 || named.filter(({ args }) => args.length > 1).length > 1) {
    fail('unsupported', 'the question may be about more than one figure');
  }

  const stated = mentions.flatMap(({ args }) => args.slice(1));
  const progression = isProgression(kind) ? new Progression(kind, stated) : undefined;
  const rewrite = (expr: Expr): Expr => {
    if (expr.kind === 'symbol') return progression?.part(expr) ?? expr;
    const measure = asCall(expr, 'measure');
    return measure
      ? (progression?.part(argument(measure, 0)) ?? argument(measure, 0))
      : mapChildren(expr, rewrite);
  };
  const plain = {
    subject: rewrite(subject),
    facts: facts.filter((fact) => !isCall(fact, 'object')).map(rewrite),
  };
  if (progression)
    return {
      subject: plain.subject,
      facts: [...plain.facts, ...progression.facts.map(rewrite)],
      isAboutObject: true,
    };

  const equalities = [...stated.map(rewrite), ...plain.facts].map(childrenOf);
  const measures = [
    ...nodes.flatMap((node) => asCall(node, 'measure')?.args[0] ?? []),
    ...stated.flatMap((fact) => childrenOf(fact)[0] ?? []),
  ].map(nameOf);
  if (
    equalities.some(
      ([name]) => name && nameOf(name) !== '' && nameOf(name) === nameOf(plain.subject),
    )
  ) {
    fail('unsupported', 'the measure that is asked for has the same name as one that is given');
  }
  requireFittingUnits(equalities.filter(([name]) => name && measures.includes(nameOf(name))));
  return {
    subject: plain.subject,
    facts: [...plain.facts, ...stated.map(rewrite), ...figureFacts(kind, measures)],
    isAboutObject: true,
  };
}

/** Either no measure has a unit, or each has one of its own dimension. */
function requireFittingUnits(equalities: Expr[][]): void {
  const fits = equalities.map(([name, written]) => {
    const value = written && unless(['unsupported'], () => evaluate(written));
    const [unit, ...others] = value ? atomsIn(value).filter(({ kind }) => kind === 'unit') : [];
    if (!unit || !name || !value) return 'bare';
    const hasDimension = value.numerator.every((term) =>
      exponentOf(term, unit).equals(dimensionOf(nameOf(name))),
    );
    return unit.name === 'm' && others.length === 0 && hasDimension ? 'fitting' : 'wrong';
  });
  if (fits.includes('wrong') || new Set(fits).size > 1)
    fail('unsupported', 'the units of the measures do not fit together');
}
