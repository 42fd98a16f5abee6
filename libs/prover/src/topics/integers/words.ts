import { defineWords } from '../../words/word.js';

export const w = defineWords({
  divisors: {
    en: 'divisor{,s}|factor{,s}',
    pt: 'divisor{,es}|fator{,es}',
    es: 'divisor{,es}|factor{,es}',
  },
  multiples: { en: 'multiple{,s}', pt: 'múltiplo{,s}', es: 'múltiplo{,s}' },
  intoPrimes: {
    en: 'into prime{s, factors}|as a product of {primes,prime factors,its prime factors}',
    pt: 'em fatores primos|como produto de {primos,fatores primos}',
    es: 'en factores primos|como producto de {primos,factores primos}',
  },
  divisibleBy: {
    en: '{,evenly }divisible by',
    pt: 'divisíve{l,is} por',
    es: 'divisible{,s} {por,entre}',
  },
  divides: { en: 'divide|divides', pt: 'divide', es: 'divide|divide a' },
  modulo: { en: 'modulo', pt: 'módulo', es: 'módulo' },
  gcd: {
    en: '{greatest,highest,largest} common {divisor,factor}|gcd|gcf|hcf',
    pt: '{máximo,maior} divisor comum|mdc|m.d.c{,.}',
    es: 'máximo común divisor|mcd|m.c.d{,.}',
  },
  lcm: {
    en: '{least,lowest,smallest} common multiple|lcm',
    pt: '{mínimo,menor} múltiplo comum|mmc|m.m.c{,.}',
    es: 'mínimo común múltiplo|mcm|m.c.m{,.}',
  },
  commonDenominator: {
    en: '{,least ,lowest }common denominator|lcd',
    pt: '{,menor ,mínimo }denominador comum',
    es: '{,mínimo }común denominador',
  },
  remainder: { en: 'remainder', pt: 'resto', es: 'resto|residuo|restante' },
  listingMultiples: {
    en: 'listing multiples|multiples method',
    pt: 'lista de múltiplos',
    es: 'lista de múltiplos',
  },
  usingPrimes: {
    en: 'prime factors{, method}|prime factori{z,s}ation|{factor tree,ladder} method',
    pt: 'decomposição em fatores primos',
    es: 'descomposición en factores primos',
  },
  isLeftOnDividing: {
    en: '{is left,do you get} {when,on} dividing',
    pt: '{obtemos,se obtém} ao dividir',
    es: '{se obtiene,obtenemos,queda,resulta} al dividir',
  },
  prime: { en: 'prime{,s}', pt: 'primo{,s}', es: 'primo{,s}' },
  integer: { en: 'integer{,s}', pt: 'inteir{o,a,os,as}', es: 'enter{o,a,os,as}' },
  natural: { en: 'natural', pt: 'natural|naturais', es: 'natural|naturales' },
  perfectSquare: {
    en: 'perfect square{,s}|square number{,s}',
    pt: 'quadrado perfeito|quadrados perfeitos',
    es: 'cuadrado perfecto|cuadrados perfectos',
  },
  perfectCube: {
    en: 'perfect cube{,s}',
    pt: 'cubo perfeito|cubos perfeitos',
    es: 'cubo perfecto|cubos perfectos',
  },
  wholeValued: { en: 'integral', pt: '', es: '' },
  composite: { en: 'composite', pt: 'composto{,s}', es: 'compuesto{,s}' },
  even: { en: 'even', pt: 'par|pares', es: 'par|pares' },
  odd: { en: 'odd', pt: 'ímpar|ímpares', es: 'impar|impares' },
  whole: { en: 'whole|whole-number|whole number', pt: '', es: '' },
  coprime: {
    en: 'coprime|relatively prime',
    pt: 'primos entre si|coprimos',
    es: 'primos entre sí|coprimos',
  },
  successor: { en: 'successor', pt: 'sucessor', es: 'sucesor|siguiente' },
  predecessor: { en: 'predecessor', pt: 'antecessor', es: 'antecesor|anterior' },
  primeFactorization: {
    en: 'prime {factori{z,s}ation,decomposition}',
    pt: '{fatoração,decomposição} em {fatores primos,primos}|fatoração prima',
    es: [
      '{factorización,descomposición} en {factores primos,primos}|factorización prima',
      'descomposición factorial',
    ],
  },
});
