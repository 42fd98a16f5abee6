import { childrenOf, type Expr, itemAt, list, literal } from '@quaestio/math';
import { askValue } from '../../core/clause.js';
import { applies } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import type { Dialect } from '../../grammar/dialect.js';
import { anyPunctuation, formula } from '../../grammar/notation.js';
import { aToken, either, keeping, type Parser, shared } from '../../grammar/parser.js';
import { maybe, phrase, repeated, rule } from '../../grammar/rule.js';
import { type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { isLooseSum } from '../../values/terms.js';
import { simplified } from '../algebra/operations.js';
import { colonParts, ratio, ratioBetween, simplestRatio } from './operations.js';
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
    ),
    slots.asking.add(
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
