import { ClassificationSchema, parseInput } from '@quaestio/contracts';
import fc from 'fast-check';
import { classify } from './classify.js';

test.each([
  ['Qual é a função da mitocôndria?', 'biology', 'cell_biology'],
  ['¿Cuál es la función de las mitocondrias?', 'biology', 'cell_biology'],
  ['What is the function of the mitochondria?', 'biology', 'cell_biology'],
  ['QUAL A FUNCAO DOS RIBOSSOMOS', 'biology', 'cell_biology'],
  ['Quanto é 15% de 240?', 'mathematics', 'percentages'],
  ['Ana tiene 12 libros y regala 5. ¿Cuántos le quedan?', 'mathematics', null],
  ['7 × 8', 'mathematics', 'arithmetic'],
  ['Resuelve 3x + 5 = 20', 'mathematics', 'algebra'],
  ['Quantas soluções têm estas equações?', 'mathematics', 'algebra'],
  ['Find the derivative of sin(x).', 'mathematics', 'calculus'],
  ['Qual é a área de um triângulo de base 4 e altura 3?', 'mathematics', 'geometry'],
  ['Um carro vai de 0 a 20 m/s em 5 s. Calcule a aceleração.', 'physics', 'mechanics'],
  ['¿Cuál es el pH de una disolución neutra?', 'chemistry', 'solutions'],
  ['Em que ano começou a Segunda Guerra Mundial?', 'history', 'contemporary_history'],
  ['What is the capital of Peru?', 'geography', null],
  ['¿Quién escribió el Quijote?', 'literature', null],
  ['Explique o imperativo categórico de Kant.', 'philosophy', 'ethics'],
  ['Quando cabe habeas corpus?', 'law', 'constitutional_law'],
  ['How does a central bank fight inflation?', 'economics', 'macroeconomics'],
  ['Identifica el sustantivo de la oración.', 'language', 'grammar'],
  ['Qual é a complexidade da busca binária?', 'computer_science', 'algorithms'],
  ['What do unit tests check?', 'software_engineering', 'testing'],
])('%s is %s', (question, subject, topic) => {
  expect(classify({ question })).toMatchObject({ subject, topic, question_type: 'open' });
});

test('a question with no clue has no subject', () => {
  expect(classify({ question: 'E agora, José?' })).toEqual({
    question_type: 'open',
    subject: null,
    topic: null,
    confidence: 0,
    signals: [],
  });
});

test('options and context give clues, and the stem outweighs them', () => {
  expect(classify({ question: 'Qual destas?', options: ['Mitose', 'Meiose'] })).toMatchObject({
    question_type: 'multiple_choice',
    subject: 'biology',
    signals: ['mitose', 'meiose'],
  });
  const problem = { question: 'Find the median.', context: 'Lengths of each chromosome.' };
  expect(classify(problem).subject).toBe('mathematics');
});

test('a given subject stands, and the topic is sought within it', () => {
  const question = 'Qual é a probabilidade de um filho herdar o alelo?';
  expect(classify({ question, subject: 'biology' })).toMatchObject({
    topic: 'genetics',
    confidence: 1,
  });
  expect(classify({ question, subject: 'Ciências', topic: 'Prova 2' })).toMatchObject({
    subject: 'Ciências',
    topic: 'Prova 2',
  });
});

test('any text gets a valid classification', () => {
  const isValid = (question) => void parseInput(ClassificationSchema, classify({ question }));
  fc.assert(fc.property(fc.string({ unit: 'binary' }), isValid), { seed: 1 });
});
