import { defineWords } from '../../words/word.js';

export const w = defineWords({
  digit: { en: 'digit|place digit', pt: 'algarismo|dígito', es: 'cifra|dígito' },
  digits: { en: 'digits', pt: 'algarismos|dígitos', es: 'cifras|dígitos' },
  representation: {
    en: 'representation|equivalent|form',
    pt: 'representação|equivalente',
    es: 'representación|equivalente',
  },
  last: { en: 'last', pt: 'último', es: 'últim{o,a}' },
  digitValue: { en: 'value of the digit', pt: 'valor do algarismo', es: 'valor de la cifra' },
  placeValue: {
    en: 'place value of',
    pt: 'valor {posicional,relativo} {de,do}',
    es: 'valor {posicional,relativo} {de,del}',
  },
  binary: {
    en: 'binary',
    pt: '{,sistema ,número }binário|base binária',
    es: '{,sistema ,número }binario',
  },
  octal: { en: 'octal', pt: '{,sistema }octal', es: '{,sistema }octal' },
  hexadecimal: {
    en: 'hexadecimal|hex',
    pt: '{,sistema }hexadecimal',
    es: '{,sistema }hexadecimal',
  },
  decimalBase: {
    en: 'decimal|denary',
    pt: '{,sistema ,base }decimal',
    es: '{,sistema ,base }decimal',
  },
});
