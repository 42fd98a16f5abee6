import type { Language } from '@quaestio/contracts';

const EN = {
  title: 'Algebra, week 6',
  description:
    'A sample quiz. The answer to question 5 is keyed wrongly, for you to find and correct.',
  solve: 'Solve',
  simplify: 'Simplify',
  factor: 'Factor',
  evaluate: 'Calculate',
  percentage: 'What is 15% of 240?',
  isPrime: 'Is 91 a prime number?',
  why: 'Why does $x^2 = -4$ have no real solution?',
  reasons: [
    'A square is never negative',
    'Because it is negative',
    'x² is always positive or zero',
  ],
};

export const DEMO_WORDS: Record<Language, typeof EN> = {
  en: EN,
  pt: {
    title: 'Álgebra, semana 6',
    description: 'Um exemplo. O gabarito da questão 5 está errado, para você encontrar e corrigir.',
    solve: 'Resolva',
    simplify: 'Simplifique',
    factor: 'Fatore',
    evaluate: 'Calcule',
    percentage: 'Quanto é 15% de 240?',
    isPrime: '91 é um número primo?',
    why: 'Por que $x^2 = -4$ não tem solução real?',
    reasons: ['Um quadrado nunca é negativo', 'Porque é negativo', 'x² é sempre positivo ou zero'],
  },
  es: {
    title: 'Álgebra, semana 6',
    description:
      'Un ejemplo. La solución de la pregunta 5 está mal, para que la encuentres y la corrijas.',
    solve: 'Resuelve',
    simplify: 'Simplifica',
    factor: 'Factoriza',
    evaluate: 'Calcula',
    percentage: '¿Cuánto es el 15% de 240?',
    isPrime: '¿Es 91 un número primo?',
    why: '¿Por qué $x^2 = -4$ no tiene solución real?',
    reasons: [
      'Un cuadrado nunca es negativo',
      'Porque es negativo',
      'x² siempre es positivo o cero',
    ],
  },
};
