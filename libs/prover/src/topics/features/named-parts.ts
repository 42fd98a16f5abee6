import {
  call,
  childrenOf,
  contains,
  type Expr,
  fail,
  list,
  print,
  symbol,
  symbolsOf,
} from '@quaestio/math';
import { asAsked, hasDecimals, inWords, named } from '../../answers/as-written.js';
import { inParts } from '../../core/clause.js';
import type { Context } from '../../core/context.js';
import { applies, defineOperation } from '../../core/operation.js';
import { resolve } from '../../core/resolve.js';
import { CHECKED } from '../../steps/checks.js';
import { isPure } from '../../values/arithmetic.js';
import { checked } from '../../values/evaluation.js';
import { equationOfLine } from '../../values/lines.js';
import { asInterval, listed } from '../../values/members.js';
import { isPlaceholder } from '../../values/terms.js';
import { isScalar, refuseKind, type Scalar, type Value, type Written } from '../../values/value.js';
import { inNotation, nameOfWord, type Worded } from '../../words/word.js';

/** Any value as notation, to stand beside others. */
export function shownOf(value: Value, context: Context): Expr {
  const show = ({ plain }: Scalar) => asAsked(checked(plain, context), context, hasDecimals(plain));
  if (isScalar(value)) {
    return isPure(value) ? requireWorkedOut(show(value)) : refuseKind(value, 'a plain number');
  }
  switch (value.kind) {
    case 'written':
      return value.shown;
    case 'finding':
      return inWords(nameOfWord(value.word), context);
    case 'point':
    case 'vector':
      return list(value.parts.map(show), '()');
    case 'matrix':
      return { kind: 'matrix', rows: value.rows.map((row) => row.map(show)) };
    case 'line':
      return equationOfLine(value);
    case 'set':
      if (value.members.kind !== 'region')
        return list(
          listed(value.members).map((member) => asAsked(member, context)),
          '{}',
        );
      context.asked.use('intervals');
      return call('union', ...value.members.intervals.map((span) => asInterval(span)));
    default:
      return refuseKind(value, 'something to write');
  }
}

function requireWorkedOut(shown: Expr): Expr {
  return symbolsOf(shown).some(isPlaceholder)
    ? fail('unsupported', 'the givens do not determine the answer')
    : shown;
}

/** One thing that is asked, with what to call it in the answer. */
export interface Part {
  name: Worded;
  term: Expr;
}

const namedPart = ({ name, term }: Part): Expr =>
  defineOperation({
    name: 'namedPart',
    takes: [resolve],
    solve: ([value], context): Written => ({
      kind: 'written',
      shown: underName(name[context.language], shownOf(value, context)),
    }),
    check: () => CHECKED.eachStep,
    answer: { isLabelled: true },
    wording: inNotation('{0}'),
  })(term);

/** Several results of one question, each under its name. A part that has parts of its own gives way to them. */
export function underNames(parts: readonly Part[]): Expr {
  const [only] = parts;
  if (only && parts.length === 1) return only.term;
  return inParts(
    ...parts.flatMap((part) =>
      applies(part.term, inParts) ? childrenOf(part.term) : namedPart(part),
    ),
  );
}

/** "radius = 3", but "asymptote: y = 3". */
function underName(name: string, shown: Expr): Expr {
  const hasRelation = contains(shown, (node) => node.kind === 'relation');
  return hasRelation ? symbol(`${name}: ${print(shown)}`) : named(name, shown);
}
