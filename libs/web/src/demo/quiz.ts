import type { FormValue, Language, NewFormQuestion } from '@quaestio/contracts';
import { DEMO_WORDS } from './words.js';

export interface DemoItem {
  question: NewFormQuestion;
  /** The skill, from 0 to 1, at which a pupil starts to get it right. */
  hardness: number;
  right: FormValue[];
  wrong: FormValue[];
}

export function demoItems(language: Language): DemoItem[] {
  const say = DEMO_WORDS[language];
  return [
    {
      question: { type: 'number', question: say.percentage, expected_answer: 36 },
      hardness: 0.1,
      right: ['36'],
      wrong: ['16', '24'],
    },
    {
      question: {
        type: 'math',
        question: `${say.solve} $\\frac{x}{2} + 3 = 7$.`,
        expected_answer: 'x = 8',
      },
      hardness: 0.2,
      right: ['x = 8', '8'],
      wrong: ['x = 2', 'x = 20'],
    },
    {
      question: {
        type: 'math',
        question: `${say.factor} $x^2 - 5x + 6$.`,
        expected_answer: '(x - 2)(x - 3)',
        points: 2,
      },
      hardness: 0.45,
      right: ['(x-2)(x-3)', '(x - 3)(x - 2)'],
      wrong: ['(x+2)(x+3)', '(x-1)(x-6)'],
    },
    {
      question: {
        type: 'math',
        question: `${say.simplify} $\\sqrt{50} + \\sqrt{18}$.`,
        expected_answer: '8*sqrt(2)',
      },
      hardness: 0.65,
      right: ['8√2', '8 sqrt(2)'],
      wrong: ['√68', '2√17'],
    },
    {
      question: {
        question: `${say.evaluate} $2^{-2}$.`,
        options: ['-4', '1/4', '-1/4', '4'],
        expected_answer: '-1/4',
      },
      hardness: 0.4,
      right: ['1/4'],
      wrong: ['-4', '-1/4', '-1/4', '4'],
    },
    {
      question: { type: 'yes_no', question: say.isPrime, expected_answer: false },
      hardness: 0.3,
      right: [false],
      wrong: [true],
    },
    {
      question: { type: 'working', question: `${say.solve} $3(x - 1) = x + 7$.`, points: 2 },
      hardness: 0.35,
      right: ['3x - 3 = x + 7\n2x = 10\nx = 5'],
      wrong: ['3x - 1 = x + 7\n2x = 8\nx = 4', '3x - 3 = x + 7\n2x = 4\nx = 2'],
    },
    {
      question: { type: 'text', question: say.why, expected_answer: say.reasons[0] },
      hardness: 0.5,
      right: say.reasons.slice(0, 1),
      wrong: say.reasons.slice(1),
    },
  ];
}
