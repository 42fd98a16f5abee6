import { defineWords } from '../../words/word.js';

export const w = defineWords({
  classify: {
    en: 'classify|identify|label',
    pt: 'classifi{que,ca,car}',
    es: 'clasifi{ca,que,car}',
  },
  anExpression: { en: 'expression', pt: 'expressão', es: 'expresión' },
  anEquation: { en: 'equation', pt: 'equação', es: 'ecuación' },
  conditional: {
    en: 'conditional equation|conditional',
    pt: 'equação condicional',
    es: 'ecuación condicional',
  },
  identity: { en: 'identity', pt: 'identidade', es: 'identidad' },
  contradiction: { en: 'contradiction', pt: 'contradição', es: 'contradicción' },
  parabola: { en: 'parabola', pt: 'parábola', es: 'parábola' },
  opens: { en: 'opens|open', pt: 'tem {,a }concavidade{, voltada}|abre', es: '{,se }abre' },
  upwards: { en: 'up|upward{,s}', pt: 'para cima', es: 'hacia arriba' },
  downwards: { en: 'down|downward{,s}', pt: 'para baixo', es: 'hacia abajo' },
  divisibilityTests: {
    en: 'divisibility {tests,rules}',
    pt: 'critérios de divisibilidade',
    es: 'criterios de divisibilidad',
  },
  compare: {
    en: 'compare|order|fill in|complete',
    pt: 'compar{e,a}|complet{e,a}|preench{a,e}',
    es: 'compar{a,e}|complet{a,e}',
  },
  pairs: {
    en: [
      '{,the ,each ,each of the }{,following }pair{,s}{, of numbers}|the {numbers,fractions,blank,blanks}',
      'for each of the following pairs of numbers',
    ],
    pt: 'os {números,pares}|as frações|{a lacuna,as lacunas}',
    es: 'los {números,pares}|las fracciones',
  },
  withSigns: { en: 'using|with', pt: 'com|usando|utilizando', es: 'con|usando|utilizando' },
  signs: { en: 'symbols|signs', pt: 'sinais|símbolos', es: 'signos|símbolos' },
  lessSign: { en: '<', pt: '<', es: '<' },
  greaterSign: { en: '>', pt: '>', es: '>' },
  equalSign: { en: '=', pt: '=', es: '=' },
  otherPolynomial: {
    en: 'polynomial|other polynomial',
    pt: 'polinômio|outro polinômio',
    es: 'polinomio|otro polinomio',
  },
});
