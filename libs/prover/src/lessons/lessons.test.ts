import { prove } from '../index.js';

const flattened = (steps) => steps.flatMap((step) => [step, ...flattened(step.substeps)]);
const stepsOf = (question) => prove({ question }).evidence.steps;
const rulesOf = (question) =>
  flattened(prove({ question }).evidence.derivation).map(({ rule }) => rule);

describe('the lines that a pupil reads', () => {
  it('adds fractions over a common denominator', () => {
    expect(stepsOf('What is 2/3 + 3/4?')).toEqual([
      'Write over the common denominator 12: 2/3 + 3/4 = 8/12 + 9/12',
      '  Multiply top and bottom by 4: 2/3 = 8/12',
      '  Multiply top and bottom by 3: 3/4 = 9/12',
      'Combine the numerators, and keep the denominator: 8/12 + 9/12 = (8 + 9)/12',
      'Add: (8 + 9)/12 = 17/12',
    ]);
  });

  it('turns an inequality round, in Spanish', () => {
    expect(stepsOf('Resuelve -2x + 3 > 9')).toEqual([
      'Resta 3 en ambos lados: -2x + 3 - 3 > 9 - 3',
      'Simplifica: -2x > 6',
      'Divide ambos lados entre -2, que es negativo, e invierte la desigualdad: -2x/(-2) < 6/(-2)',
      'Simplifica: x < -3',
    ]);
  });

  it('keeps the decimal comma, in Portuguese', () => {
    expect(stepsOf('Resolva 0,5x = 2,5')).toEqual([
      'Divida os dois lados por 0,5: 0,5x/0,5 = 2,5/0,5',
      'Simplifique: x = 5',
    ]);
  });

  it('puts the solution back, where a check is asked for', () => {
    expect(stepsOf('Solve and check: 3x - 5 = 7').at(-1)).toBe(
      'Check x = 4: 3 × 4 - 5 = 7 → 7 = 7',
    );
    expect(rulesOf('Solve 3x - 5 = 7')).not.toContain('checkSolution');
  });

  it('says so where it has no lesson for the method that is named', () => {
    expect(stepsOf("Use L'Hôpital's rule to find lim_{x→0} sin(x)/x")[0]).toMatch(
      /does not follow the method/,
    );
  });

  it('makes a table of signs', () => {
    expect(stepsOf('Solve (x - 1)/(x + 2) >= 0')).toEqual([
      'Find where each factor is zero: x = -2 or x = 1',
      'Make a table of signs, and keep what meets the inequality: x < -2 or x ≥ 1',
      '  For x < -2, the signs are (-) ÷ (-): (x - 1)/(x + 2) > 0',
      '  For -2 < x < 1, the signs are (-) ÷ (+): (x - 1)/(x + 2) < 0',
      '  For x > 1, the signs are (+) ÷ (+): (x - 1)/(x + 2) > 0',
    ]);
  });

  it('rules out a root at which a denominator is zero', () => {
    const steps = stepsOf('Solve x/(x - 2) = 2/(x - 2) + 3');
    expect(steps[0]).toBe('No denominator may be zero: x ≠ 2');
    expect(steps.at(-1)).toBe('Check: x = 2 does not meet the conditions.');
  });
});

it('gives each step a title and LaTeX, with its words as text', () => {
  const { derivation } = prove({ question: 'Resolva x(x - 1/2) = 0' }).evidence;
  expect(derivation[0]).toEqual({
    rule: 'zeroProduct',
    title: 'Um produto só é zero se um dos fatores for zero',
    before: 'x(x - 1/2) = 0',
    after: 'x = 0 ou x - 1/2 = 0',
    before_latex: 'x\\left(x - \\frac{1}{2}\\right) = 0',
    after_latex: 'x = 0\\text{ ou }x - \\frac{1}{2} = 0',
    substeps: [],
  });
});

/** The rules that must be used, in this order, among any others. */
const expectRules = (question, rules) => {
  const wanted = rules.split(' ');
  const used = rulesOf(question).filter((rule) => wanted.includes(rule));
  expect([...new Set(used)]).toEqual(wanted);
};

it.each([
  ['Calculate 2 1/2 ÷ 3/4', 'improperFraction invertAndMultiply multiplyFractions reduceFraction'],
  ['Simplify 2^3 - 12 ÷ (9 - 5)', 'subtractNumbers evaluatePower divideNumbers'],
  ['Simplify (2x^2)^3/(4x)', 'powerOfProduct powerOfPower dividePowers cancelFactors'],
  ['Simplify 8^(2/3) + 2^(-2)', 'exponentAsRoot takeRoot negativeExponent commonDenominator'],
  ['Simplify sqrt(72) + sqrt(8)', 'splitRadicand rootOfProduct takeRoot combineLikeTerms'],
  ['Rationalize 4/(sqrt(5) - 1)', 'rationalise workOutDenominator cancelFactors'],
  ['Expand (2x - 3)^2 - (x + 1)(x - 1)', 'squareOfBinomial conjugateProduct removeBrackets'],
  ['Simplify 1/(x - 2) - 4/(x^2 - 4)', 'factorDenominators commonDenominator cancelFactors'],
  ['Factor 2x^4 - 32', 'commonFactor differenceOfSquares'],
  ['Factor x^2 - 5x + 6', 'findTwoNumbers'],
  ['Factor 6x^2 + 7x - 3', 'splitMiddleTerm groupTerms commonFactor'],
  ['Factor 4x^2 - 12x + 9', 'perfectSquare'],
  ['Factor 8x^3 + 27', 'sumOfCubes'],
  ['Divide x^3 - 2x + 1 by x + 3.', 'longDivision'],
  ['Find the gcd of 84 and 60.', 'primeFactors lowestPowers'],
  ['Solve (x + 1)/2 - x/3 = 4', 'clearFractions distribute subtractFromSides'],
  ['Solve x^2 - 5x + 6 = 0', 'findTwoNumbers zeroProduct'],
  ['Resolva x^2 - 5x + 6 = 0', 'discriminant quadraticFormula separateSigns'],
  ['Solve sqrt(x + 6) = x', 'squareSides zeroProduct checkRoot reject'],
  ['Solve 4^x + 2^x = 20', 'changeOfUnknown changeBack equateExponents'],
  ['Solve log_2(x) + log_2(x - 2) = 3', 'joinLogarithms definitionOfLogarithm reject'],
  ['Solve |2x - 1| <= 5', 'withinBounds addToSides divideSides'],
  ['Solve 2x - 1 < 5 and x + 3 >= 1', 'solveCase intersection'],
  ['Find the domain of f(x) = sqrt(x - 1)/(x - 3)', 'whereDefined excludeRoots intersection'],
  ['Solve x + y = 5, 2x - y = 1', 'solveFor substitute backSubstitute'],
  ['Solve 2x + 3y = 7, 3x - 2y = 4', 'scaleEquation addEquations backSubstitute'],
  ['Differentiate x^2 sin(3x)', 'productRule powerRule chainRule'],
  ['Differentiate (x + 1)/(x - 1)', 'quotientRule polynomialRule'],
  ['Differentiate 3x^4 - 2x + 1', 'sumRule powerRule linearRule constantRule'],
  ['Integrate 3x^2 + 1/x', 'integrateTerms integratePower addConstant'],
  ['Integrate 2x cos(x^2)', 'changeOfVariable'],
  ['Integrate x e^x', 'byParts'],
  ['Integrate 1/(x^2 - 1)', 'partialFractions'],
])('works "%s" by %s', expectRules);

describe('a named method', () => {
  const system = '2x + y = 7; x - 3y = 0';
  it.each([
    ['Solve by completing the square: x^2 + 6x = 7', 'completeSquare squareRootProperty'],
    ['Solve using the quadratic formula: (x - 1)(x + 2) = 0', 'discriminant quadraticFormula'],
    ['Resolva por fatoração: x^2 - 5x + 6 = 0', 'findTwoNumbers zeroProduct'],
    ['Solve by the square root property: 9w^2 - 24w + 16 = 1', 'perfectSquare squareRootProperty'],
    ['Resuelve por Ruffini: x^3 - 7x + 6 = 0', 'syntheticDivision multiplyAndAdd zeroProduct'],
    ['Factoriza por Ruffini: x^3 - 8', 'syntheticDivision'],
    [`Resuelve por sustitución: ${system}`, 'solveFor substitute'],
    [`Resuelve por reducción: ${system}`, 'addEquations'],
    [`Resuelve por igualación: ${system}`, 'solveFor equateExpressions'],
    [`Resuelve por Gauss: ${system}`, 'eliminateBelow backSubstitute'],
    [`Resolva pela regra de Cramer: ${system}`, 'determinant replaceColumn cramersRule'],
    ['Solve by elimination: 2x + y = 3; 6x + 3y = 9', 'addEquations alwaysTrue'],
    ['Solve by elimination: x + y = 2; x + y = 3', 'addEquations neverTrue'],
    ['Simplify using the distributive property: 3(4 + 5)', 'distribute addNumbers'],
    ['Multiply using FOIL: (x + 3)(x - 3)', 'foil combineLikeTerms'],
    ['Factor by grouping: x^2 + 5x + 6', 'splitMiddleTerm groupTerms'],
    ['Differentiate using the quotient rule: 3/x', 'quotientRule'],
  ])('is followed in "%s"', expectRules);

  it('is said not to be followed, where the working takes another way', () => {
    const [first] = stepsOf('Resuelve por Ruffini: x^2 - 2 = 0');
    expect(first).toContain('no sigue el método indicado');
  });
});

it('shows the coarser checked step where no lesson covers the question', () => {
  const { answer, evidence } = prove({ question: 'Solve |x - 1| + |x| < 3' });
  expect(answer).toBe('-1 < x < 2');
  expect(evidence.derivation.map(({ rule }) => rule)).toEqual(['signChart']);
});

it('gives an outcome that copies and serialises with its explanation', () => {
  const { match, ...data } = prove({ question: 'Solve 2x = 6' });
  const serialised = JSON.parse(JSON.stringify(prove({ question: 'Solve 2x = 6' })));
  expect(match('3')).toBe('match');
  expect(serialised).toEqual(data);
  expect(serialised.explanation).toContain('Divide both sides by 2');
});
