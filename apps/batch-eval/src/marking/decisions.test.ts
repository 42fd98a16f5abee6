import { readDataset, readDecisions, readResponses } from '@quaestio/extract';
import { placeDecisions } from './decisions.js';

const file = (text) => ({ name: 'file.csv', bytes: Buffer.from(text) });

async function decided(rows) {
  const { items } = await readDataset(file('Version,1,2\nA,B,C\nB,D,A'), { allowBareKey: true });
  const { sheets } = await readResponses(file('Name,Version,1,2\nJosé,A,A,C\nRui,B,A,A'), items);
  const written = await readDecisions(file(`Question,Answer,Student,Decision,Points\n${rows}`));
  return [...placeDecisions(written, items, sheets).values()].map(({ size }) => size);
}

test.each([
  ['1 (B),A,,right,', [0, 1]],
  ['1,,jose,,0.5', [1, 0]],
])('the decision %j reaches %j', async (row, counts) => {
  expect(await decided(row)).toEqual(counts);
});

test.each([
  ['1,A,,right,', 'another question in each version'],
  ['1 (A),A,,wrong,1', 'against its decision'],
  ['1 (A),A,,right,0', 'against its decision'],
])('refuses %j', async (row, cause) => {
  await expect(decided(row)).rejects.toThrow(cause);
});
