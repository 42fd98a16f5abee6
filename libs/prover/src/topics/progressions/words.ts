import { defineWords } from '../../words/word.js';

export const w = defineWords({
  arithmeticProgression: {
    en: 'arithmetic {sequence,progression,series}',
    pt: '{progressão,sequência} aritmética|pa|p.a{,.}',
    es: '{progresión,sucesión,secuencia} aritmética',
  },
  geometricProgression: {
    en: 'geometric {sequence,progression,series}',
    pt: '{progressão,sequência,série} geométrica|pg|p.g{,.}',
    es: '{progresión,sucesión,secuencia,serie} geométrica',
  },
  starts: { en: '{starts,begins}{, with}', pt: 'começa com', es: 'empieza {con,por}' },
  infinite: { en: 'infinite', pt: 'infinit{a,os}', es: 'infinit{a,os}' },
  next: { en: 'next', pt: 'próximo', es: 'siguiente' },
  commonDifference: { en: 'common difference', pt: 'diferença comum', es: 'diferencia{, común}' },
  commonRatio: { en: 'common ratio|ratio', pt: '', es: 'razón{, común}' },
  step: { en: '', pt: 'razão', es: '' },
});
