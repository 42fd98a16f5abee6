// P(A ∪ B) and its kin, which ordinary notation would take for a function or a product.

import { type Expr, symbol } from '@quaestio/math';
import { common } from '../../grammar/common-words.js';
import { aToken, either, optional, type Parser, shared } from '../../grammar/parser.js';
import { itself, type Phrase, phrase, rule } from '../../grammar/rule.js';
import { complement, conditional, intersection, unconditional, union } from './operations.js';

const token = (pattern: RegExp): Phrase => ({
  parse: aToken(({ text }) => pattern.test(text) || undefined),
});

export const eventName: Parser<Expr> = aToken(({ text }) =>
  /^[A-OQ-Z]$/.test(text) ? symbol(text) : undefined,
);

/** Two signs with no brackets between them are not read, since books differ on which comes first. */
const event: Parser<Expr> = shared(() => {
  const plain = either(
    eventName,
    rule(['(', event, ')'], itself),
    rule([token(/^\\(?:overline|bar)$/), '{', event, '}'], (of) => complement(of)),
  );
  const small = token(/^[cC]$/);
  const raisedC = phrase(token(/^\^$/), [small, phrase('{', small, '}')]);
  const single = either(
    plain,
    rule([plain, ["'", raisedC]], (of) => complement(of)),
  );
  return either(
    single,
    rule([single, [token(/^∪$/), common.or], single], (a, b) => union(a, b)),
    rule([single, [token(/^∩$/), 'and'], single], (a, b) => intersection(a, b)),
    rule([single, token(/^[-∖]$/), single], (a, b) => intersection(a, complement(b))),
  );
});

/** `P(event)` or `P(event | condition)`. */
export const probabilityShown: Parser<Expr> = shared(() =>
  rule(
    [token(/^[Pp]$/), '(', event, optional(rule([token(/^[|/]$/), event], itself)), ')'],
    (of, condition) => (condition ? conditional(of, condition) : unconditional(of)),
  ),
);
