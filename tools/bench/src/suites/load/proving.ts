import { LIMITS } from '@quaestio/contracts';
import { arithmetic } from '../batch.js';
import { type Load, withServer } from './rig.js';

const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_item, index) => make(index));

/** Each uses up the prover's whole budget of work. */
const hardQuestion = (index: number) => ({
  question: `Find the prime factors of ${(2n ** 89n - 1n) * (2n ** 61n - 1n) * BigInt(index + 1)}.`,
  type: 'text',
  expected_answer: '7',
});

/** A form holds 200 questions at most, so the larger load is ten forms at once. */
export const hardForms: Load = (scale) =>
  withServer(({ call, pinged }) => {
    const save = (form: number) =>
      call('crear_formulario', {
        title: `Quiz ${form}`,
        language: 'en',
        questions: times(200, hardQuestion),
      });
    return pinged(() => Promise.all(times(scale, save)));
  });

export const largeBatch: Load = (scale) =>
  withServer(({ call, pinged }) => {
    const questions = times((LIMITS.batchQuestions / 10) * scale, arithmetic);
    return pinged(() => call('solve_questions_batch', { questions }));
  });

export const largeText: Load = (scale) =>
  withServer(({ call, pinged }) => {
    const item = (index: number) =>
      `${index + 1}. ${arithmetic(index).question}\nA) 1\nB) 2\nC) ${index}\n`;
    const text = times((LIMITS.batchQuestions / 10) * scale, item).join('\n');
    return pinged(() => call('solve_text', { text }));
  });
