import fc from 'fast-check';
import { readValue } from './read-value.js';

const INVALID = { code: 'answer_invalid' };
const AMBIGUOUS = { code: 'answer_ambiguous' };

function reading(question, given, language = null) {
  const result = readValue({ question: '', ...question }, given, language);
  return result.ok ? result.value : { code: result.refusal.code };
}

describe('a number', () => {
  test.each([
    ['3,5', 'es', 3.5],
    ['3,5', 'en', 3.5],
    ['3.5', 'pt', 3.5],
    [' −2,75 ', 'pt', -2.75],
    ['1.234,5', null, 1234.5],
    ['1,234.5', null, 1234.5],
    ['1 234 567', null, 1234567],
    ['R$ 1.500,00', 'pt', 1500],
    ['-$5', 'en', -5],
    ['3 1/2', 'en', 3.5],
    ['2½', 'en', 2.5],
    ['2.5e3', 'en', 2500],
    ['１２', null, 12],
    ['Tres', 'es', 3],
    ['duas', 'pt', 2],
    ['twelve', 'es', 12],
    ['once', 'es', 11],
    ['once', 'en', INVALID],
    ['1.500', 'pt', 1500],
    ['1,500', 'pt', 1.5],
    ['1.500', 'en', 1.5],
    ['1,500', 'en', 1500],
    ['1.500', 'es', AMBIGUOUS],
    ['1,125', null, AMBIGUOUS],
    ['1.125', 'pt', AMBIGUOUS],
    ['0,125', 'es', 0.125],
    [1.125, 'es', 1.125],
    [-0, 'es', 0],
    ['3 o 4', 'es', INVALID],
    ['1,2,3', 'en', INVALID],
    ['10²', 'en', INVALID],
    ['1/0', 'en', INVALID],
    ['1e999', 'en', INVALID],
    ['1e-999', 'en', INVALID],
    ['12345678901234567890', 'en', INVALID],
    [[1, 2], 'en', INVALID],
    [true, 'en', INVALID],
  ])('%j in %s is %j', (given, language, expected) => {
    expect(reading({ type: 'number' }, given, language)).toEqual(expected);
  });

  test.each([
    ['¿Qué edad tienes?', '30 años', 30],
    ['Weight in pounds?', '150 pounds', 150],
    ['Weight in pounds?', '70 kg', INVALID],
    ['How many minutes are in 2 hours?', '120 minutes', 120],
    ['How many minutes are in 2 hours?', '120 hours', INVALID],
    ['How many million people?', '3 million', INVALID],
    ['Find x', '3x', INVALID],
    ['Qual a porcentagem?', '50%', 50],
    ['Discount (%)', '50 %', 50],
    ['What is the probability?', '50%', INVALID],
    ['What is 20% of 50?', '10%', INVALID],
    ['Área de un círculo de radio 3 cm, con π = 3,14', '9π', 9 * Math.PI],
    ['Área de un círculo de radio 3 cm', '9 pi cm^2', 9 * Math.PI],
    ['Área de un círculo de radio 3 cm', '28,26 cm²', 28.26],
    ['Área de un círculo de radio 3 cm', '28,26 m²', INVALID],
    ['Área, en cm²', '28,26cm2', 28.26],
    ['Área, en m², de un lado de 30 cm', '900 cm²', INVALID],
    ['¿Cuál es el área?', '28,26 cm²', 28.26],
    ['The angle θ', '3θ', INVALID],
    ['The angle', '3π/4', (3 * Math.PI) / 4],
    ['The diagonal', '-2√3', -2 * Math.sqrt(3)],
    ['The next term', '3m', INVALID],
  ])('for "%s", %j is %j', (question, given, expected) => {
    expect(reading({ type: 'number', question }, given)).toEqual(expected);
  });

  test('must be within its bounds, which count', () => {
    const read = (given) => reading({ type: 'number', min: 1, max: 5 }, given);
    const outside = { code: 'answer_out_of_range' };
    expect(['1', 5, '0,9', 6].map(read)).toEqual([1, 5, outside, outside]);
  });

  test.each([
    ['pt', 'pt-BR'],
    ['en', 'en-US'],
    ['es', 'es-ES'],
    ['es', 'es-MX'],
  ])('in a form in %s, written as in %s, is read rightly or asked again', (language, locale) => {
    const format = new Intl.NumberFormat(locale);
    const decimals = fc.tuple(fc.integer(), fc.constantFrom(1, 10, 100, 1000));
    const property = fc.property(decimals, ([digits, scale]) => {
      const read = reading({ type: 'number' }, format.format(digits / scale), language);
      expect([digits / scale, AMBIGUOUS]).toContainEqual(read);
    });
    fc.assert(property, { seed: 10, numRuns: 500 });
  });
});

test.each([
  ['2025-03-31', null, '2025-03-31'],
  ['2025-03-31T10:00:00Z', null, '2025-03-31'],
  ['03/04/2025', 'pt', '2025-04-03'],
  ['3-4-2025', 'es', '2025-04-03'],
  ['03/04/2025', 'en', AMBIGUOUS],
  ['03/04/2025', null, AMBIGUOUS],
  ['04/04/2025', null, '2025-04-04'],
  ['12/31/2025', 'en', '2025-12-31'],
  ['1º de março de 2024', 'pt', '2024-03-01'],
  ['el 15 de Sept. del 1810', 'es', '1810-09-15'],
  ['July 4th, 1776', 'en', '1776-07-04'],
  ['29/02/2024', 'es', '2024-02-29'],
  ['29/02/2025', 'es', INVALID],
  ['03/04/25', 'es', INVALID],
  ['mañana', 'es', INVALID],
])('the date %j in %s is %j', (given, language, expected) => {
  expect(reading({ type: 'date' }, given, language)).toEqual(expected);
});

test.each([
  [['sí', 'SI', '¡Sí, claro!', 'Sim.', 'com certeza', 'yes', 'Y', 'V', true, 1], true],
  [['no', 'Não', 'nao', 'No, gracias', 'nope', 'F', false, 0], false],
  [['no sé', 'não sei', 'sí y no', 'sí, no', 'maybe', 'yes?', '...'], INVALID],
])('each of %j is %j', (answers, expected) => {
  const read = answers.map((given) => reading({ type: 'yes_no' }, given));
  expect(read).toEqual(answers.map(() => expected));
});

const COLOURS = ['Rojo', 'Verde', 'Azul marino', 'Café', 'Blanco y negro'];

test.each([
  [COLOURS, 'b', 'Verde'],
  [COLOURS, '(B)', 'Verde'],
  [COLOURS, 'la opción b', 'Verde'],
  [COLOURS, 'letra C.', 'Azul marino'],
  [COLOURS, 'b) verde', 'Verde'],
  [COLOURS, '2', 'Verde'],
  [COLOURS, '  CAFE ', 'Café'],
  [COLOURS, 'b) rojo', INVALID],
  [COLOURS, 'a o b', INVALID],
  [COLOURS, 'azul', INVALID],
  [COLOURS, 'f', INVALID],
  [COLOURS, '0', INVALID],
  [['3', '1', '2,5'], '1', '1'],
  [['3', '1', '2,5'], 2.5, '2,5'],
  [['3', '1', '2,5'], '2', INVALID],
  [['2³', '23'], '2^3', '2³'],
  [['O', 'A', 'B'], 'a', 'A'],
  [['O', 'A', 'B'], 'c', INVALID],
  [['AA', 'Aa', 'aa'], 'Aa', 'Aa'],
  [['AA', 'Aa', 'aa'], 'aA', INVALID],
  [['Python', 'C', 'Java'], 'C', 'C'],
  [['Python', 'C', 'Java'], 'c', AMBIGUOUS],
])('of %j, %j is %j', (options, given, expected) => {
  expect(reading({ type: 'single_choice', options }, given, 'es')).toEqual(expected);
});

test.each([
  ['c, a', 'es', ['Rojo', 'Azul marino']],
  ['a y b', 'es', ['Rojo', 'Verde']],
  ['a e b', 'pt', ['Rojo', 'Verde']],
  ['a e b', 'en', AMBIGUOUS],
  ['a, b, and e', 'en', ['Rojo', 'Verde', 'Blanco y negro']],
  ['a b e', 'en', ['Rojo', 'Verde', 'Blanco y negro']],
  ['1;2', 'en', ['Rojo', 'Verde']],
  ['blanco y negro y rojo', 'es', ['Rojo', 'Blanco y negro']],
  [['Verde', 'b', 'a'], 'es', ['Rojo', 'Verde']],
  ['["Verde","Café"]', 'es', ['Verde', 'Café']],
  ['rojo, violeta', 'es', INVALID],
  [',', 'es', INVALID],
])('the choices %j in %s are %j', (given, language, expected) => {
  expect(reading({ type: 'multiple_choice', options: COLOURS }, given, language)).toEqual(expected);
});

test('options sent exactly as they are shown are always read as themselves', () => {
  const unit = fc.constantFrom(...'abCe12 ,;.)y&\n', ' y ', ' and ');
  const option = fc.string({ unit, minLength: 1, maxLength: 6 }).map((text) => text.trim());
  const lists = fc.uniqueArray(option.filter(Boolean), { minLength: 2, maxLength: 6 });
  const property = fc.property(lists, (options) => {
    for (const each of options) {
      expect(reading({ type: 'single_choice', options }, each)).toBe(each);
      expect(reading({ type: 'multiple_choice', options }, [each])).toEqual([each]);
    }
    expect(reading({ type: 'multiple_choice', options }, options)).toEqual(options);
  });
  fc.assert(property, { seed: 10, numRuns: 300 });
});

test('text is kept as it was typed, up to a limit', () => {
  expect(reading({ type: 'text' }, ' =1+1\n¿qué? ')).toBe('=1+1\n¿qué?');
  expect(reading({ type: 'text' }, 'x'.repeat(10_001))).toEqual({ code: 'answer_too_long' });
});
