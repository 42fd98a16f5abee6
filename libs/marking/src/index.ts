export { type JudgedAnswer, markAnswer, type MarkedQuestion } from './marks/mark-answer.js';
export { answerSignature, type AnswerToReview, groupForReview } from './marks/review.js';
export { totalOf } from './marks/total.js';
