import {
  type Practice,
  PracticeRequestSchema,
  PracticeSchema,
  WorkingCheckSchema,
  WorkingRequestSchema,
} from '@quaestio/contracts';
import { defineTool, LOCAL_READ } from './tool.js';

export const checkWorking = defineTool({
  name: 'check_working',
  title: "Check a pupil's working",
  description:
    'Judges each line of a working in mathematics, with no model: follows, wrong (with a counterexample, ' +
    'and the mistake where it is a usual one) or unread. It adds a hint that keeps the answer back. ' +
    'Use it with the lines as the pupil wrote them, and the question if you have it. ' +
    'Not for a final answer alone (verify_answer).',
  annotations: LOCAL_READ,
  input: WorkingRequestSchema,
  output: WorkingCheckSchema,
  run: (request, { quaestio }) => quaestio.checkWorking(request),
});

export const practiceQuestions = defineTool({
  name: 'practice_questions',
  title: 'Make practice questions',
  description:
    'Makes variants of one question, in the same wording and as hard, each with a proved answer and its steps. ' +
    'Use it to set practice or versions of a test. Not for a question that solve_question does not verify.',
  annotations: LOCAL_READ,
  input: PracticeRequestSchema,
  output: PracticeSchema,
  shed: [
    {
      detail: "each question's steps",
      from: (practice: Practice) => ({
        ...practice,
        questions: practice.questions.map((question) => ({ ...question, steps: [] })),
      }),
    },
  ],
  run: (request, { quaestio }) => quaestio.practice(request),
});
