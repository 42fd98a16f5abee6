import { defineWords } from '../../words/word.js';

export const w = defineWords({
  translate: { en: 'translate', pt: 'traduz{,a,ir}', es: 'tradu{ce,zca,cir,cí}' },
  phrases: {
    en: '{,english ,word }phrase{,s}|sentence{,s}',
    pt: 'frase{,s}|sentença{,s}|enunciado{,s}',
    es: 'frase{,s}|enunciado{,s}|oraci{ón,ones}',
  },
  algebra: {
    en: 'algebraic {expression,expressions,notation,language}|{,mathematical }symbols|algebra',
    pt: 'linguagem {algébrica,matemática,simbólica}{, da matemática}|expressão algébrica|símbolos',
    es: 'lenguaje {algebraico,matemático,simbólico}|expresión algebraica|símbolos',
  },
  anEquation: { en: '{,algebraic }equation', pt: 'equação', es: 'ecuación' },
  it: { en: 'it', pt: '', es: '' },
  aSystem: { en: 'system of equations', pt: 'sistema de equações', es: 'sistema de ecuaciones' },
});
