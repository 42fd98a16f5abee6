import { childrenOf, type Expr, print } from '@quaestio/math';
import { common } from '../../grammar/common-words.js';
import { Input } from '../../grammar/input.js';
import { formula, relationInNotation } from '../../grammar/notation.js';
import { either, keeping, type Parser, shared } from '../../grammar/parser.js';
import { rule } from '../../grammar/rule.js';
import { nameOf, sidesOf } from '../../values/terms.js';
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

/** Does the letter at `start` also stand in a formula, and not only before "="? */
const namesVariable = ({ tokens }: Input, start: number) =>
  tokens.some(({ text }, index) => text === tokens[start]?.text && tokens[index + 1]?.text !== '=');

/** That, or "from x = 1 to x = 3". */
export const endsOfInterval: Parser<Ends> = shared(() => {
  const end = either(
    formula,
    keeping(
      rule([relationInNotation], (stated) =>
        /^[xt] =/.test(print(stated)) ? sidesOf(stated)?.[1] : undefined,
      ),
      namesVariable,
    ),
  );
  return either(
    closedInterval,
    keeping(
      rule([relationInNotation], (range): Ends | undefined => {
        const [from, letter, to] = childrenOf(range);
        const isClosed = range.kind === 'relation' && range.comparators.join('') === '≤≤';
        return isClosed && from && to && letter && nameOf(letter) === 'x' ? [from, to] : undefined;
      }),
      ({ tokens }, start) => tokens.slice(0, start).some(({ text }) => text === 'x'),
    ),
    rule([[common.from, common.between], end, [common.through, 'and'], end], (from, to): Ends => [
      from,
      to,
    ]),
  );
});
