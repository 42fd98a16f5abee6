import type { NewFormQuestion, SavedForm, SessionSummary, Turn } from '@quaestio/contracts';
import { percentile, timed } from '../../harness/timing.js';
import type { Call } from '../forms/caller.js';
import { type Load, withServer } from './rig.js';

const PUPILS = 210;

/** Few pupils write an open answer as the key does, so most of those need the grader. */
export const QUIZ: [question: NewFormQuestion, answerOf: (pupil: number) => string][] = [
  [{ question: 'Your name', type: 'text' }, (pupil) => `Pupil ${pupil}`],
  [
    {
      question: 'Which is prime?',
      type: 'single_choice',
      options: ['21', '23', '25'],
      expected_answer: '23',
    },
    (pupil) => (pupil % 4 ? '23' : '21'),
  ],
  [
    { question: 'What is 12 × 13?', type: 'number', expected_answer: 156 },
    (pupil) => String(pupil % 3 ? 156 : pupil),
  ],
  [
    { question: 'What is 1/2 + 1/4?', type: 'text', expected_answer: '3/4' },
    (pupil) => (pupil % 2 ? '0.75' : `${pupil % 9}/8`),
  ],
  [
    { question: 'Differentiate x^3 + 2x.', type: 'text', expected_answer: '3x^2 + 2' },
    (pupil) => (pupil % 3 ? '2 + 3x²' : `3x^2 + ${pupil}x`),
  ],
  [
    { question: 'Is 0 even?', type: 'yes_no', expected_answer: true },
    (pupil) => (pupil % 5 ? 'yes' : 'no'),
  ],
  [
    { question: 'Solve x^2 = 49.', type: 'text', expected_answer: 'x = 7 or x = -7' },
    (pupil) => (pupil % 2 ? '±7' : `x = ${pupil % 20}`),
  ],
  [
    { question: 'What is the square of x + 1?', type: 'text', expected_answer: 'x^2 + 2x + 1' },
    // One pupil in seventy writes what uses up the grader's whole budget of work.
    (pupil) => (pupil % 70 ? '1 + 2x + x^2' : `(x + y + z + ${pupil + 1})^40 - (x - y)^40`),
  ],
];

/** A class that never pauses answers one quiz. The server is then killed, and its store read back. */
export const classQuiz: Load = (scale) =>
  withServer(async ({ call, restart }) => {
    const questions = QUIZ.map(([question]) => question);
    const { slug } = await call<SavedForm>('crear_formulario', {
      title: 'Quiz',
      language: 'en',
      questions,
    });
    const times: number[] = [];
    async function turn(args: object): Promise<Turn> {
      const start = performance.now();
      const result = await call<Turn>('responder_pregunta', { slug, ...args });
      times.push(performance.now() - start);
      return result;
    }
    async function sit(session_token: string, pupil: number): Promise<void> {
      await turn({ session_token });
      for (const [index, [, answerOf]] of QUIZ.entries()) {
        const answer = { session_token, question_id: index + 1, answer_value: answerOf(pupil) };
        const { accepted, error } = await turn(answer);
        if (!accepted) throw new Error(`An answer was refused: ${error?.message}`);
      }
    }

    const tokens = Array.from({ length: PUPILS * scale }, (_token, pupil) => `pupil-${pupil}`);
    const { ms } = await timed(() => Promise.all(tokens.map(sit)));
    const lost = await countLost(await restart(), tokens);
    if (lost > 0) process.exitCode = 1;
    return {
      Seconds: ms / 1000,
      Figure: `p95 ${Math.round(percentile(times, 95))} ms, ${lost} lost after SIGKILL`,
    };
  });

export async function countLost(call: Call, tokens: string[]): Promise<number> {
  let lost = 0;
  for (const session_token of tokens) {
    const { answers } = await call<SessionSummary>('resumen_sesion', { session_token });
    lost += QUIZ.length - answers.length;
  }
  return lost;
}
