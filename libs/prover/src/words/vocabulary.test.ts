import { languagesOf } from '../proof/read.js';

it.each([
  ['Qual é o resto da divisão?', ['pt']],
  ['qual e o resto da divisao', ['pt']],
  ['¿Cuál es el resto?', ['es']],
  ['What is the remainder?', ['en']],
  ['Calcule 2 + 2', ['pt', 'es']],
  ['\\frac{1}{2} + 3', []],
])('takes "%s" for %j', (text, languages) => {
  expect(languagesOf(text)).toEqual(languages);
});
