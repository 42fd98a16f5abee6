import { defineWords } from '../../words/word.js';

export const w = defineWords({
  performOperations: {
    en: '{perform,do,carry out} the {,indicated }operation{,s}',
    pt: '{efetue,realize} {a operação,as operações}{, indicada, indicadas}',
    es: '{realiza,realice,efectúa,efectúe} {la operación,las operaciones}{, indicada, indicadas}',
  },
  combiningTerms: {
    en: '{combining,collecting} like terms',
    pt: 'redução de termos semelhantes',
    es: 'reducción de términos semejantes',
  },
  grouping: {
    en: 'grouping|"ac" method|“ac” method|ac method',
    pt: 'agrupamento',
    es: 'agrupación',
  },
  trialAndError: { en: 'trial and error', pt: 'tentativa e erro', es: 'tanteo' },
  intoFactors: {
    en: 'into {,irreducible }factors|as a product',
    pt: [
      'em fatores{, irredutíveis}|como produto{, notável, de fatores}',
      '{na,em} forma de produto',
    ],
    es: [
      'en factores{, irreducibles}|como producto{, notable, de factores}',
      'en forma de producto',
      'como producto de factores irreducibles',
    ],
  },
  ofTheForm: { en: 'of the form', pt: 'da forma', es: 'de la forma' },
  rationalise: {
    en: '{,simplify and }rationali{z,s}e{, the denominator, the denominators, the denominator of, the denominator in}',
    pt: [
      'racionalize{, o denominador, o denominador de, os denominadores, os denominadores d{e,as}, o denominador d{a,as}}',
      'racionaliza{,r}{, o denominador, os denominadores}',
    ],
    es: [
      'racionali{za,ce}{, el denominador, el denominador de}',
      'racionali{za,ce,zar}{ los denominadores, y simplifica, y simplifique}|racionalizar',
      'racionali{za,ce} los denominadores de',
    ],
  },
  squareIt: { en: 'square', pt: '', es: '' },
  collectTerms: {
    en: [
      '{collect,combine} {the,like,the like} terms{, in, of}|combine',
      'remove {,the }{parentheses,brackets} and simplify',
    ],
    pt: [
      'reduza os termos semelhantes{, de, em}',
      'elimine os parênteses e {simplifique,reduza}',
      'elimine os parênteses e calcule',
    ],
    es: [
      '{agrupa,reduce} los términos{, semejantes}{, de, en}',
      '{opera y reduce,opera y agrupa}{, los términos semejantes}|{quita,elimina,suprime} {,los }paréntesis y {simplifica,reduce}',
      '{quita,elimina,suprime} {,los }paréntesis y {calcula,opera}',
    ],
  },
  simplified: {
    en: 'simplified form|simplest form',
    pt: 'forma {simplificada,irredutível,mais simples}',
    es: 'forma {simplificada,irreducible,más simple}',
  },
  expansion: {
    en: 'expansion|expanded form',
    pt: 'desenvolvimento|expansão|forma {desenvolvida,expandida}',
    es: 'desarrollo|expansión|forma desarrollada',
  },
  factorization: {
    en: 'factori{z,s}ation|factored form',
    pt: 'fatoração|forma fatorada',
    es: 'factorización|forma factorizada',
  },
  irreducible: {
    en: 'prime|irreducible|not factorable|{cannot,can not} be factored|does not factor',
    pt: 'irredutível|não é fatorável',
    es: 'irreducible|no es factorizable|no se puede factorizar',
  },
  cannotBeFactored: {
    en: '{cannot,can not} be factored|is not factorable|does not factor',
    pt: 'não puder ser fatorado',
    es: 'no se puede factorizar',
  },
  sayInstead: { en: 'answer|write|say', pt: 'responda|escreva', es: 'respond{e,a}|escrib{e,a}' },
  longDivision: { en: 'long division', pt: 'método da chave|divisão longa', es: 'división larga' },
  withBars: {
    en: 'absolute value{,s, signs, bars} {as,when,if,where} {needed,necessary}',
    pt: 'módulo {quando,se} necessário',
    es: 'valor absoluto {cuando sea,si es} necesario',
  },
  eachOne: { en: 'each', pt: 'cada um{,a}', es: 'cada un{o,a}' },
});
