import { defineRules } from '../rules.js';

export const NUMBERS = defineRules('value', {
  addNumbers: { en: 'Add', pt: 'Some', es: 'Suma' },
  subtractNumbers: { en: 'Subtract', pt: 'Subtraia', es: 'Resta' },
  addInTurn: {
    en: 'Add and subtract from left to right',
    pt: 'Some e subtraia da esquerda para a direita',
    es: 'Suma y resta de izquierda a derecha',
  },
  addConstants: { en: 'Add the numbers', pt: 'Some os números', es: 'Suma los números' },
  multiplyNumbers: { en: 'Multiply', pt: 'Multiplique', es: 'Multiplica' },
  divideNumbers: { en: 'Divide', pt: 'Divida', es: 'Divide' },
  ruleOfSigns: {
    en: 'Apply the rule of signs',
    pt: 'Aplique a regra dos sinais',
    es: 'Aplica la regla de los signos',
  },
  absoluteValue: {
    en: 'Take the absolute value',
    pt: 'Calcule o módulo',
    es: 'Calcula el valor absoluto',
  },
  functionValue: { en: 'Work out the value', pt: 'Calcule o valor', es: 'Calcula el valor' },
  placeValues: {
    en: 'Multiply each digit by its place value',
    pt: 'Multiplique cada algarismo pelo valor da sua posição',
    es: 'Multiplica cada cifra por el valor de su posición',
  },
  percentAsNumber: {
    en: 'Write the percentage as a number',
    pt: 'Escreva a porcentagem como número',
    es: 'Escribe el porcentaje como número',
  },
});

export const FRACTIONS = defineRules('value', {
  improperFraction: {
    en: 'Write the mixed number as a fraction',
    pt: 'Escreva o número misto como fração',
    es: 'Escribe el número mixto como fracción',
  },
  decimalAsFraction: {
    en: 'Write the decimal as a fraction',
    pt: 'Escreva o decimal como fração',
    es: 'Escribe el decimal como fracción',
  },
  commonDenominator: {
    en: 'Write over the common denominator {0}',
    pt: 'Reduza ao denominador comum {0}',
    es: 'Reduce al denominador común {0}',
  },
  scaleFraction: {
    en: 'Multiply top and bottom by {0}',
    pt: 'Multiplique o numerador e o denominador por {0}',
    es: 'Multiplica el numerador y el denominador por {0}',
  },
  joinNumerators: {
    en: 'Combine the numerators, and keep the denominator',
    pt: 'Junte os numeradores e mantenha o denominador',
    es: 'Junta los numeradores y deja el mismo denominador',
  },
  multiplyFractions: {
    en: 'Multiply the numerators, and the denominators',
    pt: 'Multiplique os numeradores, e os denominadores',
    es: 'Multiplica los numeradores, y los denominadores',
  },
  invertAndMultiply: {
    en: 'To divide, multiply by the reciprocal',
    pt: 'Para dividir, multiplique pelo inverso',
    es: 'Para dividir, multiplica por el inverso',
  },
  reduceFraction: {
    en: 'Reduce, dividing top and bottom by {0}',
    pt: 'Simplifique, dividindo o numerador e o denominador por {0}',
    es: 'Simplifica, dividiendo el numerador y el denominador entre {0}',
  },
  scaleWhole: {
    en: 'Multiply the whole part by the denominator, and add the numerator',
    pt: 'Multiplique a parte inteira pelo denominador e some o numerador',
    es: 'Multiplica la parte entera por el denominador y suma el numerador',
  },
  factorDenominators: {
    en: 'Factor the denominators',
    pt: 'Fatore os denominadores',
    es: 'Factoriza los denominadores',
  },
  factorBoth: {
    en: 'Factor the numerator and the denominator',
    pt: 'Fatore o numerador e o denominador',
    es: 'Factoriza el numerador y el denominador',
  },
  cancelFactors: {
    en: 'Cancel the common factor {0}',
    pt: 'Cancele o fator comum {0}',
    es: 'Cancela el factor común {0}',
  },
  divideEachTerm: {
    en: 'Divide each term by the denominator',
    pt: 'Divida cada termo pelo denominador',
    es: 'Divide cada término entre el denominador',
  },
});

export const ALGEBRA = defineRules('value', {
  multiplyCoefficients: {
    en: 'Multiply the numbers',
    pt: 'Multiplique os números',
    es: 'Multiplica los números',
  },
  removeBrackets: {
    en: 'Remove the brackets, changing signs after a minus',
    pt: 'Elimine os parênteses, trocando os sinais após um menos',
    es: 'Quita los paréntesis, cambiando los signos tras un menos',
  },
  openBrackets: {
    en: 'Remove the brackets',
    pt: 'Elimine os parênteses',
    es: 'Quita los paréntesis',
  },
  distribute: {
    en: 'Use the distributive property',
    pt: 'Aplique a propriedade distributiva',
    es: 'Aplica la propiedad distributiva',
  },
  multiplyEachByEach: {
    en: 'Multiply each term of one bracket by each term of the other',
    pt: 'Multiplique cada termo de um fator por cada termo do outro',
    es: 'Multiplica cada término de un factor por cada término del otro',
  },
  foil: {
    en: 'Multiply the first, outer, inner and last terms (FOIL)',
    pt: 'Multiplique os primeiros termos, os externos, os internos e os últimos',
    es: 'Multiplica los primeros términos, los exteriores, los interiores y los últimos',
  },
  multiplyByEachTerm: {
    en: 'Multiply by one term at a time, a row for each',
    pt: 'Multiplique por um termo de cada vez, uma linha para cada',
    es: 'Multiplica por un término cada vez, una fila para cada uno',
  },
  multiplyTerms: { en: 'Multiply', pt: 'Multiplique', es: 'Multiplica' },
  powerAsProduct: {
    en: 'Write the square as a product',
    pt: 'Escreva o quadrado como produto',
    es: 'Escribe el cuadrado como producto',
  },
  squareOfBinomial: {
    en: 'Use (a ± b)² = a² ± 2ab + b²',
    pt: 'Use (a ± b)² = a² ± 2ab + b²',
    es: 'Usa (a ± b)² = a² ± 2ab + b²',
  },
  cubeOfBinomial: {
    en: 'Use (a ± b)³ = a³ ± 3a²b + 3ab² ± b³',
    pt: 'Use (a ± b)³ = a³ ± 3a²b + 3ab² ± b³',
    es: 'Usa (a ± b)³ = a³ ± 3a²b + 3ab² ± b³',
  },
  conjugateProduct: {
    en: 'Use (a + b)(a - b) = a² - b²',
    pt: 'Use (a + b)(a - b) = a² - b²',
    es: 'Usa (a + b)(a - b) = a² - b²',
  },
  expandPower: {
    en: 'Multiply out the power',
    pt: 'Desenvolva a potência',
    es: 'Desarrolla la potencia',
  },
  combineLikeTerms: {
    en: 'Combine like terms',
    pt: 'Reduza os termos semelhantes',
    es: 'Reduce los términos semejantes',
  },
  addCoefficients: {
    en: 'Add the coefficients',
    pt: 'Some os coeficientes',
    es: 'Suma los coeficientes',
  },
  regroup: { en: 'Reorder and regroup', pt: 'Reordene e reagrupe', es: 'Reordena y reagrupa' },
  leaveOutZero: { en: 'Leave out the zero', pt: 'Omita o zero', es: 'Omite el cero' },
});

/** The last step, to the answer as it is given. */
export const ENDINGS = defineRules('value', {
  usualForm: {
    en: 'Write in the usual form',
    pt: 'Escreva na forma usual',
    es: 'Escribe en la forma habitual',
  },
  asOneFraction: {
    en: 'Write as one fraction',
    pt: 'Escreva como uma só fração',
    es: 'Escribe como una sola fracción',
  },
  asSeparateTerms: {
    en: 'Write each term over the denominator',
    pt: 'Escreva cada termo sobre o denominador',
    es: 'Escribe cada término sobre el denominador',
  },
  putInOrder: { en: 'Put in order', pt: 'Ordene', es: 'Ordena' },
  simplify: { en: 'Simplify', pt: 'Simplifique', es: 'Simplifica' },
  calculate: { en: 'Work it out', pt: 'Calcule', es: 'Calcula' },
  multiplyOut: { en: 'Multiply out', pt: 'Desenvolva', es: 'Desarrolla' },
  convertUnits: {
    en: 'Convert the units',
    pt: 'Converta as unidades',
    es: 'Convierte las unidades',
  },
  asDecimal: { en: 'Write as a decimal', pt: 'Escreva como decimal', es: 'Escribe como decimal' },
  asMixedNumber: {
    en: 'Write as a mixed number',
    pt: 'Escreva como número misto',
    es: 'Escribe como número mixto',
  },
  asPercentage: {
    en: 'Write as a percentage',
    pt: 'Escreva como porcentagem',
    es: 'Escribe como porcentaje',
  },
  asScientific: {
    en: 'Write in scientific notation',
    pt: 'Escreva em notação científica',
    es: 'Escribe en notación científica',
  },
});
