import {
  childrenOf,
  type Expr,
  fail,
  isCall,
  nodesOf,
  substitute,
  symbol,
  symbolsOf,
} from '@quaestio/verifier/internal';
import { type Clause, IT, type Task, type Wanted } from '../reading/clause.js';
import { BLANK } from '../reading/prepare-tokens.js';
import {
  asCall,
  conjuncts,
  type FunctionDefinition,
  isEquation,
  nameOf,
} from '../topics/context.js';
import { withConsecutiveNumbers } from '../topics/objects/consecutive.js';
import { type Statements, withObjectsAsFacts } from '../topics/objects/objects.js';

/** A question once read: its givens and constraints, its goal, and the form of answer that it wants. */
export interface Interpretation {
  task: Task;
  subject: Expr;
  facts: Expr[];
  functions: Map<string, FunctionDefinition>;
  unknowns: string[];
  domain: 'real' | 'complex' | undefined;
  wanted: Wanted;
}

export interface Surroundings {
  hasOptions: boolean;
  endsInQuestionMark: boolean;
}

export function interpret(clauses: readonly Clause[], surroundings: Surroundings): Interpretation {
  const stated = clauses.flatMap((clause) =>
    clause.kind === 'given' ? conjuncts(clause.fact) : [],
  );
  const asked =
    clauses.find((clause) => clause.kind === 'ask') ?? impliedAsk(clauses, stated, surroundings);
  if (asked.task === 'choose' && !surroundings.hasOptions)
    fail('notation', 'the question has no options to choose from');
  const remaining = stated.filter((fact) => fact !== asked.subject);
  const blankFilled = withBlankAsSubject(asked.subject, remaining);
  const { subject, facts, isAboutObject } = withObjectsAsFacts(
    withConsecutiveNumbers(withArraysInlined(blankFilled)),
  );
  const { functions, conditions } = separateDefinitions(facts);

  return {
    ...plainestTask(asked.task, subject),
    facts: conditions,
    functions,
    unknowns: clauses.flatMap((clause) => (clause.kind === 'unknowns' ? clause.names : [])),
    domain:
      clauses.find((clause) => clause.kind === 'numbers')?.domain ??
      (isAboutObject ? 'real' : undefined),
    wanted: mergedForms(
      clauses.flatMap((clause) => (clause.kind === 'wanted' ? clause.wanted : [])),
    ),
  };
}

/** "Which is equal to 6/8?" asks for a value, and "the solution of the system" to solve it. */
function plainestTask(task: Task, subject: Expr): { task: Task; subject: Expr } {
  const [left, right] = task === 'choose' && isEquation(subject) ? subject.operands : [];
  if (left && right && nameOf(left) === nameOf(IT)) return { task: 'value', subject: right };
  const [source, ...properties] =
    task === 'value' && isCall(subject, 'select') ? childrenOf(subject) : [];
  // "Which is prime?" is about the options, not a request for every prime.
  const isWholeKind =
    source &&
    isCall(source, 'numbers') &&
    properties.every((property) => childrenOf(property).length === 1);
  if (isWholeKind) fail('notation', 'the numbers go on without end');
  const system =
    source && properties.length === 0 ? asCall(source, 'solutions')?.args[0] : undefined;
  return system && isCall(system, 'and') ? { task: 'solve', subject: system } : { task, subject };
}

/** A bare equation asks to be solved. A bare statement asks whether it is true, given a "?" or options. */
function impliedAsk(
  clauses: readonly Clause[],
  facts: Expr[],
  surroundings: Surroundings,
): { task: Task; subject: Expr } {
  const [first] = clauses;
  if (first?.kind !== 'given' || !first.isBare)
    return fail('notation', 'the text does not say what is asked');
  const [only] = facts;
  if (only && clauses.length === 1 && symbolsOf(only).length === 0 && facts.length === 1) {
    const isAsked = surroundings.endsInQuestionMark || surroundings.hasOptions;
    return isAsked
      ? { task: 'decide', subject: only }
      : fail('notation', 'the text does not say what is asked');
  }
  const isInNotation = facts.every((fact) => fact.kind === 'relation');
  const unknownCount = symbolsOf(...facts).length;
  if (!isInNotation || unknownCount === 0 || unknownCount > facts.length) {
    return fail('notation', 'the text does not say what is asked');
  }
  return { task: 'solve', subject: { kind: 'call', name: 'and', args: [] } };
}

/** "2 + 3 = □" asks for the value of its left side; "□% of 8 = 2" for a percentage. */
function withBlankAsSubject(subject: Expr, facts: Expr[]): { subject: Expr; facts: Expr[] } {
  if (nameOf(subject) !== BLANK) return { subject, facts };
  const blanks = facts.flatMap(nodesOf).filter((node) => nameOf(node) === BLANK);
  if (blanks.length !== 1) fail('unsupported', 'there is more than one blank');
  const aroundBlank = (name: string) =>
    facts
      .flatMap(nodesOf)
      .find((node) => isCall(node, name) && nameOf(childrenOf(node)[0] ?? node) === BLANK);
  const percent = aroundBlank('percent');
  if (percent) return { subject: { kind: 'call', name: 'asPercent', args: [percent] }, facts };
  const portion = aroundBlank('portion');
  if (portion) return { subject: { kind: 'call', name: 'asFraction', args: [portion] }, facts };

  const closing = facts.find(
    (fact) =>
      isEquation(fact) &&
      fact.operands.length === 2 &&
      fact.operands.some((side) => nameOf(side) === BLANK),
  );
  const other = closing && childrenOf(closing).find((side) => nameOf(side) !== BLANK);
  return other
    ? { subject: other, facts: facts.filter((fact) => fact !== closing) }
    : { subject, facts };
}

/** A letter that names a matrix or a point is replaced by it, since unknowns are numbers. */
function withArraysInlined({ subject, facts }: Statements): Statements {
  const arrays = new Map<string, Expr>();
  const others = facts.filter((fact) => {
    const [name, value, ...rest] = isEquation(fact) ? fact.operands : [];
    const isArray = value?.kind === 'matrix' || (value?.kind === 'list' && value.brackets === '()');
    if (name?.kind !== 'symbol' || !isArray || rest.length > 0 || arrays.has(name.name))
      return true;
    arrays.set(name.name, value);
    return false;
  });
  if (arrays.size === 0) return { subject, facts };
  return {
    subject: substitute(subject, arrays),
    facts: others.map((fact) => substitute(fact, arrays)),
  };
}

function separateDefinitions(facts: Expr[]): {
  functions: Interpretation['functions'];
  conditions: Expr[];
} {
  const functions: Interpretation['functions'] = new Map();
  const conditions = facts.filter((fact) => {
    const [head, body, ...rest] = isEquation(fact) ? fact.operands : [];
    if (head?.kind !== 'apply' || head.primes > 0 || !body || rest.length > 0) return true;
    const parameters = head.args.map(nameOf);
    // "f(a) = 7" is a condition on a; only a body that uses its parameter defines the function.
    if (parameters.includes('') || !symbolsOf(body).some((name) => parameters.includes(name)))
      return true;
    if (functions.has(head.name)) fail('unsupported', `${head.name} is defined more than once`);
    functions.set(head.name, { parameters, body: withVariableStated(body, parameters) });
    return false;
  });
  return { functions, conditions };
}

/** In "f(t) is the derivative of …", the variable is t. */
function withVariableStated(body: Expr, [parameter, ...others]: string[]): Expr {
  const derivative = asCall(body, 'derivative');
  const isUnstated = derivative?.args[1]?.kind === 'list';
  return derivative && isUnstated && parameter && others.length === 0
    ? { ...derivative, args: derivative.args.with(1, symbol(parameter)) }
    : body;
}

function mergedForms(all: Wanted[]): Wanted {
  return all.reduce((merged: Wanted, next) => {
    const isContradicted = Object.keys(next).some((key) => key !== 'forms' && key in merged);
    if (isContradicted) fail('notation', 'the question asks for two forms of one kind');
    const forms = [...new Set([...(merged.forms ?? []), ...(next.forms ?? [])])];
    return { ...merged, ...next, ...(forms.length > 0 && { forms }) };
  }, {});
}

export function mapInterpretation(
  reading: Interpretation,
  change: (expr: Expr) => Expr,
): Interpretation {
  const functions = [...reading.functions].map(
    ([name, { parameters, body }]) => [name, { parameters, body: change(body) }] as const,
  );
  return {
    ...reading,
    subject: change(reading.subject),
    facts: reading.facts.map(change),
    functions: new Map(functions),
  };
}

export function expressionsOf({ subject, facts, functions }: Interpretation): Expr[] {
  return [subject, ...facts, ...[...functions.values()].map(({ body }) => body)];
}
