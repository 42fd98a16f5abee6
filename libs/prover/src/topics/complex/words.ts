import { defineWords } from '../../words/word.js';

export const w = defineWords({
  complex: { en: 'complex', pt: 'complex{o,a,os,as}', es: 'complej{o,a,os,as}' },
  simplifiedNumber: {
    en: 'simplified complex number|complex number in {standard,simplest} form',
    pt: 'número complexo simplificado',
    es: 'número complejo simplificado',
  },
  powerOfI: { en: 'power{,s} of i', pt: 'potência{,s} de i', es: 'potencia{,s} de i' },
  writing: { en: 'writing', pt: 'escrevendo', es: 'al escribir|escribiendo' },
  conjugate: { en: '{,complex }conjugate', pt: 'conjugado', es: 'conjugado' },
  realPart: { en: 'real part', pt: 'parte real', es: 'parte real' },
  imaginaryPart: { en: 'imaginary part', pt: 'parte imaginária', es: 'parte imaginaria' },
  powerOfComplex: {
    en: 'power{,s} of {a complex number,the complex number,complex numbers}',
    pt: 'potência{,s} de {um número complexo,números complexos}',
    es: 'potencia{,s} de {un número complejo,números complejos}',
  },
});
