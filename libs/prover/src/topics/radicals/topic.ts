import { contains, type Expr, isBinary } from '@quaestio/math';
import { isFractionalPower } from '../../answers/roots.js';
import { askValue } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { type Label, namesPartOf, pointer } from '../../grammar/labels.js';
import { either, lookUp, optional, type Parser, shared } from '../../grammar/parser.js';
import { onFormula } from '../../grammar/requests.js';
import { maybe, phrase, rule } from '../../grammar/rule.js';
import { type Change, type Instruction, type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { isRoot } from '../../values/terms.js';
import { simplified } from '../algebra/operations.js';
import {
  asFractionalPower,
  asOneRadical,
  asRadical,
  asSinglePower,
  betweenIntegers,
} from './operations.js';
import { w } from './words.js';

const ifItHas =
  (test: (node: Expr) => boolean, change: Change): Change =>
  (shown) =>
    contains(shown, test) ? change(shown) : undefined;

const isPowerOrProduct = (node: Expr) => isBinary(node, '^', '*') || isRoot(node);

/** "as a radical", "with a rational exponent", "como una sola potencia". */
const writing: Parser<Change> = shared(() => {
  const as = phrase(common.asForm, 'a?');
  const withExponent = phrase([common.with, common.using], 'a?', w.fractionalExponent);
  return either<Change>(
    rule([[as, common.using], w.radicalForm], () => ifItHas(isFractionalPower, asRadical)),
    rule([[withExponent, phrase(as, w.power, withExponent)]], () =>
      ifItHas(isRoot, asFractionalPower),
    ),
    rule([[as, w.inside], 'a?', w.single, w.radicalForm], () => ifItHas(isRoot, asOneRadical)),
    rule([as, [w.power, phrase(w.single, w.power)]], () =>
      ifItHas(isPowerOrProduct, asSinglePower),
    ),
  );
});

function instructions(): Parser<Instruction> {
  const doing = (name: Label | undefined, change: Change) =>
    onFormula(undefined, (shown) => {
      const asked = namesPartOf(name, shown) ? change(shown) : undefined;
      return asked && askValue(asked);
    });
  const theFactors = phrase(maybe(['the', 'all']), w.factors, {
    parse: optional(lookUp(w.possible)),
  });
  const theRoot = phrase('the?', 'following?', w.radicalForm);
  return either(
    rule([[common.write, common.simplify], optional(pointer), writing], doing),
    rule([w.estimate, pointer, common.between, w.consecutiveIntegers], (name) =>
      doing(name, betweenIntegers),
    ),
    rule([w.bringIn, [theFactors, phrase(theFactors, ['in', 'to', w.inside], theRoot)]], () =>
      doing(undefined, ifItHas(isRoot, asOneRadical)),
    ),
    rule([w.takeOut, [theFactors, phrase(theFactors, ['of', w.outside], theRoot)]], () =>
      doing(undefined, ifItHas(isRoot, simplified)),
    ),
  );
}

function grammar(): Offer[] {
  return [
    slots.instruction.add(instructions()),
    slots.asking.add(
      rule(
        [
          common.between,
          common.what,
          w.consecutiveIntegers,
          ['does', 'is', w.lies],
          slots.term,
          { parse: optional(lookUp(w.lies)) },
        ],
        (number) => askValue(betweenIntegers(number)),
      ),
      rule([common.write, slots.term, writing], (shown, change) => {
        const asked = change(shown);
        return asked && askValue(asked);
      }),
    ),
  ];
}

export const radicalsTopic: Topic = { words: w, grammar };
