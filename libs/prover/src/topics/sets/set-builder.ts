import {
  childrenOf,
  type Expr,
  isBinary,
  negate,
  print,
  relation,
  symbolsOf,
} from '@quaestio/math';
import { common } from '../../grammar/common-words.js';
import { aLetter, formula, relationInNotation } from '../../grammar/notation.js';
import { aToken, either, type Parser, shared } from '../../grammar/parser.js';
import { anyNumberOf, aSign, itself, perhaps, phrase, repeated, rule } from '../../grammar/rule.js';
import { allOf, hasSymbol, nameOf, oneOf } from '../../values/terms.js';
import { describedBy } from './operations.js';

/** "x ≠ 1, 2" and "x = ±1" each speak of several values. */
function withEachValue(stated: Expr, more: Expr[]): Expr | undefined {
  const [letter, first, ...others] = childrenOf(stated);
  const comparator = stated.kind === 'relation' && others.length === 0 && stated.comparators[0];
  const isListing = (comparator === '=' || comparator === '≠') && letter?.kind === 'symbol';
  if (!isListing || !first) return more.length === 0 ? stated : undefined;
  const values = [first, ...more].flatMap((value) => {
    const [zero, size] = isBinary(value, '±') ? childrenOf(value) : [];
    return size && zero && print(zero) === '0' ? [negate(size), size] : [value];
  });
  if (values.some(hasSymbol)) return undefined;
  return (comparator === '=' ? oneOf : allOf)(
    values.map((value) => relation(letter, comparator, value)),
  );
}

/** The condition of `{x ∈ ℝ | x > 5}`. With no universe named, only a question on intervals may use it. */
export const builtSet: Parser<Expr> = shared(() => {
  const reals = phrase(aSign(/^∈$/), {
    parse: aToken(({ text }) => /^(?:[Rℝ]|IR)$/.test(text) || undefined),
  });
  const condition = rule(
    [relationInNotation, anyNumberOf(rule([',', formula], itself))],
    withEachValue,
  );
  const conditions = either(
    rule([repeated(condition, common.or)], oneOf),
    rule([condition, 'and', repeated(condition, 'and')], (first, others) =>
      allOf([first, ...others]),
    ),
  );
  return rule(
    [
      aSign(/^\\?\{$/),
      aLetter,
      perhaps(reals),
      ',?',
      aSign(/^[|/:;]$/),
      conditions,
      aSign(/^\\?\}$/),
    ],
    (letter, stated) =>
      symbolsOf(stated).join() === nameOf(letter) ? describedBy(stated, letter) : undefined,
  );
});
