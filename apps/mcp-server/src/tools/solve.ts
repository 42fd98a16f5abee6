import {
  type Answer,
  AnswerSchema,
  type Batch,
  BatchSchema,
  ClassificationSchema,
  GradingRequestSchema,
  GradingSchema,
  LIMITS,
  ProblemSchema,
  ProposalSchema,
  QuestionSchema,
  SemanticSchema,
  VerificationSchema,
} from '@quaestio/contracts';
import { described } from '@quaestio/contracts/internal';
import * as v from 'valibot';
import type { Shedding } from '../results/fit-result.js';
import { unchecked } from '../schemas/json-schema.js';
import { checkWorking, practiceQuestions } from './teaching.js';
import { defineTool, LOCAL_READ, PROVIDER_READ, type ToolGroup } from './tool.js';

const ProposedSchema = v.object({ ...ProblemSchema.entries, ...ProposalSchema.entries });

const QuestionsSchema = v.object({
  questions: described(
    v.pipe(
      v.array(unchecked(QuestionSchema)),
      v.maxLength(
        LIMITS.batchQuestions,
        `must have at most ${LIMITS.batchQuestions} items: send the rest in another call`,
      ),
    ),
    "An invalid question becomes that item's error, and the rest go on.",
  ),
});

const ANSWER_DETAIL: Shedding<Answer>[] = [
  { detail: 'trace', from: (answer) => ({ ...answer, trace: [] }) },
  {
    detail: 'derivation',
    from: (answer) => ({
      ...answer,
      evidence: answer.evidence && { ...answer.evidence, derivation: undefined },
    }),
  },
  {
    detail: 'evidence',
    from: (answer) => ({
      ...answer,
      evidence: null,
      verification: { ...answer.verification, checks: [] },
    }),
  },
];

export const batchDetail = <Result extends Batch>() =>
  ANSWER_DETAIL.map((shedding): Shedding<Result> => ({
    detail: `each answer's ${shedding.detail}`,
    from: (batch) => ({ ...batch, answers: batch.answers.map((answer) => shedding.from(answer)) }),
  }));

const solveQuestion = defineTool({
  name: 'solve_question',
  title: 'Solve a question',
  description:
    'Answers one exam question, open or multiple choice, in Portuguese, Spanish or English. ' +
    "Status verified is a proof; answered rests on a model's or your reading; needs_review is no reliable answer. " +
    'Use it with the question word for word. For a word problem, also send setup, your translation into ' +
    'mathematics: it is proved, and its numbers are compared with the story. ' +
    'Not for several questions (solve_questions_batch) ' +
    'or for checking an answer that you have (verify_answer).',
  annotations: PROVIDER_READ,
  input: QuestionSchema,
  output: AnswerSchema,
  shed: ANSWER_DETAIL.slice(0, 2),
  run: (question, { quaestio, call }) => quaestio.solve(question, call),
});

const solveQuestionsBatch = defineTool({
  name: 'solve_questions_batch',
  title: 'Solve several questions',
  description:
    `Answers up to ${LIMITS.batchQuestions} questions as solve_question does, keeping their order. ` +
    'Use it for questions that are already separated. Not for scoring against a key (evaluate_questions).',
  annotations: PROVIDER_READ,
  input: QuestionsSchema,
  output: BatchSchema,
  shed: batchDetail(),
  run: ({ questions }, { quaestio, call }) => quaestio.solveBatch(questions, call),
});

const evaluateQuestions = defineTool({
  name: 'evaluate_questions',
  title: 'Score questions against a key',
  description:
    'Solves each question without seeing its key, then grades the answer against it and reports accuracy. ' +
    'Use it when every question has expected_answer or expected_option_index. ' +
    "Not for grading somebody else's answer (grade_answer).",
  annotations: PROVIDER_READ,
  input: QuestionsSchema,
  output: BatchSchema,
  shed: batchDetail(),
  run: ({ questions }, { quaestio, call }) => quaestio.evaluate(questions, call),
});

const verifyAnswer = defineTool({
  name: 'verify_answer',
  title: 'Verify an answer',
  description:
    'Checks a proposed answer against a proof, with no model and no key. A right one is verified; ' +
    'a wrong one is needs_review, with the proved answer. Use it to check your own mathematics. ' +
    'Not a judge of what it cannot prove: there it checks structure alone and says so.',
  annotations: LOCAL_READ,
  input: ProposedSchema,
  output: VerificationSchema,
  run: (request, { quaestio, call }) => quaestio.verify(request, call),
});

const verifyAnswerSemantically = defineTool({
  name: 'verify_answer_semantically',
  title: 'Have a model review an answer',
  description:
    'Asks the configured reviewing model whether it supports or contradicts a proposed answer. ' +
    'Use it for a second opinion where no proof is possible. Not a proof: for mathematics try verify_answer first.',
  annotations: PROVIDER_READ,
  input: ProposedSchema,
  output: SemanticSchema,
  run: (request, { quaestio, call }) => quaestio.review(request, call),
});

const gradeAnswer = defineTool({
  name: 'grade_answer',
  title: 'Grade an answer against a key',
  description:
    'Says whether an answer, bare or inside a whole response, is equivalent to the key, with no model. ' +
    'Use it when you have both, and pass the question, whose form, unit and rounding then count. ' +
    'fault says when only one of those is wrong. Not a check that the key is right (verify_answer); ' +
    'free text that differs is undecided.',
  annotations: LOCAL_READ,
  input: GradingRequestSchema,
  output: GradingSchema,
  run: (request, { quaestio }) => quaestio.grade(request),
});

const classifyQuestion = defineTool({
  name: 'classify_question',
  title: 'Classify a question',
  description:
    "Names a question's type, subject and topic from its vocabulary, with no model. " +
    'Use it to sort or tag questions. Not needed before solving, which classifies too.',
  annotations: LOCAL_READ,
  input: v.pick(ProblemSchema, ['question', 'options', 'context', 'subject', 'topic']),
  output: ClassificationSchema,
  run: (problem, { quaestio }) => quaestio.classify(problem),
});

export const SOLVE: ToolGroup = {
  name: 'solve',
  tools: [
    solveQuestion,
    solveQuestionsBatch,
    evaluateQuestions,
    verifyAnswer,
    verifyAnswerSemantically,
    gradeAnswer,
    classifyQuestion,
    checkWorking,
    practiceQuestions,
  ],
  features: ({ providers }) => [
    'deterministic_math',
    'symbolic_math',
    'caller_setup',
    'answer_verification',
    'answer_grading',
    'batch_evaluation',
    'classification',
    'working_check',
    'practice_questions',
    ...(providers.LLM ? ['openai_compatible_llm'] : []),
    ...(providers.LLM && providers.SECONDARY_LLM ? ['consensus'] : []),
    ...(providers.VERIFIER_LLM ? ['semantic_verification'] : []),
    ...(providers.TRANSLATOR ? ['translation'] : []),
  ],
};
