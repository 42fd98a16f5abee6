import {
  add,
  asInteger,
  binary,
  call,
  childrenOf,
  divide,
  type Exact,
  exact,
  type Expr,
  fail,
  isCall,
  isEqual,
  isZero,
  itemAt,
  list,
  literal,
  multiply,
  productOf,
  relation,
  spend,
  subtract,
  sumOf,
  symbol,
  toExpression,
} from '@quaestio/math';
import { binding, type Context } from '../../core/context.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { holds } from '../../core/resolve.js';
import {
  givesBack,
  letterName,
  pureNumber,
  quantity,
  unevaluated,
  wholeNumber,
} from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import { agree } from '../../values/evaluation.js';
import { allOf, folded, isConstantNamed, raised } from '../../values/terms.js';
import { scalar, scalarOf, truth, type Tuple } from '../../values/value.js';
import { inNotation, type Worded } from '../../words/word.js';
import { endlessSum } from './endless-sum.js';

export type ProgressionKind = 'arithmetic' | 'geometric';

/** A part of a progression: a term, or the sum of the first so many, or of all. */
export interface Piece {
  role: 'term' | 'sum';
  position: number;
}

/** Up to here a geometric sum is written out, since its formula fails for the ratio 1. */
const LONGEST_WRITTEN_SUM = 12;

function formulaFor(
  kind: ProgressionKind,
  { role, position }: Piece,
  first: Expr,
  step: Expr,
): Expr {
  const termAt = (index: number) => {
    if (index === 1) return first;
    const steps = index === 2 ? step : binary(literal(index - 1), '*', step);
    return kind === 'arithmetic'
      ? binary(first, '+', steps)
      : binary(first, '*', raised(step, index - 1));
  };
  if (role === 'term') return termAt(position);
  if (kind === 'arithmetic')
    return binary(
      binary(literal(position), '*', binary(first, '+', termAt(position))),
      '/',
      literal(2),
    );
  if (position <= LONGEST_WRITTEN_SUM)
    return folded(
      '+',
      Array.from({ length: position }, (_, index) => termAt(index + 1)),
    );
  const kept = position === Infinity ? literal(1) : binary(literal(1), '-', raised(step, position));
  return binary(binary(first, '*', kept), '/', binary(literal(1), '-', step));
}

/** The second route: the terms are made one from another. An endless sum is its first term plus a scaled copy of itself. */
function byStepping(
  kind: ProgressionKind,
  { role, position }: Piece,
  first: Exact,
  step: Exact,
  claimed: Exact,
): Exact {
  if (position === Infinity) return add(first, multiply(step, claimed));
  let [term, total] = [first, first];
  for (let made = 1; made < position; made++) {
    term = (kind === 'arithmetic' ? add : multiply)(term, step);
    if (role === 'sum') total = add(total, term);
  }
  return role === 'sum' ? total : term;
}

/** Says that each of the named pieces is that of the progression with this first term and step. */
export function progressionWith(
  kind: ProgressionKind,
  name: Worded,
  pieces: Map<string, Piece>,
  start: [first: Expr, step: Expr],
): Expr {
  const all = [...pieces.values()];
  const relations = (operands: Expr[]) =>
    all.map((piece, index) =>
      relation(
        itemAt(operands, index + 2),
        '=',
        formulaFor(kind, piece, itemAt(operands, 0), itemAt(operands, 1)),
      ),
    );
  const isProgression = defineOperation({
    name: 'progression',
    takes: [quantity, quantity, ...all.map(() => quantity)],
    solve: (values, context) =>
      truth(holds(allOf(relations(values.map(({ plain }) => plain))), context)),
    check([first, step, ...values], verdict) {
      const isReached = (piece: Piece, index: number) => {
        const { value } = itemAt(values, index);
        return isEqual(byStepping(kind, piece, first.value, step.value, value), value);
      };
      return (!verdict.holds || all.every(isReached)) && CHECKED.byCounting;
    },
    condition: { equations: relations },
    wording: name,
  });
  return isProgression(...start, ...[...pieces.keys()].map(symbol));
}

function overRange(name: string, operator: '+' | '*', sign: string) {
  const partsOf = ([body, letter, from, to]: [Expr, string, bigint, bigint], context: Context) => {
    if (to < from) fail('unsupported', 'the range of the index is empty');
    spend(Number(to - from) * 10);
    const part = (offset: number) =>
      pureNumber(body, binding(context, letter, literal(from + BigInt(offset))));
    return context.working.quietly(() =>
      Array.from({ length: Number(to - from) + 1 }, (_, offset) => part(offset)),
    );
  };
  return defineOperation({
    name,
    takes: [unevaluated, letterName, wholeNumber, wholeNumber],
    solve: (given, context) =>
      scalar(
        folded(
          operator,
          partsOf(given, context).map(({ plain }) => plain),
        ),
      ),
    check([body, letter, from, to], { plain }, context) {
      // From the last term to the first, with each worked out by itself.
      const backwards = partsOf([body, letter, from, to], context)
        .map(({ value }) => value)
        .reverse();
      return (
        agree(plain, toExpression((operator === '+' ? sumOf : productOf)(backwards)), context) &&
        CHECKED.numerically
      );
    },
    variableAt: 1,
    wording: inNotation(`${sign}[{1} = {2}; {3}] ({0})`),
  });
}

const sigma = overRange('sigma', '+', '∑');
const bigProduct = overRange('bigProduct', '*', '∏');

export const isEllipsis = (expr: Expr): boolean => isConstantNamed(expr, 'ellipsis');

interface Run {
  first: Exact;
  last: Exact;
  step: Exact;
  length: bigint;
}

/** Dots are read only where three opening terms and every closing one share a step: their fixed meaning. */
const dottedRun: Taker<Run> = (term, context) => {
  const terms = childrenOf(term);
  const dots = terms.findIndex(isEllipsis);
  const [opening = [], closing = []] = [terms.slice(0, dots), terms.slice(dots + 1)].map((run) =>
    run.map((one) => pureNumber(one, context).value),
  );
  const [first, second] = opening;
  const last = closing.at(-1);
  if (!first || !second || !last || opening.length < 3)
    return fail('unsupported', 'the dots do not show their pattern');
  const step = subtract(second, first);
  const keepsStep = (run: Exact[]) =>
    run.slice(1).every((next, index) => isEqual(subtract(next, itemAt(run, index)), step));
  const steps = isZero(step) ? undefined : asInteger(divide(subtract(last, first), step));
  if (
    !keepsStep(opening) ||
    !keepsStep(closing) ||
    steps === undefined ||
    steps < terms.length - 2
  ) {
    return fail('unsupported', 'the dots do not stand for an arithmetic progression');
  }
  return { first, last, step, length: steps + 1n };
};

const dottedSum = defineOperation({
  name: 'dottedSum',
  takes: [dottedRun],
  solve: ([{ first, last, length }]) =>
    scalar(
      binary(
        binary(literal(length), '*', binary(toExpression(first), '+', toExpression(last))),
        '/',
        literal(2),
      ),
    ),
  check([{ first, step, length }], { plain }, context) {
    const steps = binary(call('binomial', literal(length), literal(2)), '*', toExpression(step));
    return (
      agree(
        binary(binary(literal(length), '*', toExpression(first)), '+', steps),
        plain,
        context,
      ) && CHECKED.byCounting
    );
  },
  wording: { en: 'the sum of {0}', pt: 'a soma de {0}', es: 'la suma de {0}' },
});

const dottedList = defineOperation({
  name: 'dottedList',
  takes: [dottedRun],
  solve([{ first, step, length }]): Tuple {
    spend(Number(length) * 10);
    return {
      kind: 'list',
      parts: Array.from({ length: Number(length) }, (_, index) =>
        scalarOf(add(first, multiply(exact(index), step))),
      ),
    };
  },
  check: ([{ last }], { parts }, context) =>
    givesBack(itemAt(parts, -1).plain, toExpression(last), context),
  wording: inNotation('{0}'),
});

/** The terms of a sum whose dots stand within its last few. */
function dottedTerms(sum: Expr): Expr[] | undefined {
  const terms: Expr[] = [];
  let rest = sum;
  while (
    rest.kind === 'binary' &&
    rest.operator === '+' &&
    (terms.length < 4 || terms.some(isEllipsis))
  ) {
    terms.unshift(rest.right);
    rest = rest.left;
  }
  return terms.some(isEllipsis) ? [rest, ...terms] : undefined;
}

/** The brackets of a list whose dots have been taken up, so that it is not taken up twice. */
export const TAKEN_UP = '  ';

/** Takes up ∑, ∏ and the dots of `1 + 3 + 5 + … + 99`. */
export function readSeries(node: Expr): Expr | undefined {
  const [body, letter, from, to] = isCall(node, 'sigma', 'bigProduct') ? childrenOf(node) : [];
  if (body && letter && from && to && isCall(node, 'sigma') && isConstantNamed(to, 'infinity'))
    return endlessSum(body, letter, from);
  if (body && letter && from && to)
    return (isCall(node, 'sigma') ? sigma : bigProduct)(body, letter, from, to);
  if (node.kind === 'list' && node.brackets !== TAKEN_UP && node.items.some(isEllipsis))
    return dottedList(list(node.items, TAKEN_UP));
  const terms = dottedTerms(node);
  return terms && dottedSum(list(terms, TAKEN_UP));
}
