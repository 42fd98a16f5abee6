import fc from 'fast-check';
import { PASSAGE_CHARS, splitPassages } from './split-passages.js';

test('headings start passages, but not inside code', () => {
  const text = '# Book\n\n## One ##\r\nFirst.\n```sh\n# comment\n```\n\nTwo\n---\nSecond.';
  expect(splitPassages([{ text }])).toEqual([
    { heading: 'One', page: null, text: '# Book\n\n## One ##\nFirst.\n```sh\n# comment\n```' },
    { heading: 'Two', page: null, text: 'Two\n---\nSecond.' },
  ]);
});

test('with no Markdown, a short line over a paragraph is a heading', () => {
  const text =
    '1.1 Cells\nThey divide.\n\nNot a heading.\n\nWrapped at\nan odd place.\n\nTissues\n\nThey bind.';
  expect(splitPassages([{ text }]).map(({ heading }) => heading)).toEqual(['1.1 Cells', 'Tissues']);
});

test('colour codes and NULs are no part of a word', () => {
  expect(splitPassages([{ text: '\x1b[1;32mcell\x1b[0m\0 wall' }])[0].text).toBe('cell wall');
});

test('passages are bounded, and lose only white space', () => {
  const piece = fc.constantFrom('word ', 'End. ', '\n', '\n\n', '# Head\n', '😀', 'x', '```\n');
  const run = fc
    .tuple(piece, fc.integer({ min: 1, max: 1500 }))
    .map(([each, times]) => each.repeat(times));
  const solid = (text) => text.replace(/\s/g, '');
  fc.assert(
    fc.property(fc.array(run), (runs) => {
      const texts = splitPassages([{ text: runs.join('') }]).map(({ text }) => text);
      expect(solid(texts.join(''))).toBe(solid(runs.join('')));
      expect(texts.filter((text) => text.length > PASSAGE_CHARS || /\p{Cs}/u.test(text))).toEqual(
        [],
      );
    }),
    { seed: 1 },
  );
});
