import { defineRules } from '../rules.js';

export const FACTORING = defineRules('value', {
  commonFactor: {
    en: 'Take out the common factor {0}',
    pt: 'Coloque {0} em evidência',
    es: 'Saca factor común {0}',
  },
  asSquares: {
    en: 'Write each term as a square',
    pt: 'Escreva cada termo como um quadrado',
    es: 'Escribe cada término como un cuadrado',
  },
  differenceOfSquares: {
    en: 'Factor the difference of squares, a² - b² = (a - b)(a + b)',
    pt: 'Fatore a diferença de quadrados, a² - b² = (a - b)(a + b)',
    es: 'Factoriza la diferencia de cuadrados, a² - b² = (a - b)(a + b)',
  },
  asCubes: {
    en: 'Write each term as a cube',
    pt: 'Escreva cada termo como um cubo',
    es: 'Escribe cada término como un cubo',
  },
  sumOfCubes: {
    en: 'Factor the sum of cubes, a³ + b³ = (a + b)(a² - ab + b²)',
    pt: 'Fatore a soma de cubos, a³ + b³ = (a + b)(a² - ab + b²)',
    es: 'Factoriza la suma de cubos, a³ + b³ = (a + b)(a² - ab + b²)',
  },
  differenceOfCubes: {
    en: 'Factor the difference of cubes, a³ - b³ = (a - b)(a² + ab + b²)',
    pt: 'Fatore a diferença de cubos, a³ - b³ = (a - b)(a² + ab + b²)',
    es: 'Factoriza la diferencia de cubos, a³ - b³ = (a - b)(a² + ab + b²)',
  },
  showPattern: {
    en: 'Recognise a² ± 2ab + b²',
    pt: 'Reconheça a² ± 2ab + b²',
    es: 'Reconoce a² ± 2ab + b²',
  },
  perfectSquare: {
    en: 'Factor the perfect square trinomial',
    pt: 'Fatore o trinômio quadrado perfeito',
    es: 'Factoriza el trinomio cuadrado perfecto',
  },
  findTwoNumbers: {
    en: 'Factor with {0} and {1}, whose product is {2} and whose sum is {3}',
    pt: 'Fatore com {0} e {1}, cujo produto é {2} e cuja soma é {3}',
    es: 'Factoriza con {0} y {1}, cuyo producto es {2} y cuya suma es {3}',
  },
  splitMiddleTerm: {
    en: 'Split the middle term with {0} and {1}, whose product is {2} and whose sum is {3}',
    pt: 'Separe o termo do meio com {0} e {1}, cujo produto é {2} e cuja soma é {3}',
    es: 'Separa el término central con {0} y {1}, cuyo producto es {2} y cuya suma es {3}',
  },
  tryFactors: {
    en: 'Try factors of the first and last terms, until the middle term fits',
    pt: 'Teste fatores do primeiro e do último termo, até obter o termo do meio',
    es: 'Prueba factores del primer y del último término, hasta obtener el término central',
  },
  middleTerm: {
    en: 'Check the middle term',
    pt: 'Confira o termo do meio',
    es: 'Comprueba el término central',
  },
  groupTerms: {
    en: 'Group the terms in pairs',
    pt: 'Agrupe os termos dois a dois',
    es: 'Agrupa los términos de dos en dos',
  },
  factorEachGroup: {
    en: 'Take the common factor out of each group',
    pt: 'Coloque em evidência o fator comum de cada grupo',
    es: 'Saca factor común en cada grupo',
  },
  syntheticDivision: {
    en: "Divide by {0} with synthetic division (Ruffini's rule)",
    pt: 'Divida por {0} com o dispositivo de Briot-Ruffini',
    es: 'Divide entre {0} con la regla de Ruffini',
  },
  tryRoot: {
    en: 'Try {0}, which is a root',
    pt: 'Teste {0}, que é raiz',
    es: 'Prueba {0}, que es raíz',
  },
  bringDown: {
    en: 'Write the coefficients {0}, and bring down the first',
    pt: 'Escreva os coeficientes {0} e baixe o primeiro',
    es: 'Escribe los coeficientes {0} y baja el primero',
  },
  multiplyAndAdd: {
    en: 'Multiply by {0} and add the next coefficient',
    pt: 'Multiplique por {0} e some o coeficiente seguinte',
    es: 'Multiplica por {0} y suma el coeficiente siguiente',
  },
  longDivision: {
    en: 'Divide the leading terms to get {0}, and subtract its product with the divisor',
    pt: 'Divida os termos de maior grau, obtendo {0}, e subtraia o seu produto pelo divisor',
    es: 'Divide los términos de mayor grado, que da {0}, y resta su producto por el divisor',
  },
  subtractProduct: { en: 'Subtract', pt: 'Subtraia', es: 'Resta' },
  factor: { en: 'Factor', pt: 'Fatore', es: 'Factoriza' },
  orderTerms: {
    en: 'Collect the terms in order of degree',
    pt: 'Reduza e ordene os termos pelo grau',
    es: 'Reduce y ordena los términos por su grado',
  },
  collectFactors: { en: 'Collect the factors', pt: 'Reúna os fatores', es: 'Reúne los factores' },
});
