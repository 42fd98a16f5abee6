import {
  call,
  childrenOf,
  type Expr,
  isBinary,
  isCall,
  itemAt,
  print,
  symbol,
  symbolsOf,
} from '@quaestio/math';
import { askValue, wanted } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { label } from '../../grammar/labels.js';
import { formula, isStatement } from '../../grammar/notation.js';
import { table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { phrase, rule } from '../../grammar/rule.js';
import { type Instruction, type NamedFunction, type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { isLooseSum, IT, mentions } from '../../values/terms.js';
import { asShown, whichever } from '../features/frames.js';
import {
  asComplexNumber,
  conjugateOf,
  imaginaryPartOf,
  isComplexNumber,
  realPartOf,
} from './operations.js';
import { w } from './words.js';

function grammar(): Offer[] {
  const conjugate: NamedFunction = {
    of: conjugateOf,
    isShownBy: (shown) => isCall(shown, 'overline', 'conj'),
  };
  const inStandardForm = phrase(common.asForm, 'a', w.simplifiedNumber);
  return [
    slots.instruction.add(
      rule(
        [[common.simplify, common.find], whichever, w.powerOfComplex],
        (): Instruction => (item) =>
          isBinary(item, '^') && symbolsOf(item).join() === 'i'
            ? [...askValue(asComplexNumber(item)), wanted({ domain: 'complex' })]
            : undefined,
      ),
      rule(
        [[common.simplify, common.find], whichever, w.powerOfI],
        (): Instruction => (item) =>
          /^i\^/.test(print(item))
            ? [...askValue(asComplexNumber(item)), wanted({ domain: 'complex' })]
            : undefined,
      ),
      rule(
        [
          request,
          whichever,
          { parse: label },
          asShown,
          ',?',
          [w.writing, phrase('and', common.write)],
          'yourAnswer',
          inStandardForm,
        ],
        (): Instruction => (item) =>
          isStatement(item)
            ? undefined
            : [...askValue(asComplexNumber(item)), wanted({ domain: 'complex' })],
      ),
    ),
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
