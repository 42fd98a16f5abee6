import fc from 'fast-check';
import { LineSplitter } from './line-splitter.js';

test('lines come out the same wherever the chunks break', () => {
  const line = fc.string({ unit: 'grapheme' });
  const splitsAlike = (lines, size) => {
    const bytes = Buffer.from(lines.map((text) => `${text}\n`).join(''));
    const splitter = new LineSplitter(1000);
    const found = [];
    for (let at = 0; at < bytes.length; at += size) {
      found.push(...splitter.push(bytes.subarray(at, at + size)));
    }
    expect(found).toEqual(lines.map((text) => ({ text })));
  };
  fc.assert(fc.property(fc.array(line), fc.integer({ min: 1, max: 9 }), splitsAlike), { seed: 3 });
});

test('a line at the limit is whole; one past it keeps its ends, and the next is unharmed', () => {
  const full = 'x'.repeat(1000);
  const splitter = new LineSplitter(1000);
  const chunks = [`${full}\n<`, full, full, '>\nnext\n'];
  expect(chunks.flatMap((chunk) => [...splitter.push(Buffer.from(chunk))])).toEqual([
    { text: full },
    { head: expect.stringMatching(/^<x{255}$/), tail: expect.stringMatching(/^x{255}>$/) },
    { text: 'next' },
  ]);
});
