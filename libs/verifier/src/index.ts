export { calculate, type Calculation } from '@quaestio/math';
export { copiesQuestion } from './grading/forms/echo.js';
export { type GivenAnswer, gradeAgainstKey } from './grading/grade-against-key.js';
export { answerStatedIn, gradeAnswer } from './grading/grade-answer.js';
export type { GradingOptions } from './grading/setting.js';

export {
  type ConfidenceBin,
  confidenceBins,
  riskCoverage,
  type RiskPoint,
} from './metrics/calibration.js';
export { type Outcome, outcomeOf, OUTCOMES, type Scored } from './metrics/outcome.js';
export { clusteredStandardError, passAtK, type Trials } from './metrics/samples.js';
export { type Interval, signTest } from './metrics/statistics.js';
export { type Blanks, summarize, type Summary } from './metrics/summarize.js';
export { type Tally, tally } from '@quaestio/contracts/internal';
