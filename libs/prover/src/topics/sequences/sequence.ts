// A sequence as a question defines it: by a formula, by a recurrence, or as a progression.

import {
  binary,
  childrenOf,
  divide,
  type Exact,
  exact,
  type Expr,
  fail,
  isEqual,
  isZero,
  literal,
  nodesOf,
  print,
  rational,
  rationalExponentPower,
  subtract,
  toExpression,
} from '@quaestio/math';
import { hasDecimals, requireNoGivens } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { anyScalar } from '../../core/resolve.js';
import { unevaluated } from '../../core/takers.js';
import { checked, exactly } from '../../values/evaluation.js';
import { conjuncts, nameOf, sidesOf } from '../../values/terms.js';
import { inNotation } from '../../words/word.js';
import { real } from '../lines/plane.js';
import { isEllipsis, type ProgressionKind } from '../progressions/operations.js';

const MOST_TERMS = 200;

export interface Sequence {
  letter: string;
  /** The index of its first term. */
  start: number;
  /** Terms from the first, as far as asked, each in notation that has still to be worked out. */
  opening(count: number): Expr[];
  /** A progression's first term and step. */
  progression?: Progression;
  isDecimal: boolean;
}

export interface Progression {
  kind: ProgressionKind;
  first: Exact;
  step: Exact;
  /** Where a list with dots ends. */
  last?: Exact;
}

/** `a_n-1`, as notation names that symbol. */
function indexOf(term: Expr): { letter: string; variable?: string; offset: number } | undefined {
  const [, letter, variable, offset] =
    /^(\p{L})_([a-z](?![a-z]))?([-+]?\d{1,4})?$/u.exec(nameOf(term)) ?? [];
  const isLostSign = variable && offset && /^\d/.test(offset);
  return letter && (variable ?? offset) && !isLostSign
    ? { letter, variable, offset: Number(offset ?? 0) }
    : undefined;
}

export const isIndexed = (term: Expr): boolean => indexOf(term) !== undefined;
export const isGeneralTerm = (term: Expr): boolean => indexOf(term)?.variable !== undefined;
export const positionOf = (term: Expr): number | undefined =>
  isGeneralTerm(term) ? undefined : indexOf(term)?.offset;

const notDetermined = () => fail('unsupported', 'the givens do not determine the sequence');

function byRule(rule: Expr, others: Expr[], context: Context): Sequence {
  const [head = notDetermined(), body = notDetermined()] = sidesOf(rule) ?? [];
  const { letter, variable = 'n', offset } = indexOf(head) ?? notDetermined();
  const stated = new Map<number, Expr>();
  let lowest: number | undefined;
  for (const fact of others) {
    const [name, value] = sidesOf(fact) ?? [];
    const [, sign, bound] = new RegExp(`^${variable} ([≥>]) (\\d)$`).exec(print(fact)) ?? [];
    const position = name && indexOf(name)?.letter === letter ? positionOf(name) : undefined;
    if (bound && lowest === undefined) lowest = Number(bound) + Number(sign === '>') + offset;
    else if (position !== undefined && value && !stated.has(position)) stated.set(position, value);
    else fail('unsupported', 'a given of the sequence is not covered');
  }
  const earlier = nodesOf(body).filter((node) => isGeneralTerm(node));
  const start = stated.size > 0 ? Math.min(...stated.keys()) : (lowest ?? 1);
  const depth = Math.max(0, ...earlier.map((node) => offset - (indexOf(node)?.offset ?? 0)));
  // A stated term that the rule would give too might contradict it.
  const isSeeded =
    stated.size === depth && [...stated.keys()].every((position) => position < start + depth);
  if (!isSeeded || (lowest ?? start + depth) !== start + depth) notDetermined();
  const opening = (count: number) => {
    const terms: Expr[] = [];
    for (let position = start; position < start + count; position++) {
      const values = new Map([[variable, literal(position - offset)]]);
      for (const node of stated.has(position) ? [] : earlier) {
        const own = indexOf(node);
        const before =
          own?.letter === letter && own.variable === variable
            ? terms[position - offset + own.offset - start]
            : undefined;
        values.set(nameOf(node), toExpression(exactly(before ?? notDetermined(), context)));
      }
      const there = { ...context, bound: values };
      terms.push(
        context.working.quietly(() => anyScalar(stated.get(position) ?? body, there).plain),
      );
    }
    return terms.some((term) => nodesOf(term).some(isIndexed)) ? notDetermined() : terms;
  };
  return { letter, start, opening, isDecimal: hasDecimals(rule, ...others) };
}

export const termOfProgression = ({ kind, first, step }: Progression, steps: Expr): Expr =>
  kind === 'arithmetic'
    ? binary(toExpression(first), '+', binary(steps, '*', toExpression(step)))
    : binary(toExpression(first), '*', binary(toExpression(step), '^', steps));

/** The step from two terms. Across an even number of places, a ratio could have either sign. */
function stepBetween(
  kind: ProgressionKind,
  [from, a]: [number, Exact],
  [to, b]: [number, Exact],
): Exact {
  if (kind === 'arithmetic') return divide(subtract(b, a), exact(to - from));
  return (to - from) % 2 === 0
    ? notDetermined()
    : rationalExponentPower(divide(b, a), rational(1, to - from));
}

function asProgression(kind: ProgressionKind, facts: Expr[], context: Context): Sequence {
  const known: [position: number, value: Exact][] = [];
  let [letter, step, last]: [string, Exact?, Exact?] = ['a'];
  for (const fact of facts) {
    const [name, value = fact] = sidesOf(fact) ?? [];
    const position = name && positionOf(name);
    const valueOf = (term: Expr) => real(term, context).value;
    letter = (name && indexOf(name)?.letter) ?? letter;
    if (value.kind === 'list' && known.length === 0 && position === undefined) {
      const dots = value.items.findIndex(isEllipsis);
      const [shown, closing] =
        dots < 0 ? [value.items, []] : [value.items.slice(0, dots), value.items.slice(dots + 1)];
      known.push(...shown.map((term, index): [number, Exact] => [index + 1, valueOf(term)]));
      last = closing.length > 1 ? notDetermined() : closing.map(valueOf)[0];
    } else if (position) known.push([position, valueOf(value)]);
    else if (name && !step && (kind === 'arithmetic' ? /^[dr]$/ : /^[qr]$/).test(nameOf(name)))
      step = valueOf(value);
    else notDetermined();
  }
  if (kind === 'geometric' && known.some(([, value]) => isZero(value)))
    fail('notation', 'a geometric progression has no term 0');
  const [one = notDetermined(), another] = known;
  step ??= stepBetween(kind, one, another ?? notDetermined());
  const first = exactly(
    termOfProgression({ kind, first: one[1], step }, literal(1 - one[0])),
    context,
  );
  const progression = { kind, first, step, last };
  const termAt = (position: number) => termOfProgression(progression, literal(position - 1));
  if (!known.every(([position, value]) => isEqual(checked(termAt(position), context), value)))
    fail('notation', `the terms are not those of a ${kind} progression`);
  const opening = (count: number) => Array.from({ length: count }, (_, index) => termAt(index + 1));
  return { letter, start: 1, opening, progression, isDecimal: hasDecimals(...facts) };
}

/** `sequenceOf(its kind or nothing, what is given of it)`. */
export const sequenceOf = defineOperation({
  name: 'sequence',
  takes: [unevaluated, unevaluated],
  solve: () => fail('unsupported', 'a sequence stands where a value should'),
  check: () => false,
  wording: inNotation('{1}'),
});

export const aSequence: Taker<Sequence> = (term, context) => {
  requireNoGivens(context);
  const [called, stated = term] = childrenOf(term);
  const [kind, facts] = [called && nameOf(called), conjuncts(stated)];
  const rule = facts.find((fact) =>
    sidesOf(fact)?.every((side, index) =>
      index === 0 ? isGeneralTerm(side) : side.kind !== 'list',
    ),
  );
  if (!rule)
    return kind === 'arithmetic' || kind === 'geometric'
      ? asProgression(kind, facts, context)
      : notDetermined();
  const sequence = byRule(
    rule,
    facts.filter((fact) => fact !== rule),
    context,
  );
  const bounded = (count: number) =>
    count > MOST_TERMS ? fail('budget', 'too many terms are asked for') : sequence.opening(count);
  return { ...sequence, opening: bounded };
};
