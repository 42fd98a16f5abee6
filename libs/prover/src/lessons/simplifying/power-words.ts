import { defineRules } from '../rules.js';

export const POWERS = defineRules('value', {
  evaluatePower: { en: 'Work out the power', pt: 'Calcule a potência', es: 'Calcula la potencia' },
  multiplyPowers: {
    en: 'Multiply powers of the same base',
    pt: 'Multiplique as potências de mesma base',
    es: 'Multiplica las potencias de igual base',
  },
  dividePowers: {
    en: 'Divide powers of the same base',
    pt: 'Divida as potências de mesma base',
    es: 'Divide las potencias de igual base',
  },
  addExponents: { en: 'Add the exponents', pt: 'Some os expoentes', es: 'Suma los exponentes' },
  subtractExponents: {
    en: 'Subtract the exponents',
    pt: 'Subtraia os expoentes',
    es: 'Resta los exponentes',
  },
  powerOfPower: {
    en: 'For a power of a power, multiply the exponents',
    pt: 'Na potência de potência, multiplique os expoentes',
    es: 'En la potencia de una potencia, multiplica los exponentes',
  },
  powerOfProduct: {
    en: 'Raise each factor to the power',
    pt: 'Eleve cada fator ao expoente',
    es: 'Eleva cada factor al exponente',
  },
  powerOfQuotient: {
    en: 'Raise top and bottom to the power',
    pt: 'Eleve o numerador e o denominador ao expoente',
    es: 'Eleva el numerador y el denominador al exponente',
  },
  zeroExponent: {
    en: 'A power with exponent 0 is 1',
    pt: 'Uma potência de expoente 0 vale 1',
    es: 'Una potencia de exponente 0 vale 1',
  },
  negativeExponent: {
    en: 'A negative exponent gives the reciprocal',
    pt: 'O expoente negativo dá o inverso',
    es: 'El exponente negativo da el inverso',
  },
  exponentAsRoot: {
    en: 'Write the fractional exponent as a root',
    pt: 'Escreva o expoente fracionário como raiz',
    es: 'Escribe el exponente fraccionario como raíz',
  },
  powerOfI: { en: 'Use i² = -1', pt: 'Use i² = -1', es: 'Usa i² = -1' },
});

export const ROOTS = defineRules('value', {
  takeRoot: { en: 'Take the root', pt: 'Extraia a raiz', es: 'Extrae la raíz' },
  splitRadicand: {
    en: 'Split off the largest perfect power',
    pt: 'Separe a maior potência exata',
    es: 'Separa la mayor potencia exacta',
  },
  rootOfProduct: {
    en: 'Take the root of each factor',
    pt: 'Tome a raiz de cada fator',
    es: 'Toma la raíz de cada factor',
  },
  rootOfQuotient: {
    en: 'Take the root of top and bottom',
    pt: 'Tome a raiz do numerador e a do denominador',
    es: 'Toma la raíz del numerador y la del denominador',
  },
  multiplyRoots: {
    en: 'Multiply under one root',
    pt: 'Multiplique sob um só radical',
    es: 'Multiplica bajo un solo radical',
  },
  divideRoots: {
    en: 'Divide under one root',
    pt: 'Divida sob um só radical',
    es: 'Divide bajo un solo radical',
  },
  divideRadicands: { en: 'Divide', pt: 'Divida', es: 'Divide' },
  rootOfRoot: {
    en: 'For a root of a root, multiply the indexes',
    pt: 'Na raiz de uma raiz, multiplique os índices',
    es: 'En la raíz de una raíz, multiplica los índices',
  },
  commonIndex: {
    en: 'Bring the roots to the common index {0}',
    pt: 'Reduza os radicais ao índice comum {0}',
    es: 'Reduce los radicales al índice común {0}',
  },
  powerOfRoot: {
    en: 'The power undoes the root',
    pt: 'A potência desfaz a raiz',
    es: 'La potencia deshace la raíz',
  },
  rationalise: {
    en: 'Rationalise, multiplying top and bottom by {0}',
    pt: 'Racionalize, multiplicando o numerador e o denominador por {0}',
    es: 'Racionaliza, multiplicando el numerador y el denominador por {0}',
  },
  workOutDenominator: {
    en: 'Work out the denominator',
    pt: 'Calcule o denominador',
    es: 'Calcula el denominador',
  },
});
