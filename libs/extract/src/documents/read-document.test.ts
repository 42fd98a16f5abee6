import { readPages } from './read-document.js';

const file = (text) => ({ name: 'notes.txt', bytes: Buffer.from(text, 'latin1') });

test('a text padded with NULs reads as a clean one', async () => {
  const { pages } = await readPages(file('Mitochondria make ATP.\0\nRibosomes make proteins.'));
  expect(pages[0].text).toBe('Mitochondria make ATP.\nRibosomes make proteins.');
});

test('a binary file is refused', async () => {
  await expect(
    readPages(file('\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03\0>\0\x01')),
  ).rejects.toThrow(/unknown format/);
});
