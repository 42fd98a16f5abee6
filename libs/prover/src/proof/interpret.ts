import {
  childrenOf,
  contains,
  type Expr,
  fail,
  itemAt,
  mapChildren,
  nodesOf,
  substitute,
  symbolsOf,
} from '@quaestio/math';
import { mergeWanted } from '../core/asked.js';
import {
  type Clause,
  type Goal,
  inParts,
  mapStatements,
  type Statements,
  type Task,
} from '../core/clause.js';
import { applies } from '../core/operation.js';
import type { Dialect } from '../grammar/dialect.js';
import { isSame } from '../grammar/parser.js';
import { TOPICS } from '../topics/index.js';
import {
  allOf,
  at,
  BLANK,
  conjuncts,
  hasSymbol,
  isEquation,
  isNumeral,
  isPlaceholder,
  IT,
  mentions,
  nameOf,
  sidesOf,
} from '../values/terms.js';
import type { TypedProblem } from './problem.js';

export interface Surroundings extends Dialect {
  hasOptions: boolean;
  endsInQuestionMark: boolean;
}

const NOT_ASKED = 'the text does not say what is asked';

/** Joins the clauses of one parse into a problem. */
export function interpret(clauses: readonly Clause[], surroundings: Surroundings): TypedProblem {
  const stated = clauses.flatMap((clause) =>
    clause.kind === 'given' ? conjuncts(clause.fact) : [],
  );
  const goal =
    clauses.find((clause) => clause.kind === 'ask') ?? impliedAsk(clauses, stated, surroundings);
  if (goal.task === 'choose' && !surroundings.hasOptions) {
    fail('notation', 'the question has no options to choose from');
  }
  const { task, subject, facts, unknowns } = reframed({
    ...plainestTask(goal.task, goal.subject),
    facts: stated.filter((fact) => fact !== goal.subject),
    unknowns: clauses.flatMap((clause) => (clause.kind === 'unknowns' ? clause.names : [])),
  });
  const written = withArraysInlined(withBlankAsSubject({ subject, facts }));
  const statements = prepared(mapStatements(written, (expr) => withOperations(expr, surroundings)));
  return {
    ...statements,
    ...separateDefinitions(statements.facts),
    task,
    unknowns,
    optionKinds: clauses.flatMap((clause) => (clause.kind === 'options' ? clause.kinds : [])),
    wanted: mergeWanted(
      clauses.flatMap((clause) => (clause.kind === 'wanted' ? clause.wanted : [])),
    ),
  };
}

/** Parts that no topic takes over together may each be taken over, if that leaves the givens alone. */
function reframed(goal: Goal): Goal {
  const whole = TOPICS.reduce((current, topic) => topic.reframe?.(current) ?? current, goal);
  if (!applies(whole.subject, inParts)) return whole;
  const parts = childrenOf(whole.subject).map((subject) => reframed({ ...whole, subject }));
  const { facts } = itemAt(parts, 0);
  return parts.every((part) => part.task === whole.task && isSame(part.facts, facts))
    ? { ...whole, facts, subject: inParts(...parts.map(({ subject }) => subject)) }
    : whole;
}

/** Lets each topic replace its mentions. Plain notation has none. */
function prepared(statements: Statements): Statements {
  const hasOperation = (expr: Expr) => contains(expr, ({ kind }) => kind === 'operation');
  if (![statements.subject, ...statements.facts].some(hasOperation)) return statements;
  return TOPICS.reduce((current, topic) => topic.prepare?.(current) ?? current, statements);
}

const NOTATION_READERS = TOPICS.flatMap((topic) => topic.notation ?? []);

/** Lets each topic take up the notation that is its own, such as an integral sign, outermost first. */
export function withOperations(expr: Expr, dialect: Dialect): Expr {
  if (childrenOf(expr).length === 0) return expr;
  const read = NOTATION_READERS.reduce((node, reader) => reader(node, dialect) ?? node, expr);
  return mapChildren(read, (child) => withOperations(child, dialect));
}

/** "Which is equal to 6/8?" asks for a value. */
function plainestTask(task: Task, subject: Expr): { task: Task; subject: Expr } {
  const [left, right] = (task === 'choose' && sidesOf(subject)) || [];
  return left && right && nameOf(left) === nameOf(IT)
    ? { task: 'value', subject: right }
    : { task, subject };
}

/** A bare equation asks to be solved. A bare statement asks whether it is true, given a "?" or options. */
function impliedAsk(
  clauses: readonly Clause[],
  facts: Expr[],
  surroundings: Surroundings,
): { task: Task; subject: Expr } {
  const [first] = clauses;
  if (first?.kind !== 'given' || !first.isBare) return fail('notation', NOT_ASKED);
  const [only] = facts;
  if (only && clauses.length === 1 && facts.length === 1 && !hasSymbol(only)) {
    const isAsked = surroundings.endsInQuestionMark || surroundings.hasOptions;
    return isAsked ? { task: 'decide', subject: only } : fail('notation', NOT_ASKED);
  }
  const letters = symbolsOf(...facts);
  const isInNotation = (fact: Expr) =>
    fact.kind === 'relation' && !contains(fact, ({ kind }) => kind === 'operation');
  // "x = 5" and "x > 2" are solved already.
  const isSolved = (fact: Expr) =>
    childrenOf(fact).every((side) => side.kind === 'symbol' || isNumeral(side));
  if (
    !facts.every(isInNotation) ||
    facts.every(isSolved) ||
    letters.length === 0 ||
    letters.length > facts.length ||
    letters.some(isPlaceholder)
  ) {
    return fail('notation', NOT_ASKED);
  }
  return { task: 'solve', subject: allOf([]) };
}

/** "2 + 3 = □" asks for the value of its left side. */
function withBlankAsSubject({ subject, facts }: Statements): Statements {
  if (!mentions(subject, BLANK)) return { subject, facts };
  const blanks = facts
    .filter(isEquation)
    .flatMap(nodesOf)
    .filter((node) => nameOf(node) === nameOf(BLANK));
  if (blanks.length !== 1) fail('unsupported', 'there is not exactly one blank');
  const isBlank = (side: Expr) => nameOf(side) === nameOf(BLANK);
  const closing = facts.find((fact) => sidesOf(fact)?.some(isBlank));
  const other = closing && childrenOf(closing).find((side) => !isBlank(side));
  return other
    ? {
        subject: at(subject, nameOf(BLANK), other),
        facts: facts.filter((fact) => fact !== closing),
      }
    : { subject, facts };
}

/** A letter that names a matrix or a point is replaced by it, since unknowns are numbers. */
function withArraysInlined({ subject, facts }: Statements): Statements {
  const arrays = new Map<string, Expr>();
  const others = facts.filter((fact) => {
    const [name, value] = sidesOf(fact) ?? [];
    const isArray = value?.kind === 'matrix' || value?.kind === 'list';
    if (name?.kind !== 'symbol' || !isArray || arrays.has(name.name)) return true;
    arrays.set(name.name, value);
    return false;
  });
  const idle = [...arrays.keys()].find((name) => !symbolsOf(subject, ...others).includes(name));
  if (idle) fail('unsupported', `what is given about ${idle} has no bearing on what is asked`);
  return arrays.size === 0
    ? { subject, facts }
    : mapStatements({ subject, facts: others }, (expr) => substitute(expr, arrays));
}

function separateDefinitions(stated: Expr[]): Pick<TypedProblem, 'functions' | 'facts'> {
  const functions: TypedProblem['functions'] = new Map();
  const facts = stated.filter((fact) => {
    const [head, body] = sidesOf(fact) ?? [];
    if (head?.kind !== 'apply' || head.primes > 0 || !body) return true;
    const parameters = head.args.map(nameOf);
    // "f(a) = 7" is a condition on a; only a body that uses its parameter defines the function.
    if (parameters.includes('') || !symbolsOf(body).some((name) => parameters.includes(name)))
      return true;
    if (functions.has(head.name)) fail('unsupported', `${head.name} is defined more than once`);
    functions.set(head.name, { parameters, body });
    return false;
  });
  return { functions, facts };
}
