import { binary, childrenOf, enclose, type Expr, itemAt, list, literal } from '@quaestio/math';
import { askValue, type Clause, inParts } from '../../core/clause.js';
import { applies } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import type { Dialect } from '../../grammar/dialect.js';
import { items } from '../../grammar/lists.js';
import { anyPunctuation, formula } from '../../grammar/notation.js';
import { aNumeral, count } from '../../grammar/numbers.js';
import { aToken, either, keeping, optional, type Parser, shared } from '../../grammar/parser.js';
import { itself, maybe, phrase, repeated, rule } from '../../grammar/rule.js';
import { type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { isLooseSum } from '../../values/terms.js';
import { simplified } from '../algebra/operations.js';
import { colonParts, ratio, ratioBetween, simplestRatio } from './operations.js';
import { inverseOf, shareOf } from './sharing.js';
import { w } from './words.js';

const { term } = slots;

const inLowestTerms = (parts: Expr[]) => simplestRatio(ratio(list(parts)));

/** After the word "ratio", 12:18 is no time of day. */
const writtenRatio: Parser<Expr[]> = shared(() =>
  either(
    rule([formula], (expr) => (colonParts(expr).length > 1 ? colonParts(expr) : undefined)),
    aToken(({ text }) => text.split(':').map((part) => literal(BigInt(part))), 'clock'),
    rule(
      [
        repeated(
          keeping(slots.operand, ({ tokens }, start, end) =>
            tokens.slice(start, end).every(({ text }) => text !== ':'),
          ),
          ':',
        ),
      ],
      (all) => (all.length > 1 && !all.some(isLooseSum) ? all : undefined),
    ),
  ),
);

/** "in the ratio 2 : 3", "proportional to 2, 3 and 5". */
export const inRatio: Parser<Expr[]> = shared(() => {
  const spoken = rule([aNumeral, ['to', phrase('is', 'to')], aNumeral], (a, b) => [a, b]);
  return either(
    rule(['is?', w.inRatio, either(writtenRatio, spoken)], itself),
    rule(['is?', w.proportional, maybe('the', 'numbers'), items], itself),
    rule(['is?', w.inverselyProportional, maybe('the', 'numbers'), items], (all) =>
      all.map(inverseOf),
    ),
  );
});

/** "Divide 120 into three parts in the ratio 1 : 2 : 3". */
function sharing(): Parser<Clause[]> {
  const parts = optional(rule([['to', 'in'], optional(count), w.parts], (size) => ({ size })));
  return rule(
    [[common.divide, w.share], maybe('the', 'numbers'), term, parts, inRatio],
    (whole, said, weights) => {
      const shares = weights.map((_, index) => shareOf(whole, list(weights), literal(index + 1)));
      return (said?.size ?? shares.length) === shares.length
        ? askValue(inParts(...shares))
        : undefined;
    },
  );
}

function grammar(): Offer[] {
  const named = phrase(
    maybe(['this', 'each']),
    'following?',
    w.ratio,
    'following?',
    anyPunctuation,
  );
  const simplest = phrase([common.asForm, 'to'], common.simplestForm);
  const asked = (parts: Expr[]) => askValue(inLowestTerms(parts));
  return [
    slots.noun.add(
      rule([w.ratio, ['of', common.between], term, ['and', 'to'], term], ratioBetween),
      rule([w.fourthProportional, items], ([a, b, c, ...others]) =>
        a && b && c && others.length === 0
          ? binary(binary(enclose(b), '*', enclose(c)), '/', enclose(a))
          : undefined,
      ),
    ),
    slots.asking.add(
      sharing(),
      rule([common.simplify, named, writtenRatio], asked),
      rule([[common.write, common.simplify], named, writtenRatio, simplest], asked),
    ),
  ];
}

/** In English a colon makes a ratio. Elsewhere it also divides, which differs once there are three parts. */
function readColons(node: Expr, { language, choose }: Dialect): Expr | undefined {
  const isRatio = () =>
    language === 'en' || choose('a colon may divide or make a ratio', [false, true]);
  if (applies(node, simplified)) {
    const parts = colonParts(itemAt(childrenOf(node), 0));
    return parts.length > (language === 'en' ? 1 : 2) && isRatio()
      ? inLowestTerms(parts)
      : undefined;
  }
  const parts = colonParts(node);
  return parts.length > 2 && isRatio() ? ratio(list(parts)) : undefined;
}

export const ratiosTopic: Topic = { words: w, grammar, notation: [readColons] };
