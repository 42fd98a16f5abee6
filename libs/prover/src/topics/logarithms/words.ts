import { defineWords } from '../../words/word.js';

export const w = defineWords({
  exponentialForm: {
    en: 'exponential {form,equation}',
    pt: '{forma,equação} exponencial',
    es: '{forma,ecuación} exponencial',
  },
  logarithmicForm: {
    en: 'logarithmic {form,equation}',
    pt: '{forma,equação} logarítmica',
    es: '{forma,ecuación} logarítmica',
  },
  enlarge: { en: '', pt: '', es: 'ampl{íe,iar}' },
  logarithms: {
    en: 'logarithm{,s}|logarithmic expression{,s}|log{,s}',
    pt: 'logaritmo{,s}|expressão logarítmica',
    es: 'logaritmo{,s}|expresión logarítmica',
  },
  laws: {
    en: '{properties,laws,rules} of {logarithms,logs}|{logarithm,log} {laws,rules,properties}',
    pt: 'propriedades {,operatórias }dos logaritmos',
    es: '{propiedades,leyes} de {,los }logaritmos',
  },
  condense: {
    en: 'condense|combine',
    pt: 'reduza|condense',
    es: 'condens{e,a,ar}|comprim{a,e}|redu{zca,ce}|agrup{e,a}',
  },
  single: { en: 'a single|one', pt: 'um {único,só}', es: 'un {único,solo}' },
  sumOfLogarithms: {
    en: 'sum {or,and / or} difference|sum , difference or product|sum , difference , or product',
    pt: 'soma ou diferença|soma , diferença ou produto',
    es: 'suma o {diferencia,resta}|suma , {diferencia,resta} o producto',
  },
  commonAndNatural: {
    en: 'definition of common and natural {logarithms,logs}',
    pt: 'definição de logaritmos decimais e naturais',
    es: 'definición de logaritmos comunes y naturales',
  },
  commonLogarithm: {
    en: '{common,base 10} {logarithm,logarithmic expression}{,s}',
    pt: 'logaritmo decimal|logaritmos decimais',
    es: 'logaritmo {común,decimal}|expresión logarítmica {común,de base 10}',
  },
  namedLogarithm: {
    en: '{natural ,base b ,}logarithmic expression{,s}',
    pt: 'expressão logarítmica',
    es: 'expresión logarítmica{, natural, de base b}',
  },
  logarithmDefinition: {
    en: 'definition of {,a ,the }logarithm{,s}|converting {,the logarithmic equation }to exponential form',
    pt: 'definição de logaritmo{,s}',
    es: 'definición de {,un }logaritmo{,s}|convertir la ecuación logarítmica {en,a} forma exponencial',
  },
  takingLogarithms: { en: '{,taking }logarithms', pt: 'logaritmos', es: '{,tomar }logaritmos' },
  likeBases: {
    en: 'like bases|common base',
    pt: 'bases iguais|mesma base',
    es: 'bases {semejantes,similares,iguales}',
  },
  oneToOne: {
    en: 'one-to-one property of logarithms',
    pt: 'injetividade do logaritmo',
    es: 'propiedad {biunívoca,uno a uno} de los logaritmos',
  },
  changeOfBase: {
    en: 'change-of-base formula|change of base formula',
    pt: 'fórmula d{a,e} mudança de base',
    es: 'fórmula de{,l} cambio de base',
  },
  ratioOfNaturals: {
    en: '{ratio,quotient} of natural {logs,logarithms}',
    pt: 'quociente de logaritmos naturais',
    es: 'cociente de logaritmos naturales',
  },
  byDoing: { en: '', pt: 'ao', es: 'al' },
  ratioOfLogarithms: {
    en: '{,equivalent }{ratio,quotient} of {logs,logarithms}',
    pt: 'quociente de logaritmos',
    es: '{cociente,razón} {,equivalente }de logaritmos',
  },
  ofOneExpression: {
    en: 'the logarithm of a single expression',
    pt: 'o logaritmo de uma {única,só} expressão',
    es: 'el logaritmo de una {sola,única} expresión',
  },
});
