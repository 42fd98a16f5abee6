export { type JudgedAnswer, markAnswer, type MarkedQuestion } from './marks/mark-answer.js';
export { answerSignature, type AnswerToReview, groupForReview } from './marks/review.js';
export { DEFAULT_SCALE, totalOf } from './marks/total.js';
export { analyseItems } from './analysis/analyse-items.js';
export {
  type ClassQuestion,
  type MarkedClass,
  type MarkedPupil,
  type PupilMark,
  wasSet,
} from './marked-class.js';
