import {
  contains,
  type Exact,
  type Expr,
  isCall,
  isComplex,
  isConstant,
  itemAt,
  order,
} from '@quaestio/verifier/internal';
import { nameOf } from '../topics/context.js';
import type { Style } from './number-style.js';
import { numberSolution } from './number.js';
import {
  alternativesOf,
  type AnswerContext,
  type Judgement,
  type Solution,
  withoutName,
} from './solution.js';

/** "x", and the "x₁" of one root among several. */
export const isNameOf = (name: string | undefined) => (left: Expr) =>
  name !== undefined && nameOf(left).replace(/_\d$/, '') === name;

const isDecimal = (node: Expr) => node.kind === 'number' && node.spelling?.style === 'decimal';
const isSetName = (left: Expr) => /^[SV]$/.test(nameOf(left));

/** All match; or some part cannot be read; or some part is right; or none is. */
function overall(judgements: Judgement[], isComplete: boolean): Judgement {
  if (judgements.includes('unread')) return 'unread';
  if (judgements.includes('mismatch')) return 'mismatch';
  return isComplete && !judgements.includes('near') ? 'match' : 'near';
}

/** Each offered part against its best fit among the expected ones, in any order. */
function judgeUnordered(
  offered: Expr[],
  expected: Solution[],
  role: 'option' | 'proposal',
): Judgement {
  const grid = offered.map((part) => expected.map((solution) => solution.judge(part, role)));
  const best = grid.map(
    (row) =>
      (['match', 'unread', 'near'] as const).find((kind) => row.includes(kind)) ?? 'mismatch',
  );
  const isComplete = expected.every((_, column) => grid.some((row) => row[column] === 'match'));
  return offered.length === 0 && expected.length > 0 ? 'mismatch' : overall(best, isComplete);
}

function unordered(
  members: Solution[],
  separator: (mark: string) => string,
  context: AnswerContext,
): Solution {
  return {
    text: (mark) =>
      members.map((member) => member.text(mark)).join(separator(mark)) ||
      context.working.say('noSolution'),
    needsOptions: members.find((member) => member.needsOptions)?.needsOptions,
    judge(candidate, role) {
      if (isCall(candidate, 'allReals', 'infinitelyMany')) return 'mismatch';
      if (isCall(candidate, 'noValue')) return members.length > 0 ? 'mismatch' : 'unread';
      const offered = alternativesOf(withoutName(candidate, isSetName));
      const judgement = judgeUnordered(offered, members, role);
      // Where the comma marks decimals, "2,3" may still be a list of two.
      const mayBeList =
        members.length > 1 &&
        context.working.mark === ',' &&
        offered.length === 1 &&
        contains(candidate, isDecimal);
      return mayBeList && judgement === 'mismatch' ? 'near' : judgement;
    },
  };
}

const listSeparator = (mark: string) => (mark === ',' ? '; ' : ', ');

/** Values in no particular order, such as the roots of an equation. */
export function setSolution(
  values: Exact[],
  name: string | undefined,
  style: Style,
  context: AnswerContext,
): Solution {
  const inOrder = values.every((value) => isConstant(value) && !isComplex(value))
    ? values.toSorted(order)
    : values;
  return unordered(
    inOrder.map((value) => numberSolution(value, style, context, isNameOf(name))),
    listSeparator,
    context,
  );
}

/** Values in a fixed order: a sorted list, or the coordinates of a point. */
export function sequenceSolution(members: Solution[], brackets: string): Solution {
  return {
    text: (mark) =>
      brackets.charAt(0) +
      members.map((member) => member.text(mark)).join(listSeparator(mark)) +
      brackets.charAt(1),
    judge(candidate) {
      const items = candidate.kind === 'list' ? candidate.items : undefined;
      if (!items) return 'unread';
      if (items.length !== members.length) return 'mismatch';
      return overall(
        members.map((member, index) => member.judge(itemAt(items, index), 'option')),
        true,
      );
    },
  };
}

/** The values of several unknowns, with one row for each solution. */
export function systemSolution(
  names: string[],
  rows: Exact[][],
  style: Style,
  context: AnswerContext,
): Solution {
  const solutions = rows.map((row): Solution => {
    const values = row.map((value) => numberSolution(value, style, context));
    const tuple = sequenceSolution(values, '()');
    return {
      text: (mark) =>
        names
          .map((name, index) => `${name} = ${itemAt(values, index).text(mark)}`)
          .join(listSeparator(mark)),
      judge: (candidate, role) =>
        candidate.kind === 'list' && candidate.brackets === '()'
          ? tuple.judge(candidate, role)
          : 'unread',
    };
  });
  const all = unordered(solutions, () => ` ${context.working.say('or')} `, context);
  return {
    ...all,
    judge: (candidate, role) => all.judge(withAssignmentsAsTuples(candidate, names), role),
  };
}

/** "x = 7 and y = 3" as (7, 3). */
function withAssignmentsAsTuples(candidate: Expr, names: string[]): Expr {
  if (candidate.kind !== 'list' || candidate.items.length !== names.length) return candidate;
  const values = names.flatMap((name) =>
    candidate.items.flatMap((item) => {
      const value = withoutName(item, (left) => nameOf(left) === name);
      return value === item ? [] : value;
    }),
  );
  return values.length === names.length
    ? { kind: 'list', brackets: '()', items: values }
    : candidate;
}
