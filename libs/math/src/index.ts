export { calculate, type Calculation } from './calculate.js';
export { display, type DisplayOptions, type Medium } from './display/display.js';
export { textInLatex } from './display/latex-marks.js';
export { symbolAtom } from './exact/atoms.js';
export { divideExactly, fromUnivariate, signedContent, slicesIn } from './exact/cancel.js';
export { compare, isEqual } from './exact/compare.js';
export { PI } from './exact/degrees.js';
export { differentiate } from './exact/derivative.js';
export { evaluate, type Scope } from './exact/evaluate.js';
export {
  add,
  asFraction,
  asInteger,
  asRational,
  asTerm,
  atomsIn,
  divide,
  exact,
  fromAtom,
  fromFactors,
  fromPolynomial,
  hasAtom,
  integerPower,
  isComplex,
  isConstant,
  isZero,
  multiply,
  negative,
  productOf,
  subtract,
  sumOf,
  variable,
  variablesOf,
} from './exact/exact.js';
export {
  divisors,
  factorize,
  gcd,
  integerRoot,
  inverseModulo,
  isPrime,
  lcm,
  magnitude,
  modulo,
  powerModulo,
} from './exact/integers.js';
export { withAnglesOpened } from './exact/multiple-angles.js';
export { exponential, naturalLog } from './exact/logarithms.js';
export type { Atom, Exact, Polynomial, Term } from './exact/normal-form.js';
export { atomsOf, commonFactors, exponentOf, isUnity, powersOf } from './exact/polynomial.js';
export { absolute, complexSquareRoot, rationalExponentPower, squareRoot } from './exact/powers.js';
export {
  decimalText,
  isNegative,
  isWhole,
  rational,
  type Rational,
  rationalPower,
  signedNumerator,
  terminatingPlaces,
} from './exact/rational.js';
export { rationalRoots } from './exact/rational-roots.js';
export { floor, roundTo } from './exact/rounding.js';
export type { Sameness } from './exact/sameness.js';
export { order, signOf } from './exact/sign.js';
export { toExpression, toSingleFraction } from './exact/to-expression.js';
export {
  cosine,
  inverseTrigonometric,
  sine,
  withTrigonometricIdentities,
} from './exact/trigonometry.js';
export {
  countRealRoots,
  degreeOf,
  derivativeOf,
  leadingOf,
  longDivision,
  primitivePart,
  squareFreePart,
  type Univariate,
  valueAt,
} from './exact/univariate.js';
export { type Form, hasForm, withoutSign } from './forms.js';
export { fail, MathError, type MathFailure, unless } from './math-error.js';
export type { ParseOptions } from './notation/cursor.js';
export {
  binary,
  call,
  type Comparator,
  constant,
  enclose,
  type Expr,
  type ExprOf,
  isBinary,
  isCall,
  list,
  literal,
  negate,
  type Operator,
  relation,
  symbol,
} from './notation/expression.js';
export { isNotationWord, splitLetterRuns, withTimesLetters } from './notation/letter-runs.js';
export { stretchesOf } from './notation/math-spans.js';
export {
  type DecimalMark,
  decimalMarksShown,
  readInRadix,
  readNumeral,
} from './notation/numerals.js';
export { parseNotation, parseNotationAt } from './notation/parse.js';
export { print } from './notation/print.js';
export { type Choose, everyReading, type Reading } from './notation/readings.js';
export { type Token } from './notation/token.js';
export { tokenize } from './notation/tokenize.js';
export {
  childrenOf,
  type Comparison,
  comparisonsOf,
  contains,
  itemAt,
  mapChildren,
  nodesOf,
  substitute,
  symbolsOf,
  withConstants,
} from './notation/tree.js';
export { agreesNumerically, approximateReal } from './numeric/cross-check.js';
export { estimate } from './numeric/estimate.js';
export { confirmsFactorization, confirmsPrimality } from './numeric/primality.js';
export { UNIT_SYMBOLS } from './units/symbols.js';
export { hasUnit } from './units/units.js';
export * from './words/index.js';
export { spend, withBudget } from './work-budget.js';
