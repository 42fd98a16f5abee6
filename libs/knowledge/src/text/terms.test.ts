import { termOf } from './terms.js';
import { fold } from './words.js';

test.each([
  ['pt', 'equação equações'],
  ['pt', 'informação informações informar'],
  ['pt', 'variável variáveis'],
  ['pt', 'animal animais'],
  ['pt', 'país países'],
  ['pt', 'lei leis'],
  ['pt', 'próton prótons'],
  ['pt', 'homem homens'],
  ['pt', 'português portugueses'],
  ['pt', 'hipótese hipóteses'],
  ['es', 'estudio estudió estudiar estudiaron'],
  ['es', 'vivió vivir vivían'],
  ['es', 'luz luces'],
  ['es', 'índice índices'],
  ['es', 'nación naciones'],
  ['en', 'study studies studied'],
])('in %s, %s are one term', (language, words) => {
  expect(new Set(words.split(' ').map((word) => termOf(fold(word), language))).size).toBe(1);
});
