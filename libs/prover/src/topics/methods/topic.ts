import { contains, type Expr, isBinary, isCall } from '@quaestio/math';
import type { Method } from '../../core/asked.js';
import { askValue, wanted } from '../../core/clause.js';
import { offers } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import { anyPunctuation } from '../../grammar/notation.js';
import { table } from '../../grammar/parser.js';
import { rule } from '../../grammar/rule.js';
import { type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import type { Approach } from '../../steps/approaches.js';
import { nameOfWord } from '../../words/word.js';
import { techniques, techniquesAsAdvice } from './techniques.js';
import { w } from './words.js';

const isPowerOrRoot = (node: Expr) => isBinary(node, '^') || isCall(node, 'sqrt', 'root');

const ofCalculus = (approach: Approach & keyof typeof w): Method => ({
  wording: nameOfWord(w[approach]),
  approach,
  fits: ({ subject }) => offers(subject, approach),
});

/** Powers and radicals have rules of these names too. */
const alsoOfPowers = (approach: Approach & keyof typeof w): Method => ({
  ...ofCalculus(approach),
  fits: ({ subject }) => offers(subject, approach) || contains(subject, isPowerOrRoot),
});

const suitsNewVariable: Method['fits'] = ({ subject, facts }) =>
  offers(subject, 'changeOfVariable') ||
  facts.some(
    (fact) => contains(fact, isPowerOrRoot) || contains(fact, (node) => isCall(node, 'log', 'ln')),
  );

function grammar(): Offer[] {
  return [
    slots.method.add(
      table(w, {
        powerRule: alsoOfPowers('powerRule'),
        productRule: alsoOfPowers('productRule'),
        quotientRule: alsoOfPowers('quotientRule'),
        chainRule: ofCalculus('chainRule'),
        byParts: ofCalculus('byParts'),
        changeOfVariable: { ...ofCalculus('changeOfVariable'), fits: suitsNewVariable },
      }),
      techniques(),
    ),
    slots.form.add(techniquesAsAdvice()),
    slots.asking.add(
      rule(
        [common.find, ',?', common.using, 'the?', slots.method, anyPunctuation, slots.term],
        (method, asked) => [...askValue(asked), wanted({ method })],
      ),
    ),
  ];
}

/** The rules of calculus that a question may name, and any method named before a calculation. */
export const methodsTopic: Topic = { words: w, grammar };
