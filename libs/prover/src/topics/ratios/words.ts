import { defineWords } from '../../words/word.js';

export const w = defineWords({
  ratio: { en: 'ratio', pt: 'razão', es: 'razón' },
});
