import { childrenOf, list, symbolsOf } from '@quaestio/math';
import { askValue, type Goal } from '../../core/clause.js';
import { applies } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import { LABEL_WORDS } from '../../grammar/label-words.js';
import { type Label, pointer } from '../../grammar/labels.js';
import { optional } from '../../grammar/parser.js';
import { onFormula } from '../../grammar/requests.js';
import { itself, maybe, perhaps, rule } from '../../grammar/rule.js';
import { type Instruction, type Offer, slots } from '../../grammar/slots.js';
import { equations } from '../../grammar/statements.js';
import type { Topic } from '../../grammar/topic.js';
import { conjuncts, hasSymbol, isPlaceholder, sidesOf } from '../../values/terms.js';
import { factored } from '../algebra/factors.js';
import { w as arithmeticWords } from '../arithmetic/words.js';
import {
  greatestCommonDivisor,
  leastCommonDenominator,
  leastCommonMultiple,
} from '../integers/operations.js';
import { overCommonDenominator } from './denominators.js';
import {
  polynomialDenominator,
  polynomialGcd,
  polynomialLcm,
  withCommonFactorOut,
} from './operations.js';
import { w } from './words.js';

const OF_POLYNOMIALS = [
  [greatestCommonDivisor, polynomialGcd],
  [leastCommonMultiple, polynomialLcm],
  [leastCommonDenominator, polynomialDenominator],
] as const;

/** Letters that are given no value make it a question on polynomials. */
function withPolynomials(goal: Goal): Goal | undefined {
  const { subject, facts } = goal;
  const [members] = childrenOf(subject);
  const [, operation] = OF_POLYNOMIALS.find(([ofNumbers]) => applies(subject, ofNumbers)) ?? [];
  const hasLetters =
    members?.kind === 'list' && hasSymbol(members) && !symbolsOf(members).some(isPlaceholder);
  // "The gcd of a and b" lacks its givens.
  const isShown =
    hasLetters && !members.items.every(({ kind }) => kind === 'symbol' || kind === 'number');
  return operation && isShown && facts.length === 0
    ? { ...goal, subject: operation(members) }
    : undefined;
}

function grammar(): Offer[] {
  const takingOut = (name: Label | undefined) =>
    onFormula(name, (shown) => askValue(withCommonFactorOut(shown)));
  const object = optional(rule([[common.from, 'in'], pointer], itself));
  const definitions = rule([equations], (all) => {
    const bodies = conjuncts(all).flatMap(
      (one) => (sidesOf(one)?.[0].kind === 'apply' && sidesOf(one)?.[1]) || [],
    );
    return bodies.length > 1 && bodies.length === conjuncts(all).length ? list(bodies) : undefined;
  });
  return [
    slots.collection.add(
      rule(
        ['the?', 'following?', LABEL_WORDS.aPolynomial, 'following?', ':?', definitions],
        itself,
      ),
    ),
    slots.instruction.add(
      rule(
        [
          common.factor,
          optional(pointer),
          ',?',
          w.takingOut,
          'the?',
          w.commonFactor,
          'and',
          perhaps(common.using),
          'the?',
          arithmeticWords.specialProduct,
        ],
        (name) => onFormula(name, (shown) => askValue(factored(shown))),
      ),
      rule(
        [w.toCommonDenominator],
        (): Instruction => (item) =>
          item.kind === 'list' && item.brackets === ''
            ? askValue(overCommonDenominator(item))
            : undefined,
      ),
      rule([w.takeOut, 'the?', w.commonFactor, object, maybe(['of', 'in'])], takingOut),
      rule(
        [common.factor, optional(pointer), ',?', w.takingOut, 'the?', w.commonFactor],
        takingOut,
      ),
    ),
  ];
}

export const commonFactorsTopic: Topic = { words: w, grammar, reframe: withPolynomials };
