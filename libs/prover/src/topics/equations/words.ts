import { defineWords } from '../../words/word.js';

export const w = defineWords({
  solutionOf: { en: 'of|to|for|of the|to the', pt: 'de|do|da|para|dos|das', es: 'de|del|para' },
  solutions: {
    en: 'solution{,s}|solution set|set of solutions',
    pt: 'soluç{ão,ões}|conjunto {solução,verdade}|conjunto-solução',
    es: 'soluci{ón,ones}|conjunto solución',
  },
  roots: { en: 'root{,s}|zero{,s,es}', pt: 'raiz|raízes|zero{,s}', es: 'raíz|raíces|cero{,s}' },
  itHolds: {
    en: 'do we have',
    pt: 'temos|tem-se|se tem|vale|teremos',
    es: 'se {cumple,verifica,tiene}{, que}',
  },
  quadraticFormula: {
    en: 'quadratic formula',
    pt: 'fórmula de Bhaskara|{,fórmula de }{bhaskara,baskara}|fórmula {resolvente,quadrática,resolutiva}',
    es: 'fórmula {general,cuadrática,resolvente,de bhaskara}|bhaskara',
  },
  factoring: {
    en: 'factoring|factori{z,s}ing|factori{z,s}ation|zero {product,factor} {property,rule}',
    pt: 'fatoração|fatorização|lei do anulamento do produto',
    es: ['factorización|propiedad del {producto,factor} {cero,nulo}'],
  },
  completingSquare: {
    en: '{,method of }completing the square',
    pt: '{,método de }{completamento de,completar} quadrados',
    es: '{,método de }completar {el cuadrado,cuadrados}',
  },
  byCompletingSquare: {
    en: '',
    pt: 'completando {o quadrado,quadrados}',
    es: 'completando {el cuadrado,cuadrados}',
  },
  byFactoring: { en: '', pt: 'fatorando', es: 'factorizando' },
  squareRootProperty: {
    en: 'square root {property,method}|{taking,extracting} square roots',
    pt: 'extração da raiz quadrada',
    es: 'propiedad de la raíz cuadrada',
  },
  ruffini: {
    en: "synthetic division|Ruffini's rule",
    pt: 'dispositivo de Briot-Ruffini|{,dispositivo de ,dispositivo prático de ,método de ,regra de }{briot-ruffini,ruffini}',
    es: 'regla de Ruffini|{,método de }ruffini|división sintética',
  },
  elimination: {
    en: 'elimination{, method}|addition method|method of elimination',
    pt: '{,método da ,método de }{adição,eliminação,redução}',
    es: '{,método de }{reducción,eliminación,adición}',
  },
  substitution: {
    en: 'substitution{, method}|method of substitution',
    pt: '{,método da ,método de }substituição',
    es: '{,método de }sustitución',
  },
  equalisation: {
    en: 'comparison{, method}|equal values method',
    pt: '{,método da ,método de }comparação',
    es: '{,método de }igualación',
  },
  gauss: {
    en: [
      'Gaussian elimination|gauss elimination|row reduction',
      'matrix|matrices|augmented matrix',
    ],
    pt: 'eliminação de Gauss|{,método de }gauss|eliminação gaussiana|{,método do ,método de }escalonamento',
    es: 'método de Gauss|{,eliminación de }gauss|eliminación gaussiana',
  },
  cramer: {
    en: "Cramer's rule",
    pt: 'regra de Cramer|{,método de }cramer',
    es: 'regla de Cramer|{,método de }cramer',
  },
  balancing: {
    en: [
      'properties of {equality,inequality}',
      '{addition,subtraction,multiplication,division}{, and addition, and subtraction, and multiplication, and division} propert{y,ies} of {equality,inequality}',
      'inverse operations',
    ],
    pt: 'operações inversas',
    es: 'operaciones inversas',
  },
  solvingFor: {
    en: 'for|for the value of',
    pt: 'para|em|na incógnita|em ordem a',
    es: 'para|en|respecto {a,de}',
  },
  solve: {
    en: 'solve|solving',
    pt: 'resolv{a,e,er}|solucione|resolvendo',
    es: 'resuelv{e,a}|resolver|soluciona|resolviendo|resolvé',
  },
  inequalities: {
    en: '{,linear ,quadratic ,rational ,polynomial ,compound ,absolute value }inequalities',
    pt: 'inequações|desigualdades',
    es: 'inecuaciones|desigualdades',
  },
  system: {
    en: '{,linear }system{,s}|system{,s} of {,linear ,nonlinear }{equations,inequalities}|pair of equations',
    pt: 'sistema{,s}{, de equações, de inequações}',
    es: 'sistema{,s}{, de ecuaciones, de inecuaciones}',
  },
  isolate: {
    en: 'solve for|isolate',
    pt: 'isole|resolva para|resolv{a,e} em ordem a',
    es: 'despej{a,e,ar}|resuelv{e,a} para',
  },
  orderedPair: {
    en: 'ordered {pair,triple}',
    pt: 'par ordenado|terno ordenado',
    es: 'par ordenado|terna ordenada',
  },
  satisfies: {
    en: 'satisfies|satisfy|solves',
    pt: 'satisfaz|satisfazem',
    es: 'satisface|cumple|verifica',
  },
  canBeWritten: {
    en: 'can be {written,expressed,rewritten} {as,in the form}',
    pt: 'pode ser escrit{o,a} {como,na forma}',
    es: 'se puede escribir {como,en la forma}',
  },
  forAll: {
    en: 'for all|for every|for any|for all real{, numbers}',
    pt: 'para {todo,qualquer}|para todo {real,número real}',
    es: 'para {todo,cualquier}|para todo {real,número real}',
  },
  clearingFractions: {
    en: 'clearing {,the }fractions',
    pt: 'eliminação dos denominadores',
    es: 'eliminación de {,los }denominadores',
  },
  clearingDecimals: {
    en: 'clearing {,the }decimals',
    pt: 'eliminação dos decimais',
    es: 'eliminación de los decimales',
  },
  candidates: {
    en: 'ordered {pair,triple}{,s}|point{,s}|value{,s}|number{,s}',
    pt: 'par{ ordenado,es ordenados}|ponto{,s}|valor{,es}|número{,s}',
    es: 'par{ ordenado,es ordenados}|triple ordenado|terna ordenada|punto{,s}|valor{,es}|número{,s}',
  },
  withoutSolving: {
    en: 'without solving{, them, it}',
    pt: 'sem {resolver,as resolver,resolvê-las,resolvê-la}',
    es: 'sin resolver{,la,las}',
  },
  byDiscriminant: { en: 'discriminant', pt: 'discriminante', es: 'discriminante' },
  namedLetter: {
    en: '{specified,indicated} {variable,letter}',
    pt: '{variável,incógnita} indicada',
    es: '{variable,incógnita,letra} indicada',
  },
  unknown: { en: 'unknown|variable', pt: 'incógnita|número', es: 'incógnita|número' },
  soleUnknown: {
    en: 'unknown{, term, value}|missing term',
    pt: 'termo desconhecido|valor desconhecido|incógnita',
    es: '{término,valor} desconocido|término que falta|incógnita',
  },
  formulas: { en: 'formulas', pt: 'fórmulas|proporções', es: 'fórmulas|proporciones' },
  doubleRoot: {
    en: 'a {double,repeated} {root,solution}|{two ,}equal {,real }{roots,solutions}|two real {,and }equal roots',
    pt: ['uma raiz {,real }dupla|raiz dupla', '{duas ,}raízes {reais e ,reais ,}iguais'],
    es: [
      'una {solución,raíz} {,real }doble|{solución,raíz} doble',
      '{dos ,}{soluciones,raíces} {reales e ,reales ,}iguales',
    ],
  },
  oneRoot: {
    en: '{exactly,only} one {,real }{root,solution}|a unique {,real }solution',
    pt: 'uma única {raiz,solução}{, real}|apenas uma {raiz,solução}{, real}',
    es: 'una {única,sola} {solución,raíz}{, real}|{,una }solución única',
  },
  twoRoots: {
    en: 'two {distinct,different} real {roots,solutions}|two real {,and }{distinct,different} {roots,solutions}',
    pt: '{duas ,}raízes reais {e ,}{distintas,diferentes}',
    es: 'dos {soluciones,raíces} reales {y ,}{distintas,diferentes}',
  },
  realRoots: {
    en: 'real {roots,solutions}|a real {root,solution}',
    pt: '{raízes,soluções} reais|{raiz,solução} real',
    es: '{soluciones,raíces} reales|solución real',
  },
  noRoots: {
    en: 'no real {roots,solutions}',
    pt: 'nenhuma raiz real',
    es: 'ninguna solución real',
  },
  possesses: {
    en: 'has|have|will have',
    pt: 'tenha|tem|possua|possui|admita|admite|apresente',
    es: 'tenga|tiene|admita|admite|posea',
  },
  byItsSolutions: {
    en: '{according to,by} {its,their,the} number of solutions|as consistent or inconsistent',
    pt: 'quanto ao número de soluções|em spd , spi ou si',
    es: '{según,atendiendo a,en función de} {su,el} número de soluciones|según sus soluciones',
  },
  discuss: { en: '', pt: 'discuta', es: 'discut{e,a,ir}' },
  classifyIt: {
    en: 'classify {it,them}',
    pt: 'classifique-{o,os}',
    es: 'clasifícal{o,os}|clasificarl{o,os}',
  },
  determinate: {
    en: 'consistent and independent',
    pt: 'possível e determinado|spd',
    es: 'compatible determinado|scd',
  },
  indeterminate: {
    en: 'consistent and dependent',
    pt: 'possível e indeterminado|spi',
    es: 'compatible indeterminado|sci',
  },
  inconsistent: { en: 'inconsistent', pt: 'impossível', es: 'incompatible' },
  cubeRoots: { en: 'cube roots', pt: 'raízes cúbicas', es: 'raíces cúbicas' },
  fourthRoots: { en: 'fourth roots', pt: 'raízes quartas', es: 'raíces cuartas' },
  sixthRoots: { en: 'sixth roots', pt: 'raízes sextas', es: 'raíces sextas' },
});
