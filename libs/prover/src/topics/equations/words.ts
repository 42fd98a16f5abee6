import { defineWords } from '../../words/word.js';

export const w = defineWords({
  solutionOf: { en: 'of|to|for|of the|to the', pt: 'de|do|da|para', es: 'de|del|para' },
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
    pt: 'fórmula de bhaskara|bhaskara|fórmula resolvente',
    es: 'fórmula {general,cuadrática}',
  },
  factoring: {
    en: 'factoring|factori{z,s}ing|factori{z,s}ation|zero product property',
    pt: 'fatoração',
    es: 'factorización',
  },
  completingSquare: {
    en: 'completing the square',
    pt: 'completamento de quadrados|completando {o quadrado,quadrados}',
    es: 'completar el cuadrado|completando {el cuadrado,cuadrados}',
  },
  squareRootProperty: {
    en: 'square root property',
    pt: 'extração da raiz quadrada',
    es: 'propiedad de la raíz cuadrada',
  },
  elimination: {
    en: 'elimination{, method}',
    pt: '{,método da }{adição,eliminação}',
    es: '{,método de }{reducción,eliminación}',
  },
  substitution: {
    en: 'substitution{, method}',
    pt: '{,método da }substituição',
    es: '{,método de }sustitución',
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
});
