import { defineWords } from '../../words/word.js';

export const w = defineWords({
  union: { en: 'union', pt: 'união|reunião', es: 'unión' },
  intersection: { en: 'intersection', pt: 'interseção|intersecção', es: 'intersección' },
  sets: {
    en: 'set{,s}|interval{,s}',
    pt: 'conjunto{,s}|intervalo{,s}',
    es: 'conjunto{,s}|intervalo{,s}',
  },
  elements: { en: 'elements|members', pt: 'elementos', es: 'elementos' },
  subsets: { en: 'subsets', pt: 'subconjuntos', es: 'subconjuntos' },
  inequalityForm: {
    en: 'inequality{, notation, form}',
    pt: 'desigualdade{,s}',
    es: 'desigualdad{,es}',
  },
  realNumbers: { en: 'real numbers', pt: 'números reais', es: 'números reales' },
});
