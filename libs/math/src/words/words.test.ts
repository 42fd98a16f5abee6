import { LANGUAGES } from '@quaestio/contracts';
import { UNIT_NAMES } from '../units/units.js';
import { countingWords, NUMBER_WORDS, phrasesIn, scaleWords, UNIT_WORDS } from './index.js';

it.each([
  ['half|halves', ['half', 'halves']],
  ['{quarter,fourth}{,s}', ['quarter', 'quarters', 'fourth', 'fourths']],
  [
    ['um|uma', 'duzent{os,as}'],
    ['um', 'uma', 'duzentos', 'duzentas'],
  ],
])('expands %j', (pattern, phrases) => {
  expect(phrasesIn(pattern)).toEqual(phrases);
});

describe.each(LANGUAGES)('%s', (language) => {
  it('gives no word two values in one table', () => {
    for (const table of [...Object.values(NUMBER_WORDS[language]), UNIT_WORDS[language]]) {
      const phrases = phrasesIn(Object.values(table));
      expect(phrases).toEqual([...new Set(phrases)]);
    }
  });

  it('names only units that are known', () => {
    expect(UNIT_NAMES).toEqual(expect.arrayContaining(Object.keys(UNIT_WORDS[language])));
  });

  it('counts from zero to twenty with no gap', () => {
    expect(countingWords(language).filter((spellings) => spellings.length > 0)).toHaveLength(21);
  });
});

it('spells the numbers of a short answer without accents or articles', () => {
  expect(countingWords('pt')[3]).toEqual(['tres']);
  expect(countingWords('es')[1]).toEqual(['uno', 'una']);
});

it("keeps each language's own scale", () => {
  expect(scaleWords('pt')).toContainEqual({ word: 'bilhao', exponent: 9 });
  expect(scaleWords('es')).toContainEqual({ word: 'billon', exponent: 12 });
  expect(scaleWords('pt').map(({ word }) => word)).not.toContain('biliao');
  expect(scaleWords('es', 6).map(({ word }) => word)).toEqual(['mil', 'millon', 'millones']);
});
