import { call, childrenOf, type Expr, isCall, itemAt, symbol } from '@quaestio/math';
import { common } from '../../grammar/common-words.js';
import { formula } from '../../grammar/notation.js';
import { table } from '../../grammar/parser.js';
import { rule } from '../../grammar/rule.js';
import { type NamedFunction, type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { isLooseSum, IT, mentions } from '../../values/terms.js';
import { conjugateOf, imaginaryPartOf, isComplexNumber, realPartOf } from './operations.js';
import { w } from './words.js';

function grammar(): Offer[] {
  const conjugate: NamedFunction = {
    of: conjugateOf,
    isShownBy: (shown) => isCall(shown, 'overline', 'conj'),
  };
  return [
    slots.adjective.add(table(w, { complex: isComplexNumber(IT) })),
    slots.wideFunction.add(
      table(w, { conjugate, realPart: { of: realPartOf }, imaginaryPart: { of: imaginaryPartOf } }),
    ),
    // Unlike that of "9 + 16", the modulus of "3 + 4i" is of the whole.
    slots.noun.add(
      rule([common.absoluteValue, 'of', formula], (z) =>
        isLooseSum(z) && mentions(z, symbol('i')) ? call('abs', z) : undefined,
      ),
    ),
  ];
}

const readBar = (node: Expr) =>
  isCall(node, 'overline', 'conj') ? conjugateOf(itemAt(childrenOf(node), 0)) : undefined;

export const complexTopic: Topic = { words: w, grammar, notation: [readBar] };
