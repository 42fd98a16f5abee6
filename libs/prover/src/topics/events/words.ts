import { defineWords } from '../../words/word.js';

export const w = defineWords({
  events: { en: 'events', pt: 'eventos|acontecimentos', es: 'sucesos|eventos' },
  two: { en: 'two', pt: 'dois', es: 'dos' },
  independent: { en: 'independent', pt: 'independentes', es: 'independientes' },
  exclusive: {
    en: 'mutually exclusive|disjoint',
    pt: 'mutuamente {exclusivos,excludentes}|disjuntos|incompatíveis',
    es: 'incompatibles|mutuamente excluyentes|disjuntos',
  },
  ofOneSpace: {
    en: '{in,of} {a,the same} sample space',
    pt: 'de um {,mesmo }espaço amostral',
    es: 'de un {,mismo }{espacio muestral,experimento aleatorio}',
  },
  letThem: { en: 'let', pt: 'sejam', es: 'sean' },
});
