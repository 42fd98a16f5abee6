export { type GivenAnswer, gradeAgainstKey } from './grading/grade-against-key.js';
export { gradeAnswer } from './grading/grade-answer.js';

export { type Tally, tally } from './metrics/tally.js';
