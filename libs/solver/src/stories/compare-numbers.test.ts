import { compareNumbers } from './compare-numbers.js';
import { readStory } from './story.js';

const compare = async (question, setup) =>
  compareNumbers(await readStory({ question }), setup, 'en');

test.each([
  ['Ann is twice as old as Bob, and their ages add up to 36.', 'a + b = 36; a = 2b; find b'],
  ['Ann has twenty-five pens and buys two hundred and four more.', '25 + 204'],
  ['The town had two hundred thousand five hundred people, and three left.', '200500 - 3'],
  ['She bought three and four of them.', '3 + 4'],
  ['He eats two thirds of the 12 cakes.', '12 * 2/3'],
  ['He eats three-quarters of the 12 cakes.', '12 * 0.75'],
  ['He eats $\\frac{1}{4}$ of the 12 cakes and ½ of the 8 pies.', '12/4 + 0.5 * 8'],
  ['She walks two and a half miles, then 1 1/4 miles.', '2.5 + 5/4'],
  ['He buys two dozen eggs and sells half of them.', '2 * 12 / 2'],
  ['A coat of $1,200 is sold at 15% off.', '1200 * 0.85'],
  ['A coat of $1,200 is sold at 15 percent off.', '1200 * (1 - 15/100)'],
  ['A pen costs 50 cents, and he buys 3 of them.', '0.5 * 3'],
  ['On the third day she paints one wall of 12 m² and another of 8 m².', '12 + 8'],
  ['The train leaves at 10:30 and takes 2 hours.', '10.5 + 2'],
  ['A square has an area of 49. How long is its side?', 'x_1 * x_1 = 49; x_1 > 0; find x_1'],
  ['Uma loja vendeu 1.500 camisas a R$ 2,50 cada uma.', '1500 * 2.5'],
  ['Zé comprou três cadernos a R$ 12,50.', '3 * 12,50'],
  ['Um dos alunos tem vinte e três anos, e o pai tem o dobro.', '23 * 2'],
  ['A cidade tem 1,5 milhão de habitantes, e dez por cento são crianças.', '1500000 * 0.1'],
  ['Ana comprou meia dúzia de ovos e comeu a metade.', '12 / 2 / 2'],
  ['Ana comprou duas dúzias e meia de ovos.', '30'],
  ['Luis tiene treinta y dos canicas y regala once a su hermana.', '32 - 11'],
  ['Un coche cuesta 12.000 euros y otro cuesta el triple.', '12000 * 3'],
  ['Un coche cuesta 12,000 pesos y otro cuesta dos mil quinientos.', '12000 + 2500'],
])('%j has the numbers of %j', async (question, setup) => {
  expect(await compare(question, setup)).toEqual({ unused: [], invented: [] });
});

test.each([
  ['A baker fills 7 trays with 12 rolls each, and burns five.', '7 * 12', ['five'], []],
  ['A baker fills 7 trays with 12 rolls each.', '7 * 21 - 1', ['12'], ['21', '1']],
  ['Ann has twenty-five pens and gives 4 away.', '20 - 4', ['twenty-five'], []],
  ['Ann is twice as old as Bob, who is 9.', '3 * 9', ['twice'], ['3']],
  ['He eats two thirds of the 12 cakes.', '12 / 3', ['two thirds'], []],
  ['A coat of $80 is sold at 15% off.', '80 * 0.75', ['15%'], ['0.75']],
  ['She runs for 3 hours at 2 metres a minute.', '3 * 60 * 2', [], ['60']],
  ['She has 7 pens and buys 5 more.', 'x = 12; find x', ['7', '5'], ['12']],
  ['Uma loja vendeu 1.500 camisas a 4 reais.', '1.500 * 4', ['1.500'], ['1.500']],
  ['Luis tiene dieciséis canicas y pierde la mitad.', '16 - 8', ['mitad'], ['8']],
])('%j against %j leaves %j and invents %j', async (question, setup, unused, invented) => {
  expect(await compare(question, setup)).toEqual({ unused, invented });
});

test('a numeral that cannot be read is not passed over', async () => {
  expect(await compare('On 12.05.2020 she had 3 pens and lost 2.', '3 - 2')).toBeUndefined();
});
