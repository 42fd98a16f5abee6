import { type Load, withServer } from './rig.js';

/** A textbook. Ten times this is near the limit. */
const BOOK_CHARS = 3_000_000;
const VOCABULARY = 60_000;
const SYLLABLES = 'ba ce di fo gu la me ni po ru sa te vi zo cha lhe'.split(' ');

const wordAt = (rank: number) =>
  (rank + 16).toString(16).replace(/./g, (digit) => SYLLABLES[parseInt(digit, 16)] ?? '');

/** As in prose, a few words are common and most are rare. */
function bookOf(chars: number): string {
  const paragraphs: string[] = [];
  for (let size = 0, drawn = 0; size < chars; size += paragraphs.at(-1)?.length ?? 0) {
    const words = Array.from({ length: 80 }, () =>
      wordAt(Math.floor(VOCABULARY ** ((++drawn * Math.SQRT2) % 1))),
    );
    paragraphs.push(`O ${words.join(' ')}.`);
  }
  return paragraphs.join('\n\n');
}

const requestOf = (scale: number) => ({
  document_id: 'book',
  title: 'Book',
  content: bookOf(BOOK_CHARS * scale),
});
const QUERY = { query: `${wordAt(40)} ${wordAt(900)}` };

/** Adds a book, searches it, and removes it. */
export const largeMaterial: Load = (scale) =>
  withServer(({ call, pinged }) => {
    const request = requestOf(scale);
    return pinged(async () => {
      await call('add_study_material', request);
      await call('search_study_material', QUERY);
      await call('remove_study_material', { document_id: request.document_id });
    });
  });

/** The first search of a new server, which checks the store and loads its index. */
export const firstSearch: Load = (scale) =>
  withServer(async ({ call, pinged, restart }) => {
    await call('add_study_material', requestOf(scale));
    const restarted = await restart();
    return pinged(() => restarted('search_study_material', QUERY));
  });
