import {
  contains,
  type DecimalMark,
  type Exact,
  type Expr,
  isBinary,
  isCall,
  isComplex,
  isConstant,
  itemAt,
  list,
  order,
} from '@quaestio/math';
import type { Context } from '../core/context.js';
import { applies } from '../core/operation.js';
import type { Judgement, Role, Solution } from '../core/solution.js';
import { markOf } from '../steps/worded.js';
import { checked } from '../values/evaluation.js';
import {
  isNumeral,
  isPlaceholder,
  isSpelled,
  nameOf,
  operandsOf,
  sidesOf,
} from '../values/terms.js';
import { type Assignments, type Scalar, scalarOf } from '../values/value.js';
import { MESSAGES } from '../words/messages.js';
import { alternativesOf, REPLIES, withoutName } from './candidates.js';
import { type Presentation, singleSolution } from './single-value.js';
import type { Style } from './style.js';

/** "x", and the "x₁" of one root among several. */
export const isNameOf = (name: string | undefined) => (left: Expr) =>
  name !== undefined && nameOf(left).replace(/_\d$/, '') === name;

const isSetName = (left: Expr) => /^[SV]$/.test(nameOf(left));
export const listSeparator = (mark: DecimalMark) => (mark === ',' ? '; ' : ', ');

/** All match; or some part cannot be read; or some part is right; or none is. */
function overall(judgements: Judgement[], isComplete = true): Judgement {
  if (judgements.includes('unread')) return 'unread';
  if (judgements.includes('mismatch')) return 'mismatch';
  return isComplete && !judgements.includes('near') ? 'match' : 'near';
}

/** Each offered part against its best fit among the expected ones, in any order. */
function judgeUnordered(offered: Expr[], expected: Solution[], role: Role): Judgement {
  const grid = offered.map((part) => expected.map((solution) => solution.judge(part, role)));
  const best = grid.map(
    (row) =>
      (['match', 'unread', 'near'] as const).find((kind) => row.includes(kind)) ?? 'mismatch',
  );
  const isComplete = expected.every((_, column) => grid.some((row) => row[column] === 'match'));
  return offered.length === 0 && expected.length > 0 ? 'mismatch' : overall(best, isComplete);
}

export function unordered(
  members: Solution[],
  separator: typeof listSeparator | string,
  { language }: Context,
): Solution {
  return {
    text: (mark) =>
      members
        .map((member) => member.text(mark))
        .join(typeof separator === 'string' ? separator : separator(mark)) ||
      MESSAGES.noSolution[language],
    needsOptions: members.find((member) => member.needsOptions)?.needsOptions,
    judge(candidate, role) {
      if (applies(candidate, REPLIES.allReals, REPLIES.infinitelyMany)) return 'mismatch';
      if (applies(candidate, REPLIES.noValue)) return members.length > 0 ? 'mismatch' : 'unread';
      const offered = alternativesOf(withoutName(candidate, isSetName));
      const judgement = judgeUnordered(offered, members, role);
      // Where the comma marks decimals, "2,3" may still be a list of two, as "2 - 3" may anywhere.
      const withComma = markOf(language) === ',' ? 'decimal' : 'thousands';
      const mayHideCommas = contains(candidate, (node) => isSpelled(node, withComma));
      const mayHideDashes = isBinary(candidate, '-') && operandsOf(candidate, '-').every(isNumeral);
      const mayBeList =
        members.length > 1 && offered.length === 1 && (mayHideCommas || mayHideDashes);
      if (!mayBeList) return judgement;
      return role === 'option' ? 'near' : 'unread';
    },
  };
}

/** One value among several, whose working was shown when it was found. */
export function memberSolution(part: Scalar, how: Presentation, context: Context): Solution {
  const worked = { ...part, value: checked(part.plain, context) };
  const solve = () => singleSolution(worked, how, context);
  return how.style.rounding ? solve() : context.working.quietly(solve);
}

/** Values in no particular order, such as the roots of an equation. */
export function setSolution(
  values: Exact[],
  name: string | undefined,
  style: Style,
  context: Context,
): Solution {
  const areReal = values.every((value) => isConstant(value) && !isComplex(value));
  const members = (areReal ? values.toSorted(order) : values).map((value) =>
    memberSolution(scalarOf(value), { style, isName: isNameOf(name) }, context),
  );
  const all = unordered(members, listSeparator, context);
  // A root may be listed as often as it repeats, but a divisor only once.
  const mayRepeat = name !== undefined && !isPlaceholder(name);
  return {
    ...all,
    judge(candidate, role) {
      const judgement = all.judge(candidate, role);
      const hasRepeats = alternativesOf(withoutName(candidate, isSetName)).length > members.length;
      const isMisjoined = name === undefined && isCall(candidate, 'or');
      return judgement === 'match' && ((hasRepeats && !mayRepeat) || isMisjoined)
        ? 'near'
        : judgement;
    },
  };
}

/** Values in a fixed order: a sorted list, or the coordinates of a point. */
export function sequenceSolution(members: Solution[], brackets: '' | '()'): Solution {
  return {
    text: (mark) =>
      brackets.charAt(0) +
      members.map((member) => member.text(mark)).join(listSeparator(mark)) +
      brackets.charAt(1),
    needsOptions: members.find((member) => member.needsOptions)?.needsOptions,
    judge(candidate, role) {
      if (candidate.kind !== 'list' || (brackets && ![brackets, ''].includes(candidate.brackets)))
        return 'unread';
      if (candidate.items.length !== members.length) return 'mismatch';
      return overall(
        members.map((member, index) => member.judge(itemAt(candidate.items, index), role)),
      );
    },
  };
}

/** The answers to the parts of a question, in the order asked. */
export function partsSolution(parts: Solution[], areLabelled: boolean): Solution {
  const inOrder = sequenceSolution(parts, '');
  return {
    ...inOrder,
    text: (mark) =>
      parts.map((part) => part.text(mark)).join(areLabelled ? listSeparator(mark) : '; '),
    judge(candidate, role) {
      const isBareList = candidate.kind === 'list' && candidate.brackets === '';
      // A part may be a list itself, and then nothing shows where it ends.
      const isAligned = isBareList && candidate.items.length === parts.length;
      return isAligned ? inOrder.judge(candidate, role) : 'unread';
    },
  };
}

export function systemSolution(
  { names, rows }: Assignments,
  style: Style,
  context: Context,
): Solution {
  const solutions = rows.map((row): Solution => {
    const values = row.map((value) => memberSolution(scalarOf(value), { style }, context));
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
  const all = unordered(solutions, ` ${MESSAGES.or[context.language]} `, context);
  return {
    ...all,
    judge: (candidate, role) => all.judge(withAssignmentsAsTuple(candidate, names), role),
  };
}

/** "x = 7 and y = 3" as (7, 3). */
function withAssignmentsAsTuple(candidate: Expr, names: string[]): Expr {
  if (candidate.kind !== 'list' || candidate.items.length !== names.length) return candidate;
  const values = names.map(
    (name) => candidate.items.map(sidesOf).find((sides) => sides && nameOf(sides[0]) === name)?.[1],
  );
  return values.every((value) => value !== undefined) ? list(values, '()') : candidate;
}
