import { call, type Expr, fail } from '@quaestio/math';
import type { OptionKind } from '../../core/clause.js';
import { defineOperation } from '../../core/operation.js';
import { aList, meeting, membersFor, unevaluated } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import type { Scalar, Tuple } from '../../values/value.js';
import { inNotation } from '../../words/word.js';

/** The members of a list, each of which must be written as the kind of thing that it is called. */
export function calledBy(kinds: OptionKind[], members: Expr): Expr {
  if (kinds.length === 0) return members;
  const fits = ({ written: spelling }: Scalar) =>
    spelling !== undefined && kinds.every((isOfKind) => isOfKind(spelling));
  return defineOperation({
    name: 'called',
    takes: [aList],
    solve: ([all]) =>
      all.parts.every(fits)
        ? all
        : fail('unsupported', 'a value is not the kind of thing that the question calls it'),
    check: (_, { parts }) => parts.every(fits) && CHECKED.eachStep,
    wording: inNotation('{0}'),
  })(members);
}

export const thoseThat = defineOperation({
  name: 'filter',
  takes: [membersFor('counted'), unevaluated],
  solve: ([members, properties], context): Tuple => ({
    kind: 'list',
    parts: members.filter(({ value }) => meeting(properties, [value], context).length > 0),
  }),
  check([members, properties], { parts }, context) {
    const others = meeting(
      call('not', properties),
      members.map(({ value }) => value),
      context,
    );
    return parts.length + others.length === members.length && CHECKED.byCounting;
  },
  wording: {
    en: 'those of {0} for which {1}',
    pt: 'aqueles de {0} em que {1}',
    es: 'aquellos de {0} en que {1}',
  },
});
