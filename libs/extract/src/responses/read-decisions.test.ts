import { file } from '../testing/files.js';
import { readDecisions } from './read-decisions.js';

test.each([
  'Question,Answer,Decision,Points\n3,x,right,0.5\n4,y,,',
  'Questão;Resposta;Decisão (certo ou errado);Pontos\n3.0;x;Certo;0,5',
  'Pregunta\tRespuesta\tDecisión\tPuntos\n3\tx\tcorrecta\t5E-01',
  '[{"question_id": "3", "answer": "x", "verdict": "equivalent", "points": 0.5}]',
])('reads the one decision of %j', async (content) => {
  expect(await readDecisions(file(content))).toMatchObject([
    { question: '3', answer: 'x', decision: { verdict: 'equivalent', points: 0.5 } },
  ]);
});

test.each([
  ['Question,Answer,Decision\n3,x,half', /row 2: the decision must be "right" or "wrong"/],
  ['Question,Answer,Points\n3,x,-1', /row 2: points must be a number/],
  ['Questão;Resposta;Decisão;Nota\n3;x;certo;1', /"Nota" looks as if it bears on marks/],
  ['Name,1,2\nAna,A,B', /no header row/],
])('refuses %j', async (content, cause) => {
  await expect(readDecisions(file(content))).rejects.toThrow(cause);
});

test.each([
  'Question,Answer,Out of,Decision (right or wrong),Points',
  'Questão,Resposta,Máximo,Decisão (certo ou errado),Pontos',
])('what a question is worth is no decision, under %j', async (header) => {
  expect(await readDecisions(file(`${header}\n3,x,2,,`))).toEqual([]);
});
