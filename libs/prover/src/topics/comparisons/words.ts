import { defineWords } from '../../words/word.js';

export const w = defineWords({
  inclusive: { en: 'inclusive', pt: 'inclusive', es: 'inclusive|ambos {incluidos,inclusive}' },
  unequalTo: {
    en: 'different {from,to,than}|unequal to',
    pt: 'diferente{,s} de|distinto de',
    es: '{diferente,distinto}{,s} {de,a}',
  },
  greaterThan: {
    en: '{greater,bigger,larger,more,higher} than|above',
    pt: '{maior,maiores} {,do }que|{superior,superiores} a',
    es: '{mayor,mayores} {que,a,de}|más grande que',
  },
  lessThan: {
    en: '{less,smaller,lower} than|below|under',
    pt: '{menor,menores} {,do }que|{inferior,inferiores} a',
    es: '{menor,menores} {que,a,de}|más pequeño que',
  },
  real: { en: 'real', pt: 'real|reais', es: 'real|reales' },
  rational: { en: 'rational', pt: 'racional|racionais', es: 'racional|racionales' },
  irrational: { en: 'irrational', pt: 'irracional|irracionais', es: 'irracional|irracionales' },
  positive: { en: 'positive', pt: 'positiv{o,a,os,as}', es: 'positiv{o,a,os,as}' },
  negative: { en: 'negative', pt: 'negativ{o,a,os,as}', es: 'negativ{o,a,os,as}' },
  nonNegative: {
    en: 'nonnegative|non-negative',
    pt: 'não{ ,-}negativ{o,a,os,as}',
    es: 'no negativ{o,a,os,as}',
  },
  nonZero: { en: 'nonzero|non-zero', pt: 'não{ ,-}nul{o,a,os,as}', es: 'no nul{o,a,os,as}' },
  proportionalTo: {
    en: '{can ,}form{,s} a proportion with',
    pt: 'forma uma proporção com',
    es: 'forma una proporción con',
  },
  cannotBeProportionalTo: {
    en: 'cannot form a proportion with',
    pt: 'não forma uma proporção com',
    es: 'no forma una proporción con',
  },
  areEqual: {
    en: 'equal|equivalent|the same|the same value',
    pt: 'iguais|equivalentes',
    es: 'iguales|equivalentes',
  },
  areUnequal: {
    en: 'unequal|nonequal|non-equal|different|different values',
    pt: 'diferentes|distintos',
    es: 'diferentes|distintos',
  },
});
