import { defineWords } from '../../words/word.js';

export const w = defineWords({
  quotient: { en: 'quotient', pt: 'quociente', es: 'cociente' },
  rootTheorem: {
    en: '{rational zero,rational root,rational zeros,factor} theorem',
    pt: 'teorema das raízes racionais|teorema do fator',
    es: 'teorema {del cero racional,de los ceros racionales,de la raíz racional,del factor}',
  },
  zeros: {
    en: 'zeros|roots|solutions',
    pt: 'zeros|raízes|soluções',
    es: 'ceros|raíces|soluciones',
  },
  real: { en: 'real', pt: 'reais', es: 'reales' },
  complex: { en: 'complex', pt: 'complex{o,a}s', es: 'complej{o,a}s' },
  realOrNot: { en: 'real and non{,-}real', pt: 'reais e não reais', es: 'reales y no reales' },
  polynomial: {
    en: 'polynomial{, function}',
    pt: 'polinômio|função polinomial',
    es: 'polinomio|función polinómica',
  },
  oneFactor: { en: 'one factor', pt: 'um fator', es: 'un factor' },
  forPolynomial: { en: 'for', pt: 'para', es: 'para' },
  withComplexNumber: {
    en: 'involving a complex number',
    pt: '',
    es: 'que implica un número complejo',
  },
  hasAsFactor: {
    en: 'has {the factor,a factor of}',
    pt: '{tenha,tem} {como,o} fator',
    es: '{tenga,tiene} {como,por,el} factor',
  },
  whenDividedBy: {
    en: '{,when }divided by',
    pt: '{,quando }dividido por',
    es: 'dividido {por,entre}|al dividir{,lo,se} {por,entre}',
  },
  leavesRemainder: {
    en: '{leaves,has,gives} {,a }remainder{, of}',
    pt: '{deixe,deixa,tenha,tem,dê} resto',
    es: '{tenga,tiene,dé,da,deje} {,como ,de ,por }resto',
  },
  remainderTheorem: {
    en: 'remainder theorem',
    pt: 'teorema do resto',
    es: 'teorema del {resto,residuo}',
  },
  isExact: { en: 'is exact', pt: '{seja,é} exata', es: '{sea,es} exacta' },
  stating: {
    en: 'stating|giving|and {state,give}',
    pt: 'indicando|e indique',
    es: 'indicando|e indi{ca,que}',
  },
  hasAsRoot: {
    en: 'has {a,the} {root,zero}{, at}',
    pt: '{tenha,tem,admita} {como raiz,a raiz}',
    es: '{tenga,tiene} {como,por,la} raíz{, a}',
  },
  divisibleBy: { en: 'divisible by', pt: 'divisível por', es: 'divisible {por,entre}|múltiplo de' },
  onDividing: { en: 'on dividing', pt: 'ao dividir', es: 'al dividir' },
  remainderIs: {
    en: 'the remainder is',
    pt: 'o resto {seja,é}',
    es: 'el resto {sea,es}|{dé,se obtenga} {,de ,como }resto',
  },
});
