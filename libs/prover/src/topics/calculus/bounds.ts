import { type Expr, print } from '@quaestio/math';
import { common } from '../../grammar/common-words.js';
import { formula, relationInNotation } from '../../grammar/notation.js';
import { either, type Parser, shared } from '../../grammar/parser.js';
import { rule } from '../../grammar/rule.js';
import { sidesOf } from '../../values/terms.js';
import { w as functionWords } from '../functions/words.js';

type Ends = [from: Expr, to: Expr];

/** "on [1, 3]". */
export const closedInterval: Parser<Ends> = shared(() =>
  rule([functionWords.onInterval, formula], (shown): Ends | undefined => {
    const [from, to, ...others] =
      shown.kind === 'list' && shown.brackets === '[]' ? shown.items : [];
    return from && to && others.length === 0 ? [from, to] : undefined;
  }),
);

/** That, or "from x = 1 to x = 3". */
export const endsOfInterval: Parser<Ends> = shared(() => {
  const end = either(
    formula,
    rule([relationInNotation], (stated) =>
      /^[xt] =/.test(print(stated)) ? sidesOf(stated)?.[1] : undefined,
    ),
  );
  return either(
    closedInterval,
    rule([[common.from, common.between], end, [common.through, 'and'], end], (from, to): Ends => [
      from,
      to,
    ]),
  );
});
