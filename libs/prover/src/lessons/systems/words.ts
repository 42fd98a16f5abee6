import { defineRules } from '../rules.js';

export const SYSTEMS = defineRules('solutions', {
  takeEquation: { en: 'Take the equation', pt: 'Tome a equação', es: 'Toma la ecuación' },
  solveFor: { en: 'Solve {0} for {1}', pt: 'Isole {1} em {0}', es: 'Despeja {1} en {0}' },
  substitute: {
    en: 'Substitute {0} into {1}',
    pt: 'Substitua {0} em {1}',
    es: 'Sustituye {0} en {1}',
  },
  backSubstitute: {
    en: 'Substitute {0} back into {1}',
    pt: 'Volte a {1} e substitua {0}',
    es: 'Vuelve a {1} y sustituye {0}',
  },
  scaleEquation: {
    en: 'Multiply {0} by {1}',
    pt: 'Multiplique {0} por {1}',
    es: 'Multiplica {0} por {1}',
  },
  addEquations: {
    en: 'Add the equations, which eliminates {0}',
    pt: 'Some as equações, o que elimina {0}',
    es: 'Suma las ecuaciones, lo que elimina {0}',
  },
  equateExpressions: {
    en: 'Equate the two expressions for {0}',
    pt: 'Iguale as duas expressões de {0}',
    es: 'Iguala las dos expresiones de {0}',
  },
  cramersRule: { en: "By Cramer's rule", pt: 'Pela regra de Cramer', es: 'Por la regla de Cramer' },
  solution: { en: 'So', pt: 'Logo', es: 'Por tanto' },
});

export const ROWS = defineRules('sameSolutions', {
  standardForm: {
    en: 'Write each equation with its unknowns on the left',
    pt: 'Escreva cada equação com as incógnitas no primeiro membro',
    es: 'Escribe cada ecuación con las incógnitas en el primer miembro',
  },
  swapEquations: {
    en: 'Swap equations {0} and {1}',
    pt: 'Troque as equações {0} e {1}',
    es: 'Intercambia las ecuaciones {0} y {1}',
  },
  eliminateBelow: {
    en: 'Eliminate {0}, replacing {1} with {2}',
    pt: 'Elimine {0}, trocando {1} por {2}',
    es: 'Elimina {0}, cambiando {1} por {2}',
  },
});

export const DETERMINANTS = defineRules('value', {
  determinant: {
    en: 'Find the determinant of the coefficients',
    pt: 'Calcule o determinante dos coeficientes',
    es: 'Calcula el determinante de los coeficientes',
  },
  replaceColumn: {
    en: 'Put the constants in the column of {0}',
    pt: 'Ponha os termos independentes na coluna de {0}',
    es: 'Pon los términos independientes en la columna de {0}',
  },
});
