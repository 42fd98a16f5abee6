import type { Approach } from '../../steps/approaches.js';
import {
  addFractions,
  decimalAsFraction,
  improperFraction,
  invertAndMultiply,
  multiplyFractions,
  reduceFraction,
} from './fractions.js';
import {
  addNumbers,
  functionValue,
  multiplyOrDivide,
  percentAsNumber,
  placeValues,
  ruleOfSigns,
} from './numbers.js';
import {
  dividePowers,
  evaluatePower,
  multiplyPowers,
  negativeExponent,
  powerOfPower,
  powerOfProduct,
  powerOfQuotient,
  trivialPower,
} from './powers.js';
import { distribute, multiplyBrackets, multiplyCoefficients, powerOfSum } from './products.js';
import { addQuotients, cancelFactors, clearInnerFractions, divideEachTerm } from './quotients.js';
import type { Rewrite } from './rewrite.js';
import {
  commonIndex,
  divideRoots,
  extractFactors,
  multiplyRoots,
  powerOfRoot,
  rationaliseWhere,
  rootOfQuotient,
  rootOfRoot,
  takeRoot,
} from './roots.js';
import { combineLikeTerms, leaveOutZero, regroup, removeBrackets } from './sums.js';

/** Work that a lesson may leave out, since its goal would only need it undone. */
export type Chore = 'expanding' | 'joining' | 'rationalising';

export interface Entry {
  /** The operators, or else the kinds of node, that it is tried on. */
  on: string[];
  rewrite: Rewrite;
  chore?: Chore;
}

const SUMS = ['+', '-'];
const TERMS = [...SUMS, 'negate', '*'];

/** The order of operations, with the rules of algebra each in its place. The first that applies is used. */
export const ORDER: Entry[] = [
  { on: ['number'], rewrite: placeValues },
  { on: ['call'], rewrite: improperFraction },
  { on: ['call'], rewrite: percentAsNumber },
  { on: ['call'], rewrite: functionValue },
  { on: ['^'], rewrite: trivialPower },
  { on: ['^'], rewrite: powerOfPower },
  { on: ['^'], rewrite: powerOfProduct },
  { on: ['^'], rewrite: powerOfQuotient },
  { on: ['call'], rewrite: takeRoot },
  { on: ['^'], rewrite: powerOfRoot },
  { on: ['call'], rewrite: rootOfRoot },
  { on: ['*', '/'], rewrite: commonIndex },
  { on: ['*'], rewrite: multiplyRoots },
  { on: ['/'], rewrite: divideRoots },
  { on: ['*'], rewrite: multiplyPowers },
  { on: ['/'], rewrite: dividePowers },
  { on: ['^'], rewrite: evaluatePower },
  { on: ['*', '/'], rewrite: multiplyOrDivide },
  { on: ['number', '*', '/', ...SUMS], rewrite: decimalAsFraction },
  { on: ['/'], rewrite: invertAndMultiply },
  { on: ['*'], rewrite: multiplyFractions },
  { on: ['*'], rewrite: multiplyCoefficients },
  { on: ['call'], rewrite: rootOfQuotient },
  { on: ['call'], rewrite: extractFactors },
  { on: ['*', '/', '^'], rewrite: negativeExponent },
  { on: [...SUMS, 'negate'], rewrite: ruleOfSigns },
  { on: SUMS, rewrite: addNumbers },
  { on: SUMS, rewrite: leaveOutZero },
  { on: SUMS, rewrite: addFractions },
  { on: ['/'], rewrite: reduceFraction },
  { on: ['/'], rewrite: divideEachTerm },
  { on: ['/'], rewrite: cancelFactors },
  { on: ['/'], rewrite: rationaliseWhere(false) },
  { on: ['/'], rewrite: rationaliseWhere(true), chore: 'rationalising' },
  { on: SUMS, rewrite: addQuotients, chore: 'joining' },
  { on: ['^'], rewrite: powerOfSum, chore: 'expanding' },
  { on: ['*'], rewrite: multiplyBrackets, chore: 'expanding' },
  { on: TERMS, rewrite: distribute, chore: 'expanding' },
  { on: [...SUMS, 'negate'], rewrite: removeBrackets },
  { on: SUMS, rewrite: combineLikeTerms },
];

/** What a named method does first, even before the brackets are worked out. */
export const OPENINGS: Partial<Record<Approach, Entry[]>> = {
  distributing: [
    { on: ['*'], rewrite: multiplyBrackets, chore: 'expanding' },
    { on: TERMS, rewrite: distribute, chore: 'expanding' },
    { on: [...SUMS, 'negate'], rewrite: removeBrackets },
  ],
  foil: [{ on: ['*'], rewrite: multiplyBrackets, chore: 'expanding' }],
  specialProduct: [
    { on: ['^'], rewrite: powerOfSum, chore: 'expanding' },
    { on: ['*'], rewrite: multiplyBrackets, chore: 'expanding' },
  ],
  usingCommonDenominator: [{ on: ['/'], rewrite: clearInnerFractions }],
  regrouping: [{ on: SUMS, rewrite: regroup }],
};
