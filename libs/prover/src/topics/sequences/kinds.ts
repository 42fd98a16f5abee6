// Whether the terms that are shown keep one difference or one ratio.

import { binary, divide, fail, isConstant, itemAt, list, subtract } from '@quaestio/math';
import { askValue, type Clause } from '../../core/clause.js';
import { defineOperation } from '../../core/operation.js';
import { membersFor } from '../../core/takers.js';
import { common } from '../../grammar/common-words.js';
import { stop } from '../../grammar/notation.js';
import { type Parser, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { rule } from '../../grammar/rule.js';
import { CHECKED } from '../../steps/checks.js';
import { agree } from '../../values/evaluation.js';
import { distinctValues } from '../../values/members.js';
import { type Finding, type Scalar, scalarOf } from '../../values/value.js';
import { asShown, featureWording, whichever } from '../features/frames.js';
import { isEllipsis } from '../progressions/operations.js';
import { definitionShown } from './shown.js';
import { w } from './words.js';

const KINDS = {
  arithmetic: { stepOf: subtract, denial: w.notArithmetic, name: w.commonDifference },
  geometric: { stepOf: divide, denial: w.notGeometric, name: w.commonRatio },
};

const stepIfAny = (kind: keyof typeof KINDS) =>
  defineOperation({
    name: 'stepIfAny',
    takes: [membersFor('listed')],
    solve([terms]): Scalar | Finding {
      const { stepOf, denial } = KINDS[kind];
      const values = terms.map(({ value }) =>
        isConstant(value) ? value : fail('unsupported', 'numbers are needed'),
      );
      const [step, ...others] = distinctValues(
        values.slice(1).map((value, before) => stepOf(value, itemAt(values, before))),
      );
      return step && others.length === 0
        ? scalarOf(step)
        : { kind: 'finding', word: denial, rivals: [], affirms: false };
    },
    // Each term is the mean of its neighbours: the arithmetic mean, or the geometric.
    check([terms], result, context) {
      const join = (a: number, b: number) =>
        binary(itemAt(terms, a).plain, kind === 'arithmetic' ? '+' : '*', itemAt(terms, b).plain);
      const isSteady = terms
        .slice(2)
        .every((_, first) => agree(join(first, first + 2), join(first + 1, first + 1), context));
      return isSteady === (result.kind !== 'finding') && CHECKED.byDefinition;
    },
    wording: featureWording(KINDS[kind].name),
  });

/** "Determine whether the sequence is arithmetic. If so, find the common difference." */
export function kindQuestion(): Parser<Clause[]> {
  const kind = table(w, { arithmetic: 'arithmetic', geometric: 'geometric' });
  const step = table(w, { commonDifference: 'arithmetic', commonRatio: 'geometric' });
  return rule(
    [
      common.whether,
      whichever,
      w.sequence,
      asShown,
      'is',
      kind,
      '.',
      w.ifSo,
      ',?',
      request,
      'the',
      step,
      stop,
      definitionShown,
    ],
    (claimed, asked, shown) => {
      const terms = shown.kind === 'list' ? shown.items : [];
      const known = terms.filter((term, place) => place < terms.length - 1 || !isEllipsis(term));
      return claimed === asked && known.length > 2 && !known.some(isEllipsis)
        ? askValue(stepIfAny(claimed)(list(known)))
        : undefined;
    },
  );
}
