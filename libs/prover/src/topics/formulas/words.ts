import { defineWords } from '../../words/word.js';

export const w = defineWords({
  make: { en: 'make', pt: '', es: '' },
  rearrange: { en: 'rearrange|transpose', pt: '', es: '' },
  theSubject: { en: 'the subject', pt: '', es: '' },
});
