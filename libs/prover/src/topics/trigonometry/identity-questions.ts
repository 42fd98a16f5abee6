import { childrenOf, type Expr, isCall } from '@quaestio/math';
import { askValue } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { pointer } from '../../grammar/labels.js';
import { formula } from '../../grammar/notation.js';
import { either, lookUp, optional, type Parser } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { maybe, type Phrase, phrase, rule } from '../../grammar/rule.js';
import type { Instruction } from '../../grammar/slots.js';
import { asShown, whichever } from '../features/frames.js';
import {
  identityTest,
  inSineAndCosine,
  productAsSum,
  productEvaluated,
  sumAsProduct,
  withPowersReduced,
} from './identities.js';
import { asSingleTerm } from './single-term.js';
import { anglesIn } from './waves.js';
import { w } from './words.js';

/** "sin x and cos x", "sine and cosine". */
function sineAndCosine(): Phrase {
  const own = (name: string): Phrase => ({
    parse: rule(
      [formula],
      (shown) =>
        (isCall(shown, name) && childrenOf(shown).every(({ kind }) => kind === 'symbol')) ||
        undefined,
    ),
  });
  return phrase(w.inTermsOf, [w.sine, own('sin')], 'and', [w.cosine, own('cos')]);
}

export function identityInstructions(): Parser<Instruction> {
  const orDifference = {
    parse: optional(phrase(common.or, maybe(['a', 'the']), w.difference).parse),
  };
  const ofTwo = { parse: optional(lookUp(w.ofTwoFunctions)) };
  const [sum, product] = [phrase(common.sum, orDifference, ofTwo), phrase(common.product, ofTwo)];
  const from = (shape: Phrase): Phrase => ({ parse: optional(phrase(whichever, shape).parse) });
  const into = phrase(common.asForm, 'a?');
  const leftSo = { parse: optional(phrase('.', w.leave, sineAndCosine()).parse) };
  const ifTrigonometric = (operation: (shown: Expr) => Expr) => (item: Expr) =>
    anglesIn(item).length > 0 ? askValue(operation(item)) : undefined;
  const expression = { parse: optional(pointer) };
  return either<Instruction>(
    rule([common.write, from(product), into, sum, leftSo], () => ifTrigonometric(productAsSum)),
    rule([common.write, from(sum), into, product, leftSo], () => ifTrigonometric(sumAsProduct)),
    rule(
      [
        request,
        'the',
        product,
        common.using,
        maybe(['a', 'the']),
        sum,
        '.',
        w.leave,
        sineAndCosine(),
      ],
      () => ifTrigonometric(productAsSum),
    ),
    rule([request, 'the', product, w.ofTheFollowing, common.using, maybe(['a', 'the']), sum], () =>
      ifTrigonometric(productEvaluated),
    ),
    rule([common.write, expression, sineAndCosine()], () => ifTrigonometric(inSineAndCosine)),
    rule([[w.reducePowers, phrase(common.write, expression, w.inFirstPowers)]], () =>
      ifTrigonometric(withPowersReduced),
    ),
    rule(
      [common.simplify, expression, [w.toOneTerm, w.toOneExpression, phrase('.', w.doNotEvaluate)]],
      () => ifTrigonometric(asSingleTerm),
    ),
    rule(
      [
        common.use,
        'the?',
        w.identities,
        common.inOrderTo,
        'thoroughly?',
        common.simplify,
        'thoroughly?',
        expression,
      ],
      () => ifTrigonometric(asSingleTerm),
    ),
    rule([common.whether, whichever, w.identity, 'is', common.true, common.or, common.false], () =>
      ifTrigonometric(identityTest(false)),
    ),
    rule([w.prove, whichever, w.identity, asShown], () => ifTrigonometric(identityTest(true))),
    rule([w.prove, common.or, w.disprove, whichever, [w.identity, w.claim], asShown], () =>
      ifTrigonometric(identityTest(false)),
    ),
  );
}
