import { defineWords } from '../../words/word.js';

export const w = defineWords({
  decomposition: {
    en: 'partial fraction {decomposition,expansion}|{decomposition,expansion} of the partial fraction',
    pt: '{decomposição,expansão} em frações parciais',
    es: '{descomposición,expansión} {de,de la,en} {fracción parcial,fracciones parciales,fracciones simples}',
  },
  partialFractions: {
    en: 'partial fractions',
    pt: 'frações parciais',
    es: 'fracciones {parciales,simples}',
  },
  resolveInto: { en: 'resolve|split', pt: 'separe', es: 'separ{a,e}' },
  factors: { en: 'factor{,s}', pt: 'fator{,es}', es: 'factor{,es}' },
  kindOfFactor: {
    en: 'linear|quadratic|irreducible|repeat{ed,ing}|non{,-}repeat{ed,ing}|distinct',
    pt: 'linear{,es}|quadrático{,s}|irredutíve{l,is}|{,não }repetido{,s}|distintos',
    es: 'lineal{,es}|cuadrático{,s}|irreducible{,s}|{,no }repeti{d,tiv}o{,s}|distintos',
  },
  forKind: { en: 'for|with', pt: 'para|com', es: 'para|con' },
  operation: { en: 'operation', pt: 'operação', es: 'operación' },
});
