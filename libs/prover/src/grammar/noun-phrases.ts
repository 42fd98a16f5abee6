import { enclose, type Expr } from '@quaestio/math';
import { mentions } from '../values/terms.js';
import { common } from './common-words.js';
import { label, labelled } from './labels.js';
import { anyCollection } from './lists.js';
import { aLetter, definedFormula, formula, stop } from './notation.js';
import { count } from './numbers.js';
import { either, keeping, optional, type Parser, shared } from './parser.js';
import { aSign, itself, maybe, rule } from './rule.js';
import { slots } from './slots.js';

const { term, closeArgument } = slots;

/** "the expression 2 + 3", "a seguinte fração: 6/8", "the function f(x) = x²". */
function labelledThing(): Parser<Expr> {
  const thing = either(term, definedFormula);
  const size = optional(
    rule([count, aSign(/^\*$/), count], (rows, columns) => [rows, columns].join()),
  );
  const hasSize = (matrix: Expr, stated: string | undefined) =>
    !stated ||
    (matrix.kind === 'matrix' && [matrix.rows.length, matrix.rows[0]?.length].join() === stated);
  const inLetter = optional(rule(['in', aLetter], itself));
  // The "ln" of "ln(8)/ln(2)" belongs to the formula, and does not name it.
  const functionName = keeping(
    either(slots.closeFunction, slots.wideFunction),
    (input, start) => !input.openingAt(start).isNotationWord,
  );
  return either(
    rule(
      ['following?', size, label, 'following?', inLetter, ':?', thing],
      (stated, name, letter, shown) =>
        hasSize(shown, stated) && (!letter || mentions(shown, letter))
          ? labelled(name, shown)
          : undefined,
    ),
    rule([label, 'following', stop, thing], labelled),
    rule(['following', label, stop, thing], labelled),
    rule([['following', 'answer'], ':', term], itself),
    rule(['following?', functionName, 'following?', ':?', formula], (named, shown) =>
      named.isShownBy?.(shown) ? shown : undefined,
    ),
  );
}

export const nounPhrase: Parser<Expr> = shared(() => {
  const determiner = maybe(['the', 'its']);
  const namedThing = shared(labelledThing);
  const noun = either(
    slots.noun,
    rule([slots.closeFunction, 'of', closeArgument], (named, operand) => named.of(operand)),
    rule([slots.wideFunction, ['of', 'in'], either(term, definedFormula)], (named, operand) =>
      named.of(operand),
    ),
    // "The square of the binomial (x + 3)²" may only name what is shown.
    rule(
      [either(slots.closeFunction, slots.wideFunction), 'of', 'the?', namedThing],
      (named, shown) => (named.isShownBy?.(shown) ? shown : undefined),
    ),
    rule([slots.aggregate, ['of', 'in', common.between], anyCollection], (named, members) =>
      named.of(members),
    ),
  );
  // These add no brackets: "the value of 9 + 16" is as open to its neighbours as "9 + 16".
  const transparent = either(
    rule(['resultOf', term], (value) => (value.kind === 'number' ? undefined : value)),
    namedThing,
    rule([formula], (expr) => (expr.kind === 'call' ? expr : undefined)),
  );
  return either(
    rule([determiner, shared(() => noun)], enclose),
    rule([determiner, transparent], itself),
  );
});
