import type { FormValue, NewFormQuestion } from '@quaestio/contracts';

interface Step {
  question: NewFormQuestion;
  typed: string;
  /** What must be found in the store. */
  value: FormValue;
}

const COLOURS = ['Azul', 'Verde', 'Vermelho'];

/** Ten questions, with the answers of one respondent. Two are graded, and one depends on another. */
export function surveyOf(respondent: number): Step[] {
  const name = `Respondente ${respondent}`;
  const day = String((respondent % 28) + 1).padStart(2, '0');
  const step = (typed: string, value: FormValue, question: NewFormQuestion) => ({
    question,
    typed,
    value,
  });
  return [
    step(name, name, { question: 'Qual é o seu nome?' }),
    step(`${respondent},5`, respondent + 0.5, { question: 'Quantas horas?', type: 'number' }),
    step(`${day}/03/2010`, `2010-03-${day}`, { question: 'Quando nasceu?', type: 'date' }),
    step('sim', true, { question: 'Gosta de matemática?', type: 'yes_no' }),
    step('Pela lógica', 'Pela lógica', {
      question: 'Por quê?',
      depends_on: { question_id: 4, equals: 'sim' },
    }),
    step('b', 'Verde', { question: 'Qual cor prefere?', options: COLOURS }),
    step('a, c', ['Azul', 'Vermelho'], {
      question: 'Quais cores usa?',
      type: 'multiple_choice',
      options: COLOURS,
    }),
    step('36', 36, { question: 'Quanto é 15% de 240?', type: 'number', expected_answer: 36 }),
    step('Lima', 'Lima', { question: 'Qual é a capital do Peru?', expected_answer: 'Lima' }),
    step('não', false, { question: 'Tem mais a dizer?', type: 'yes_no' }),
  ];
}
