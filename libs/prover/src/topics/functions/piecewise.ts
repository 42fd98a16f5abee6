import { childrenOf, type Expr, fail, itemAt, list, relation, toExpression } from '@quaestio/math';
import { defineOperation } from '../../core/operation.js';
import { anyScalar, holds } from '../../core/resolve.js';
import { unevaluated } from '../../core/takers.js';
import { common } from '../../grammar/common-words.js';
import { anyPunctuation, formula, relationInNotation } from '../../grammar/notation.js';
import { either, type Parser } from '../../grammar/parser.js';
import { aSign, itself, maybe, perhaps, phrase, repeated, rule } from '../../grammar/rule.js';
import { CHECKED } from '../../steps/checks.js';
import { agree, exactly } from '../../values/evaluation.js';
import { hasSymbol, isEquation, nameOf } from '../../values/terms.js';
import { inNotation } from '../../words/word.js';

/** The formula of the one piece whose condition holds. `pieces` lists each formula, then its condition. */
export function pieceFor(pieces: Expr, applies: (condition: Expr) => boolean | undefined): Expr {
  const parts = childrenOf(pieces);
  const verdicts = parts.filter((_, index) => index % 2 === 1).map(applies);
  if (verdicts.includes(undefined))
    fail('unsupported', 'it is unclear which piece of the function applies');
  if (verdicts.filter(Boolean).length !== 1)
    fail('unsupported', 'the function has no one piece there');
  return itemAt(parts, 2 * verdicts.indexOf(true));
}

export const piecewise = defineOperation({
  name: 'piecewise',
  takes: [unevaluated],
  solve: ([pieces], context) =>
    anyScalar(
      pieceFor(pieces, (condition) => holds(condition, context)),
      context,
    ),
  check: (_, { plain }, context) =>
    agree(plain, toExpression(exactly(plain, context)), context) && CHECKED.numerically,
  wording: inNotation('⟨{0}⟩'),
});

/** `f(x) = { x² if x < 0; 2x if x ≥ 0`, in LaTeX's rows or on one line. */
export function piecewiseDefinition(): Parser<Expr> {
  const parting = phrase(
    ',?',
    perhaps(aSign(/^&$/)),
    perhaps(common.suppose),
    perhaps(aSign(/^&$/)),
  );
  const piece = rule([formula, parting, relationInNotation], (body, condition) =>
    isEquation(condition) && !hasSymbol(condition) ? undefined : [body, condition],
  );
  const pieces = repeated(piece, [';', ',', phrase(maybe([',', ';']), aSign(/^\\\\$/))]);
  const braced = either(
    rule([aSign(/^\\begin\{cases\}$/), pieces, anyPunctuation, aSign(/^\\end\{cases\}$/)], itself),
    rule(['{', pieces, '}?'], itself),
  );
  return rule([formula, '=', braced], (head, all) =>
    all.length > 1 && (head.kind === 'apply' || /_/.test(nameOf(head)))
      ? relation(head, '=', piecewise(list(all.flat())))
      : undefined,
  );
}
