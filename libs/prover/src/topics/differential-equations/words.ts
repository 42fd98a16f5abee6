import { defineWords } from '../../words/word.js';

export const w = defineWords({
  generalSolution: { en: 'general solution', pt: 'solução geral', es: 'solución general' },
  differentialEquation: {
    en: [
      '{,linear ,separable ,homogeneous }differential equation{,s}|ode',
      '{first order,first-order,second order,second-order} {,linear }{,differential }equation{,s}|{separable,homogeneous} equation{,s}',
    ],
    pt: 'equação diferencial{, linear, separável, homogênea}|edo|equações diferenciais',
    es: 'ecuación diferencial{, lineal, separable, homogénea}|edo|ecuaciones diferenciales',
  },
  eulerEquation: {
    en: '{,cauchy-}euler equation',
    pt: 'equação de {,cauchy-}euler',
    es: 'ecuación de {,cauchy-}euler',
  },
  initialValueProblem: {
    en: 'initial{-, }value problem|initial{-, }value problems|ivp',
    pt: 'problema de valor inicial|pvi',
    es: 'problema de valor{es iniciales, inicial}',
  },
  fundamentalSet: {
    en: 'fundamental set of solutions',
    pt: 'conjunto fundamental de soluções',
    es: 'conjunto fundamental de soluciones',
  },
  solve: { en: 'solve', pt: 'resolv{a,e,er}', es: 'resuelv{e,a}|resolver' },
  on: { en: 'on|for', pt: 'em|para', es: 'en|para' },
  particularSolution: {
    en: 'particular solution',
    pt: 'solução particular',
    es: 'solución particular',
  },
  laplaceTransform: {
    en: 'laplace transform',
    pt: 'transformada de laplace',
    es: 'transformada de laplace',
  },
  inverseTransform: {
    en: 'inverse laplace transform',
    pt: 'transformada inversa de laplace|transformada de laplace inversa',
    es: 'transformada inversa de laplace|transformada de laplace inversa',
  },
  someFunction: { en: 'function', pt: 'função', es: 'función' },
  wronskian: { en: 'wronskian', pt: 'wronskiano', es: 'wronskiano' },
  verifyThat: {
    en: '{verify,show,check} that',
    pt: '{verifique,mostre} que',
    es: '{comprueba,compruebe,verifica,verifique,demuestra} que',
  },
});
