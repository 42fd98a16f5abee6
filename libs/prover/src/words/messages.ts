import type { Worded } from './word.js';

/** What every explanation may say. */
export const MESSAGES = {
  given: { en: 'Given: {0}', pt: 'Dado: {0}', es: 'Dato: {0}' },
  asked: { en: 'Asked: {0}', pt: 'Pede-se: {0}', es: 'Se pide: {0}' },
  method: { en: 'Method: {0}', pt: 'Método: {0}', es: 'Método: {0}' },
  answer: { en: 'Answer: {0}', pt: 'Resposta: {0}', es: 'Respuesta: {0}' },
  noSolution: { en: 'no solution', pt: 'sem solução', es: 'sin solución' },
  infinitelyMany: {
    en: 'infinitely many solutions',
    pt: 'infinitas soluções',
    es: 'infinitas soluciones',
  },
  allReals: {
    en: 'all real numbers',
    pt: 'todos os números reais',
    es: 'todos los números reales',
  },
  true: { en: 'True', pt: 'Verdadeiro', es: 'Verdadero' },
  false: { en: 'False', pt: 'Falso', es: 'Falso' },
  or: { en: 'or', pt: 'ou', es: 'o' },
  not: { en: 'not ({0})', pt: 'não ({0})', es: 'no ({0})' },
} satisfies Record<string, Worded>;
