import { defineWords } from '../../words/word.js';

export const w = defineWords({
  linear: {
    en: 'linear {function,equation}',
    pt: 'função {afim,linear afim,do primeiro grau,do 1° grau}',
    es: 'función afín|ecuación lineal',
  },
  quadratic: {
    en: 'quadratic {function,polynomial}',
    pt: 'função {quadrática,do segundo grau,do 2° grau}',
    es: 'función cuadrática',
  },
  exponential: { en: 'exponential function', pt: 'função exponencial', es: 'función exponencial' },
  formulaOf: {
    en: '{formula,equation} {of,for}',
    pt: '{lei,fórmula,expressão} {de,da}|lei de formação {de,da}',
    es: '{fórmula,ecuación,expresión,expresión analítica} de',
  },
  through: {
    en: [
      '{,passing ,that passes ,which passes ,whose graph passes }through|containing',
      '{satisfying,that satisfies} the conditions',
    ],
    pt: '{que,cujo gráfico} {passa,passe} {por,pelos}|que satisfaz as condições',
    es: '{que,cuya gráfica} {pasa,pase} por|que {satisfaga,cumple,cumpla} las condiciones',
  },
  points: { en: '{,two ,three }points', pt: '{,dois ,três }pontos', es: '{,dos ,tres }puntos' },
  build: {
    en: 'create|construct|form|build',
    pt: 'construa|forme',
    es: 'constru{ye,ya}|form{a,e}',
  },
  leastPolynomial: {
    en: 'polynomial {,function }of {least,lowest,smallest} {,possible }degree',
    pt: 'polinômio de menor grau{, possível}',
    es: '{polinomio,función polinómica} {de,del} menor grado{, posible}',
  },
  withZeros: {
    en: '{with,having,that has} {,the }{zeros,roots}',
    pt: '{com,de} {raízes,zeros}|cujas raízes {são,sejam}',
    es: 'con {raíces,ceros}|cuyas raíces {son,sean}|que tenga {como,por} raíces',
  },
  leadingCoefficient: {
    en: 'leading coefficient{, of}',
    pt: 'coeficiente {dominante,líder}',
    es: 'coeficiente principal',
  },
  setOfFacts: {
    en: 'set of information',
    pt: 'conjunto de informações',
    es: 'conjunto de información',
  },
});
