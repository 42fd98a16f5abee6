import { defineRules } from '../rules.js';

export const BALANCING = defineRules('sameSolutions', {
  addToSides: {
    en: 'Add {0} to both sides',
    pt: 'Some {0} aos dois lados',
    es: 'Suma {0} en ambos lados',
  },
  subtractFromSides: {
    en: 'Subtract {0} from both sides',
    pt: 'Subtraia {0} dos dois lados',
    es: 'Resta {0} en ambos lados',
  },
  multiplySides: {
    en: 'Multiply both sides by {0}',
    pt: 'Multiplique os dois lados por {0}',
    es: 'Multiplica ambos lados por {0}',
  },
  divideSides: {
    en: 'Divide both sides by {0}',
    pt: 'Divida os dois lados por {0}',
    es: 'Divide ambos lados entre {0}',
  },
  multiplyAndTurn: {
    en: 'Multiply both sides by {0}, which is negative, and turn the sign round',
    pt: 'Multiplique os dois lados por {0}, que é negativo, e inverta a desigualdade',
    es: 'Multiplica ambos lados por {0}, que es negativo, e invierte la desigualdad',
  },
  divideAndTurn: {
    en: 'Divide both sides by {0}, which is negative, and turn the sign round',
    pt: 'Divida os dois lados por {0}, que é negativo, e inverta a desigualdade',
    es: 'Divide ambos lados entre {0}, que es negativo, e invierte la desigualdad',
  },
  clearFractions: {
    en: 'Multiply every term by {0}, to clear the fractions',
    pt: 'Multiplique cada termo por {0}, para eliminar os denominadores',
    es: 'Multiplica cada término por {0}, para quitar los denominadores',
  },
  changeSigns: {
    en: 'Change the sign of every term',
    pt: 'Troque o sinal de todos os termos',
    es: 'Cambia el signo de todos los términos',
  },
  changeSignsAndTurn: {
    en: 'Change the sign of every term, and turn the inequality round',
    pt: 'Troque o sinal de todos os termos e inverta a desigualdade',
    es: 'Cambia el signo de todos los términos e invierte la desigualdad',
  },
  clearDecimals: {
    en: 'Multiply every term by {0}, to clear the decimals',
    pt: 'Multiplique cada termo por {0}, para eliminar os decimais',
    es: 'Multiplica cada término por {0}, para quitar los decimales',
  },
  swapSides: { en: 'Swap the sides', pt: 'Troque os lados', es: 'Intercambia los lados' },
  moveTermsLeft: {
    en: 'Bring every term to the left side',
    pt: 'Passe todos os termos para o primeiro membro',
    es: 'Pasa todos los términos al primer miembro',
  },
});

/** The same moves, on the three parts of a chain such as 1 < 2x + 3 < 7. */
export const ON_EACH_PART = defineRules('sameSolutions', {
  addToSides: {
    en: 'Add {0} to each part',
    pt: 'Some {0} a cada parte',
    es: 'Suma {0} en cada parte',
  },
  subtractFromSides: {
    en: 'Subtract {0} from each part',
    pt: 'Subtraia {0} de cada parte',
    es: 'Resta {0} en cada parte',
  },
  multiplySides: {
    en: 'Multiply each part by {0}',
    pt: 'Multiplique cada parte por {0}',
    es: 'Multiplica cada parte por {0}',
  },
  divideSides: {
    en: 'Divide each part by {0}',
    pt: 'Divida cada parte por {0}',
    es: 'Divide cada parte entre {0}',
  },
  multiplyAndTurn: {
    en: 'Multiply each part by {0}, which is negative, and turn the signs round',
    pt: 'Multiplique cada parte por {0}, que é negativo, e inverta as desigualdades',
    es: 'Multiplica cada parte por {0}, que es negativo, e invierte las desigualdades',
  },
  divideAndTurn: {
    en: 'Divide each part by {0}, which is negative, and turn the signs round',
    pt: 'Divida cada parte por {0}, que é negativo, e inverta as desigualdades',
    es: 'Divide cada parte entre {0}, que es negativo, e invierte las desigualdades',
  },
});

export const SOLVING = defineRules('sameSolutions', {
  takeEquation: { en: 'Take the equation', pt: 'Tome a equação', es: 'Toma la ecuación' },
  zeroProduct: {
    en: 'A product is zero only if one of its factors is',
    pt: 'Um produto só é zero se um dos fatores for zero',
    es: 'Un producto es cero solo si lo es uno de sus factores',
  },
  solveCase: { en: 'Solve {0}', pt: 'Resolva {0}', es: 'Resuelve {0}' },
  workOutCase: { en: 'Work out {0}', pt: 'Calcule {0}', es: 'Calcula {0}' },
  gatherSolutions: { en: 'So', pt: 'Logo', es: 'Por tanto' },
  squareRootProperty: {
    en: 'Take the square root of both sides, with either sign',
    pt: 'Extraia a raiz quadrada dos dois lados, com os dois sinais',
    es: 'Extrae la raíz cuadrada de ambos lados, con los dos signos',
  },
  rootOfSides: {
    en: 'Take the root of index {0} of both sides',
    pt: 'Extraia a raiz de índice {0} dos dois lados',
    es: 'Extrae la raíz de índice {0} de ambos lados',
  },
  separateSigns: {
    en: 'Take each sign in turn',
    pt: 'Tome um sinal de cada vez',
    es: 'Toma cada signo por separado',
  },
  completeSquare: {
    en: 'Complete the square, adding {0} to both sides',
    pt: 'Complete o quadrado, somando {0} aos dois lados',
    es: 'Completa el cuadrado, sumando {0} en ambos lados',
  },
  quadraticFormula: {
    en: 'Use the quadratic formula, {0} = (-b ± √Δ)/(2a)',
    pt: 'Use a fórmula de Bhaskara, {0} = (-b ± √Δ)/(2a)',
    es: 'Usa la fórmula general, {0} = (-b ± √Δ)/(2a)',
  },
  negativeDiscriminant: {
    en: 'A negative discriminant has no real square root',
    pt: 'Um discriminante negativo não tem raiz quadrada real',
    es: 'Un discriminante negativo no tiene raíz cuadrada real',
  },
  noNegativeSquare: {
    en: 'An even power of a real number is never negative',
    pt: 'Uma potência par de um número real nunca é negativa',
    es: 'Una potencia par de un número real nunca es negativa',
  },
  outOfRange: {
    en: 'The left side never takes that value',
    pt: 'O primeiro membro nunca assume esse valor',
    es: 'El primer miembro nunca toma ese valor',
  },
  neverTrue: {
    en: 'This is false, whatever the unknown is',
    pt: 'Isto é falso, qualquer que seja a incógnita',
    es: 'Esto es falso, sea cual sea la incógnita',
  },
  alwaysTrue: {
    en: 'This is true, whatever the unknown is',
    pt: 'Isto é verdadeiro, qualquer que seja a incógnita',
    es: 'Esto es cierto, sea cual sea la incógnita',
  },
  equateExponents: {
    en: 'Equal powers of one base have equal exponents',
    pt: 'Potências iguais de mesma base têm expoentes iguais',
    es: 'Dos potencias iguales de la misma base tienen el mismo exponente',
  },
  takeLogarithms: {
    en: 'Take logarithms of both sides',
    pt: 'Aplique logaritmos aos dois lados',
    es: 'Toma logaritmos en ambos lados',
  },
  definitionOfLogarithm: {
    en: 'Use the definition of a logarithm',
    pt: 'Use a definição de logaritmo',
    es: 'Usa la definición de logaritmo',
  },
});

/** Steps that lose no solution, but may bring in some that must be checked. */
export const WIDENING = defineRules('solutions', {
  excludeValues: {
    en: 'No denominator may be zero',
    pt: 'Nenhum denominador pode ser zero',
    es: 'Ningún denominador puede ser cero',
  },
  clearDenominators: {
    en: 'Multiply every term by the common denominator {0}',
    pt: 'Multiplique cada termo pelo denominador comum {0}',
    es: 'Multiplica cada término por el denominador común {0}',
  },
  squareSides: {
    en: 'Square both sides',
    pt: 'Eleve os dois lados ao quadrado',
    es: 'Eleva ambos lados al cuadrado',
  },
  raiseSides: {
    en: 'Raise both sides to the power {0}',
    pt: 'Eleve os dois lados ao expoente {0}',
    es: 'Eleva ambos lados al exponente {0}',
  },
  splitAbsoluteValue: {
    en: 'What is inside the absolute value may have either sign',
    pt: 'O que está dentro do módulo pode ter qualquer sinal',
    es: 'Lo que hay dentro del valor absoluto puede tener cualquier signo',
  },
  joinLogarithms: {
    en: 'Write each side as one logarithm',
    pt: 'Escreva cada lado como um só logaritmo',
    es: 'Escribe cada lado como un solo logaritmo',
  },
  equateArguments: {
    en: 'Equal logarithms have equal arguments',
    pt: 'Logaritmos iguais têm logaritmandos iguais',
    es: 'Dos logaritmos iguales tienen el mismo argumento',
  },
  substitute: { en: 'Substitute {0}', pt: 'Substitua {0}', es: 'Sustituye {0}' },
  changeOfUnknown: { en: 'Let {0}', pt: 'Faça {0}', es: 'Haz el cambio {0}' },
  changeBack: { en: 'Go back, with {0}', pt: 'Desfaça a mudança {0}', es: 'Deshaz el cambio {0}' },
  putInKnown: {
    en: 'Put in what is known',
    pt: 'Substitua o que já se sabe',
    es: 'Sustituye lo que ya se sabe',
  },
  checkRoot: {
    en: 'Check {0} in the original equation',
    pt: 'Verifique {0} na equação original',
    es: 'Comprueba {0} en la ecuación original',
  },
});

export const WORKING_OUT = defineRules('value', {
  simplifySides: { en: 'Simplify', pt: 'Simplifique', es: 'Simplifica' },
  discriminant: {
    en: 'With a = {0}, b = {1} and c = {2}, find the discriminant',
    pt: 'Com a = {0}, b = {1} e c = {2}, calcule o discriminante',
    es: 'Con a = {0}, b = {1} y c = {2}, calcula el discriminante',
  },
  halfSquared: {
    en: 'Square half the coefficient of {0}',
    pt: 'Eleve ao quadrado a metade do coeficiente de {0}',
    es: 'Eleva al cuadrado la mitad del coeficiente de {0}',
  },
  asSquare: {
    en: 'Write the left side as a square',
    pt: 'Escreva o primeiro membro como um quadrado',
    es: 'Escribe el primer miembro como un cuadrado',
  },
  sameBase: {
    en: 'Write both sides as powers of {0}',
    pt: 'Escreva os dois lados como potências de {0}',
    es: 'Escribe ambos lados como potencias de {0}',
  },
});
