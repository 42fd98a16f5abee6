import { defineWords } from '../../words/word.js';

export const w = defineWords({
  sequence: {
    en: 'sequence{,s}|series',
    pt: 'sequência{,s}|sucess{ão,ões}|série{,s}',
    es: 'secuencia{,s}|sucesi{ón,ones}|serie{,s}',
  },
  progression: { en: 'progression{,s}', pt: 'progress{ão,ões}', es: 'progresi{ón,ones}' },
  arithmetic: { en: 'arithmetic', pt: 'aritmética{,s}', es: 'aritmética{,s}' },
  geometric: { en: 'geometric', pt: 'geométrica{,s}', es: 'geométrica{,s}' },
  finite: { en: 'finite', pt: 'finita{,s}', es: 'finita{,s}' },
  infinite: { en: 'infinite', pt: 'infinita{,s}', es: 'infinita{,s}' },
  inPieces: { en: 'piecewise', pt: 'definida por partes', es: 'definida {por partes,a trozos}' },
  writeOut: { en: 'write out|write', pt: 'escreva', es: 'escrib{a,ir}' },
  forSequence: { en: 'for', pt: 'para', es: 'para' },
  explicitFormula: {
    en: 'explicit formula|general term|formula for the {nth,general} term|nth term',
    pt: '{,fórmula do }termo geral|fórmula explícita',
    es: 'fórmula explícita|término general',
  },
  recursiveFormula: {
    en: 'recursive formula',
    pt: 'fórmula {recursiva,de recorrência}',
    es: 'fórmula {recursiva,de recurrencia}',
  },
  numberOfTerms: { en: 'number of terms', pt: 'número de termos', es: 'número de términos' },
  commonDifference: { en: 'common difference', pt: 'diferença comum', es: 'diferencia común' },
  commonRatio: { en: 'common ratio', pt: 'razão comum', es: 'razón común' },
  firstTerm: { en: 'first term', pt: 'primeiro termo', es: 'primer término' },
  someTerms: {
    en: '{any two,two,the first four} terms',
    pt: 'dois termos{, quaisquer}',
    es: 'dos términos{, cualesquiera}|los cuatro primeros términos',
  },
  specifiedTerm: {
    en: '{specified,indicated} term',
    pt: 'termo indicado',
    es: 'término {especificado,indicado}',
  },
  sumFormula: {
    en: 'formula for the sum of the first n terms of',
    pt: 'fórmula da soma dos n primeiros termos de',
    es: 'fórmula de la suma de los primeros n términos de',
  },
  partialSum: {
    en: '{partial,indicated} sum',
    pt: 'soma {parcial,indicada}',
    es: 'suma {parcial,indicada}',
  },
  binomialTheorem: {
    en: 'binomial theorem',
    pt: 'binômio de newton|teorema binomial',
    es: 'teorema del binomio|binomio de newton',
  },
  expansion: { en: 'expansion', pt: 'desenvolvimento', es: 'desarrollo|expansión' },
  binomial: { en: 'binomial{,s}', pt: 'binômio{,s}', es: 'binomio{,s}' },
  withoutExpanding: {
    en: 'without {,fully }expanding {it,the binomial}',
    pt: 'sem desenvolver o binômio',
    es: 'sin {expandir,desarrollar} {,completamente ,totalmente }el binomio{, completamente}|sin expandirlo {completamente,por completo}',
  },
  ifSo: {
    en: 'if so|if it is',
    pt: 'se for|em caso afirmativo',
    es: 'si es así|si lo es|en caso afirmativo',
  },
  notArithmetic: { en: 'not arithmetic', pt: 'não é aritmética', es: 'no es aritmética' },
  notGeometric: { en: 'not geometric', pt: 'não é geométrica', es: 'no es geométrica' },
  endlessFormula: {
    en: 'formula for the sum of an infinite geometric series',
    pt: 'fórmula da soma de uma série geométrica infinita',
    es: 'fórmula de la suma de una serie geométrica infinita',
  },
});
