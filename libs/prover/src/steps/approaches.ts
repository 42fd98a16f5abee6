import type { DerivationStep } from '@quaestio/contracts';

/** The methods that a question may name, each with the rules that show it at work. None means that any working does. */
const APPROACHES = {
  orderOfOperations: [],
  verticalMethod: ['multiplyByEachTerm'],
  distributing: ['distribute', 'multiplyEachByEach', 'foil', 'removeBrackets'],
  foil: ['foil', 'multiplyEachByEach'],
  specialProduct: [
    'squareOfBinomial',
    'cubeOfBinomial',
    'conjugateProduct',
    'differenceOfSquares',
    'perfectSquare',
    'sumOfCubes',
    'differenceOfCubes',
  ],
  regrouping: ['regroup', 'multiplyCoefficients', 'combineLikeTerms'],
  exponentLaws: [
    'multiplyPowers',
    'dividePowers',
    'powerOfPower',
    'powerOfProduct',
    'powerOfQuotient',
    'zeroExponent',
    'negativeExponent',
    'rootOfProduct',
    'rootOfQuotient',
    'splitRadicand',
  ],
  rootLaws: ['rootOfProduct', 'rootOfQuotient', 'multiplyRoots', 'divideRoots'],
  grouping: ['groupTerms'],
  trialAndError: ['tryFactors', 'findTwoNumbers'],
  ruffini: ['syntheticDivision'],
  factoring: ['zeroProduct', 'splitRadicand', 'takeRoot'],
  quadraticFormula: ['discriminant'],
  completingSquare: ['completeSquare', 'squareRootProperty'],
  squareRootProperty: ['squareRootProperty', 'noNegativeSquare'],
  substitution: ['substitute', 'changeOfVariable'],
  elimination: ['addEquations', 'eliminateBelow'],
  equalisation: ['equateExpressions'],
  gauss: ['eliminateBelow', 'backSubstitute'],
  cramer: ['determinant'],
  likeBases: ['equateExponents'],
  takingLogarithms: ['takeLogarithms'],
  oneToOne: ['equateArguments', 'equateExponents'],
  powerRule: ['powerRule', 'integratePower', 'powerOfPower', 'powerOfProduct'],
  productRule: ['productRule', 'multiplyPowers', 'rootOfProduct', 'multiplyRoots'],
  quotientRule: ['quotientRule', 'dividePowers', 'rootOfQuotient', 'divideRoots'],
  chainRule: ['chainRule'],
  byParts: ['byParts'],
  changeOfVariable: ['changeOfVariable'],
  listingMultiples: ['listMultiples'],
  clearingFractions: ['clearFractions', 'clearDenominators'],
  clearingDecimals: ['clearDecimals'],
  longDivision: ['longDivision'],
  asDivision: ['invertAndMultiply'],
  usingCommonDenominator: ['commonDenominator', 'scaleFraction'],
  factoringRadicand: ['splitRadicand', 'takeRoot'],
  definitionOfLogarithm: ['definitionOfLogarithm'],
  usingPrimes: ['primeFactors'],
  anyFactoring: ['zeroProduct', 'splitRadicand', 'factorBoth', 'factorDenominators'],
  partialFractions: ['partialFractions'],
  signTable: ['signTable'],
} satisfies Record<string, string[]>;

export type Approach = keyof typeof APPROACHES;

/** Does a derivation show the method at work? */
export function shows(steps: readonly DerivationStep[], approach: Approach): boolean {
  // The quadratic formula factors a radicand, which is not to factor the equation.
  const isByFormula = approach === 'factoring' && takesAny(steps, APPROACHES.quadraticFormula);
  const rules = isByFormula ? ['zeroProduct'] : APPROACHES[approach];
  return rules.length === 0 || takesAny(steps, rules);
}

const takesAny = (steps: readonly DerivationStep[], rules: readonly string[]): boolean =>
  steps.some(({ rule, substeps }) => rules.includes(rule) || takesAny(substeps, rules));
