import type { Topic } from '../grammar/topic.js';
import { algebraTopic } from './algebra/topic.js';
import { anglesTopic } from './angles/topic.js';
import { arithmeticTopic } from './arithmetic/topic.js';
import { calculusTopic } from './calculus/topic.js';
import { chanceTopic } from './chance/topic.js';
import { classifyingTopic } from './classifying/topic.js';
import { clocksTopic } from './clocks/topic.js';
import { collectionsTopic } from './collections/topic.js';
import { commonFactorsTopic } from './common-factors/topic.js';
import { comparisonsTopic } from './comparisons/topic.js';
import { complexTopic } from './complex/topic.js';
import { conicsTopic } from './conics/topic.js';
import { coordinatesTopic } from './coordinates/topic.js';
import { differentialEquationsTopic } from './differential-equations/topic.js';
import { divisionTopic } from './division/topic.js';
import { equationsTopic } from './equations/topic.js';
import { eventsTopic } from './events/topic.js';
import { featuresTopic } from './features/topic.js';
import { figuresTopic } from './figures/topic.js';
import { fittingTopic } from './fitting/topic.js';
import { formsTopic } from './forms/topic.js';
import { formulasTopic } from './formulas/topic.js';
import { functionsTopic } from './functions/topic.js';
import { integersTopic } from './integers/topic.js';
import { linearAlgebraTopic } from './linear-algebra/topic.js';
import { linesTopic } from './lines/topic.js';
import { logarithmsTopic } from './logarithms/topic.js';
import { measuresTopic } from './measures/topic.js';
import { methodsTopic } from './methods/topic.js';
import { numberProblemsTopic } from './number-problems/topic.js';
import { numeralsTopic } from './numerals/topic.js';
import { partialFractionsTopic } from './partial-fractions/topic.js';
import { percentagesTopic } from './percentages/topic.js';
import { polarTopic } from './polar/topic.js';
import { polynomialsTopic } from './polynomials/topic.js';
import { progressionsTopic } from './progressions/topic.js';
import { radicalsTopic } from './radicals/topic.js';
import { ratiosTopic } from './ratios/topic.js';
import { sequencesTopic } from './sequences/topic.js';
import { seriesTopic } from './series/topic.js';
import { setsTopic } from './sets/topic.js';
import { spaceTopic } from './space/topic.js';
import { statisticsTopic } from './statistics/topic.js';
import { symbolsTopic } from './symbols/topic.js';
import { trianglesTopic } from './triangles/topic.js';
import { trigonometryTopic } from './trigonometry/topic.js';
import { variationTopic } from './variation/topic.js';
import { vectorCalculusTopic } from './vector-calculus/topic.js';

export const TOPICS: readonly Topic[] = [
  arithmeticTopic,
  algebraTopic,
  calculusTopic,
  chanceTopic,
  classifyingTopic,
  clocksTopic,
  collectionsTopic,
  commonFactorsTopic,
  comparisonsTopic,
  complexTopic,
  conicsTopic,
  coordinatesTopic,
  differentialEquationsTopic,
  divisionTopic,
  equationsTopic,
  featuresTopic,
  figuresTopic,
  formsTopic,
  formulasTopic,
  functionsTopic,
  integersTopic,
  linearAlgebraTopic,
  linesTopic,
  logarithmsTopic,
  measuresTopic,
  methodsTopic,
  numberProblemsTopic,
  numeralsTopic,
  partialFractionsTopic,
  percentagesTopic,
  polarTopic,
  polynomialsTopic,
  progressionsTopic,
  radicalsTopic,
  ratiosTopic,
  sequencesTopic,
  seriesTopic,
  setsTopic,
  symbolsTopic,
  trigonometryTopic,
  anglesTopic,
  statisticsTopic,
  trianglesTopic,
  variationTopic,
  vectorCalculusTopic,
  spaceTopic,
  eventsTopic,
  fittingTopic,
];
