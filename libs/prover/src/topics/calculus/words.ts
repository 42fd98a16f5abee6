import { defineWords } from '../../words/word.js';

export const w = defineWords({
  withRespectTo: {
    en: 'with respect to|wrt',
    pt: 'em {relação,ordem} a|com relação a|por',
    es: '{,con }respecto {a,de}|por',
  },
  as: { en: 'as|when', pt: 'quando|com|para', es: 'cuando' },
  approaches: {
    en: 'approaches|{tends,goes} to',
    pt: '{tende,tendendo} {a,ao,para}|se aproxima de',
    es: 'tiende {a,al}|se acerca a',
  },
  derivative: { en: 'derivative', pt: 'derivada', es: 'derivada' },
  integral: {
    en: 'integral|antiderivative',
    pt: 'integral|primitiva',
    es: 'integral|primitiva|antiderivada',
  },
  definiteIntegral: { en: 'definite integral', pt: 'integral definida', es: 'integral definida' },
  indefiniteIntegral: {
    en: 'indefinite integral',
    pt: 'integral indefinida',
    es: 'integral indefinida',
  },
  doubleIntegral: { en: 'double integral', pt: 'integral dupla', es: 'integral doble' },
  tripleIntegral: { en: 'triple integral', pt: 'integral tripla', es: 'integral triple' },
  limit: { en: 'limit{,s}', pt: 'limite{,s}', es: 'límite{,s}' },
  differentiate: { en: 'differentiate', pt: 'deriv{e,ar}', es: 'deriv{a,e,ar}' },
  partialDerivative: { en: 'partial derivative', pt: 'derivada parcial', es: 'derivada parcial' },
  gradient: { en: 'gradient{, vector}', pt: '{,vetor }gradiente', es: '{,vector }gradiente' },
  laplacian: { en: 'laplacian', pt: 'laplaciano', es: 'laplaciano' },
  implicitly: {
    en: 'implicit differentiation|implicitly',
    pt: '{derivação,diferenciação} implícita|implicitamente',
    es: '{,la }{derivación,diferenciación} implícita|implícitamente',
  },
  aFunction: { en: 'function', pt: 'função', es: 'función' },
  forFunction: { en: 'for', pt: 'para', es: 'para' },
  integrate: { en: 'integrate', pt: 'integr{e,ar}', es: 'integr{a,e,ar}' },
  plus: { en: 'plus|added to', pt: 'mais|somado {a,com}', es: 'más|sumado a' },
  minus: { en: 'minus|take away', pt: 'menos', es: 'menos' },
});
