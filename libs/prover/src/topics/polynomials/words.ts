import { defineWords } from '../../words/word.js';

export const w = defineWords({
  parabola: { en: 'parabola', pt: 'parábola', es: 'parábola' },
  expansion: {
    en: 'expansion|expanded form',
    pt: 'desenvolvimento|expansão|forma {desenvolvida,expandida}',
    es: 'desarrollo|expansión|forma desarrollada',
  },
  coefficient: { en: 'coefficient', pt: 'coeficiente', es: 'coeficiente' },
  leadingCoefficient: {
    en: 'leading coefficient',
    pt: 'coeficiente {líder,dominante}',
    es: 'coeficiente principal',
  },
  degree: { en: 'degree', pt: 'grau', es: 'grado' },
  discriminant: { en: 'discriminant', pt: 'discriminante|delta', es: 'discriminante' },
  coefficientSum: {
    en: 'sum of {,the }coefficients',
    pt: 'soma dos coeficientes',
    es: 'suma de los coeficientes',
  },
  constantTerm: {
    en: 'constant term',
    pt: 'termo {independente,constante}',
    es: 'término {independiente,constante}',
  },
  vertex: { en: 'vertex', pt: 'vértice', es: 'vértice' },
  maximum: {
    en: '{maximum,greatest,largest} {,possible }value|maximum',
    pt: 'valor máximo',
    es: 'valor máximo',
  },
  minimum: {
    en: '{minimum,least,smallest} {,possible }value|minimum',
    pt: 'valor mínimo',
    es: 'valor mínimo',
  },
  completeTheSquare: {
    en: 'complete the square',
    pt: 'complet{e,a} {o quadrado,quadrados}',
    es: 'complet{a,e,ar} {el cuadrado,cuadrados}',
  },
  toMakeSquare: {
    en: 'to {make,form,get} a perfect square trinomial',
    pt: 'para {obter,formar} um trinômio quadrado perfeito',
    es: 'para {obtener,formar} un trinomio cuadrado perfecto',
  },
  squaredBinomial: {
    en: 'binomial squared|perfect square|square of a binomial',
    pt: 'quadrado de um binômio',
    es: 'binomio al cuadrado|cuadrado de un binomio',
  },
  vertexForm: { en: 'vertex form', pt: 'forma canônica', es: 'forma {canónica,de vértice}' },
  quadraticEquation: {
    en: 'quadratic equation',
    pt: 'equação {quadrática,do segundo grau,do 2° grau}',
    es: 'ecuación {cuadrática,de segundo grado}|ecuación de 2° grado',
  },
  havingRoots: {
    en: '{with,having,that has,which has} {,the }{roots,solutions}|whose {roots,solutions} are',
    pt: 'cujas {raízes,soluções} {são,sejam}|{de,com,que tenha,que tem} {,as ,como }{raízes,soluções}',
    es: 'cuyas {raíces,soluciones} {son,sean}|{de,con,que tenga,que tiene} {,las ,como ,por }{raíces,soluciones}',
  },
  excludedValues: {
    en: '{excluded,restricted} value{,s}',
    pt: 'valores excluídos',
    es: 'valores {excluidos,no permitidos}',
  },
  valuesForWhich: {
    en: 'values for which',
    pt: 'valores para os quais',
    es: 'valores para los {que,cuales}',
  },
  isUndefined: {
    en: 'is {undefined,not defined}',
    pt: 'não está definida',
    es: 'no está definida|es indefinida',
  },
  forThing: { en: 'for', pt: 'para', es: 'para' },
  giving: { en: 'giving|stating', pt: 'indicando', es: '{indicando,diciendo,dando}{, también}' },
  factorIt: {
    en: 'factor {it,them}',
    pt: 'fatore-{o,os}',
    es: 'factorízal{o,os}|factorizarl{o,os}|descomponl{o,os}{, en factores}',
  },
});
