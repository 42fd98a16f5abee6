import { defineWords } from '../../words/word.js';

export const w = defineWords({
  nearest: { en: 'nearest|closest', pt: 'mais próxim{o,a}', es: 'más {cercan,próxim}{o,a}' },
  decimalPlaces: {
    en: 'decimal{,s}|decimal place{,s}|dp|dps|d.p{,.}',
    pt: 'casa{,s}|casa decimal|casas decimais',
    es: 'decimal{,es}|cifra decimal|{cifras,lugares} decimales',
  },
  significantFigures: {
    en: 'significant {figure,digit}{,s}|sf|sig figs',
    pt: 'algarismo significativo|algarismos significativos',
    es: 'cifra significativa|cifras significativas',
  },
  toPrecision: { en: 'to|with', pt: 'para|com|a|à|ao|até', es: 'a|al|con' },
  rounded: {
    en: 'rounded|correct|rounded off|off',
    pt: 'arredondad{o,a}|arredondando',
    es: 'redondead{o,a}|redondeando',
  },
  representation: {
    en: 'representation|equivalent|form',
    pt: 'representação|equivalente',
    es: 'representación|equivalente',
  },
  generatingFraction: { en: '', pt: 'fração geratriz', es: 'fracción generatriz' },
  wholeNumber: {
    en: 'integer|whole number|whole',
    pt: '{,número }inteiro',
    es: '{,número }entero',
  },
  decimalForm: {
    en: ['{,terminating }decimal{, form, number, notation}|ordinary number', 'decimals'],
    pt: '{,número ,forma }decimal|números decimais|decimais',
    es: '{,número ,forma }decimal|números decimales',
  },
  fractionForm: {
    en: [
      '{,common ,single ,simplified ,reduced }fraction{, form}|fraction of integers',
      'ratio of two integers',
      'fractions',
    ],
    pt: [
      'fração{, irredutível, geratriz}|forma fracionária|fracção{, irredutível}',
      'frações{, irredutíveis}',
    ],
    es: 'fracción{, irreducible, generatriz}|fracciones{, irreducibles}',
  },
  improperForm: { en: 'improper fraction', pt: 'fração imprópria', es: 'fracción impropia' },
  mixedForm: {
    en: 'mixed {number,fraction}|whole or mixed number|mixed numbers',
    pt: 'número misto|números mistos',
    es: 'número mixto|números mixtos',
  },
  scientificForm: {
    en: 'scientific notation',
    pt: 'notação científica',
    es: 'notación científica',
  },
  intervalForm: {
    en: [
      '{in,using} interval notation|as an interval',
      'interval notation|in interval form|as intervals',
      'give interval notation',
    ],
    pt: [
      'em notação de intervalo',
      '{na,em} forma de intervalo{,s}|{como,em} intervalo{,s}|em notação de intervalos',
    ],
    es: [
      'en notación de intervalo{,s}',
      '{en forma de,como,mediante} intervalo{,s}|{con,usando,utilizando,mediante} {,la }notación {de ,}intervalo{,s}',
    ],
  },
  exactForm: {
    en: 'in terms of π|in exact form',
    pt: 'em {função,termos} de π',
    es: 'en {función,términos} de π',
  },
  usingDigits: {
    en: '{,as a whole number }{using,in} {digits,figures}',
    pt: '{com,em} algarismos|com todos os algarismos',
    es: '{con,en} cifras|con todas {sus,las} cifras',
  },
  positiveExponents: {
    en: '{with,using} {,only }positive exponents{, only}|without negative exponents',
    pt: '{com,usando} {,apenas }expoentes positivos|sem expoentes negativos',
    es: '{con,usando} {,solo }exponente{ positivo,s positivos}|sin exponentes negativos',
  },
  mustHave: { en: '{should,must} {contain,have} only positive exponents', pt: '', es: '' },
  binomialForm: { en: '', pt: 'forma algébrica', es: 'forma binómica' },
  byRounding: { en: 'by rounding', pt: 'por arredondamento', es: '{por,mediante} redondeo' },
  truncate: { en: 'truncate', pt: 'trunque', es: 'trun{ca,que}' },
  standardNotation: { en: 'standard notation', pt: '', es: '' },
});
