import { defineWords } from '../../words/word.js';

export const w = defineWords({
  triangularNumber: { en: 'triangular number', pt: 'número triangular', es: 'número triangular' },
});
