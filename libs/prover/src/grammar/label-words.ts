import { defineWords } from '../words/word.js';

/** Names for the things that a question shows. */
export const LABEL_WORDS = defineWords({
  aDifference: {
    en: 'difference{,s}',
    pt: 'diferença{,s}|subtraç{ão,ões}',
    es: 'diferencia{,s}|resta{,s}',
  },
  anyExpression: {
    en: [
      '{,numerical ,algebraic }expression{,s}|calculation{,s}|quantity',
      '{this,the,each,the following} {problem,question}|problems',
      'trigonometric expression{,s}',
    ],
    pt: [
      'express{ão,ões}{, numérica, numéricas, algébrica, algébricas, matemática}',
      'conta{,s}|continha{,s}|cálculo{,s}',
      'express{ão trigonométrica,ões trigonométricas}',
    ],
    es: [
      'expresi{ón,ones}{, numérica, numéricas, algebraica, algebraicas}',
      'cálculo{,s}',
      'expresi{ón trigonométrica,ones trigonométricas}',
    ],
  },
  anOperation: {
    en: 'operation{,s}',
    pt: [
      'operaç{ão,ões}',
      'operações {combinadas,indicadas,com frações,com potências,com radicais,com polinômios,com monômios,com frações algébricas}',
      'operações com números {inteiros,racionais,decimais,complexos}|adições e subtrações|multiplicações e divisões',
    ],
    es: [
      'operaci{ón,ones}{, combinada, combinadas}',
      'operaciones {,combinadas }con {fracciones,potencias,radicales,polinomios,monomios,decimales,fracciones algebraicas}',
      'operaciones {,combinadas }con números {naturales,enteros,racionales,decimales,complejos}',
      '{sumas y restas,productos y cocientes,multiplicaciones y divisiones,productos y divisiones}{, de fracciones, de radicales, de polinomios, de monomios, de fracciones algebraicas}',
    ],
  },
  anAngle: { en: 'angle{,s}', pt: 'ângulo{,s}|arco{,s}', es: 'ángulo{,s}' },
  aNumberShown: {
    en: '{,complex }number{,s}',
    pt: 'número{,s}|número complexo|números complexos',
    es: 'número{,s}|número complejo|números complejos',
  },
  anInteger: {
    en: 'integer{,s}|whole number{,s}',
    pt: 'número {inteiro,natural}|inteiros|números inteiros',
    es: 'número {entero,natural}|enteros|números enteros',
  },
  aFraction: {
    en: '{,complex ,improper }fraction{,s}',
    pt: 'fraç{ão,ões}|fracç{ão,ões}',
    es: 'fracci{ón,ones}',
  },
  aRationalExpression: {
    en: '{,complex }rational expression{,s}|algebraic fraction{,s}',
    pt: 'fração algébrica|frações algébricas',
    es: 'fracción algebraica|fracciones algebraicas|expresión racional|expresiones racionales',
  },
  aDecimal: {
    en: 'decimal{,s}{, number}',
    pt: 'número decimal|números decimais|decimais',
    es: 'número decimal|números decimales|decimal{,es}',
  },
  aRepeatingDecimal: {
    en: '{repeating,recurring} decimal{,s}',
    pt: 'dízima{,s}|dízima periódica|dízimas periódicas',
    es: [
      'decimal periódico|número decimal periódico',
      'decimales periódicos|números decimales periódicos',
    ],
  },
  aMixedNumber: {
    en: 'mixed number{,s}',
    pt: 'número misto|números mistos',
    es: 'número mixto|números mixtos',
  },
  aPercentage: {
    en: 'percent{,s,age,ages}',
    pt: 'porcentage{m,ns}|percentage{m,ns}',
    es: 'porcentaje{,s}',
  },
  aPolynomial: {
    en: 'polynomial{,s}|quadratic',
    pt: 'polinômio{,s}|polinómio{,s}',
    es: 'polinomio{,s}',
  },
  aMonomial: { en: 'monomial{,s}', pt: 'monômio{,s}', es: 'monomio{,s}' },
  aBinomial: { en: 'binomial{,s}|pair of conjugates', pt: 'binômio{,s}', es: 'binomio{,s}' },
  aTrinomial: { en: 'trinomial{,s}', pt: 'trinômio{,s}', es: 'trinomio{,s}' },
  aFunction: {
    en: [
      '{,linear ,quadratic }function{,s}',
      '{polynomial,rational,exponential,logarithmic,trigonometric} function{,s}',
    ],
    pt: [
      'funç{ão,ões}|função {quadrática,afim,linear,real,polinomial}',
      'funções {quadráticas,afins,lineares,reais,polinomiais,racionais,exponenciais,logarítmicas}',
      'função {racional,exponencial,logarítmica}|funç{ão,ões} do {1°,2°,primeiro,segundo} grau',
    ],
    es: [
      'funci{ón,ones}|función {cuadrática,lineal}',
      'función {polinómica,racional,irracional,exponencial,logarítmica,afín,real}',
      'funciones {cuadráticas,lineales,polinómicas,racionales,irracionales,exponenciales,logarítmicas,afines,reales,elementales}',
    ],
  },
  aMatrix: { en: 'matrix|square matrix|matrices', pt: 'matriz|matrizes', es: 'matriz|matrices' },
  aPower: {
    en: 'power{,s}',
    pt: 'potência{,s}',
    es: 'potencia{,s}|potencias con {variables,letras}',
  },
  aRadical: {
    en: 'radical{,s}|surd{,s}|radical expression{,s}|square root{,s}|roots',
    pt: 'radica{l,is}|raízes|raízes quadradas',
    es: 'radical{,es}|raíces|raíces cuadradas',
  },
  aLogarithm: { en: 'logarithms', pt: 'logaritmos', es: 'logaritmos' },
  aProduct: {
    en: 'product{,s}',
    pt: 'produto{,s}|produto notável|produtos notáveis|multiplicaç{ão,ões}|casos notáveis',
    es: [
      'producto{,s}|producto notable|productos notables|multiplicaci{ón,ones}',
      'identidad notable|identidades notables|igualdades notables',
      '{productos,multiplicaciones} de {fracciones,radicales,polinomios,monomios,potencias}',
    ],
  },
  aSum: {
    en: 'sum{,s}',
    pt: 'soma{,s}|adiç{ão,ões}',
    es: ['suma{,s}', 'sumas de {fracciones,radicales,polinomios,monomios,fracciones algebraicas}'],
  },
  aQuotient: {
    en: 'division{,s}|divisions of polynomials|quotients',
    pt: 'divis{ão,ões}|divisões de polinômios|quocientes',
    es: [
      'divisi{ón,ones}|divisiones de polinomios',
      'cocientes|divisiones de {fracciones,monomios,radicales}',
    ],
  },
  aBinomialCoefficient: {
    en: 'binomial coefficient',
    pt: '{coeficiente,número} binomial|números binomiais',
    es: 'coeficiente binomial|número combinatorio|números combinatorios',
  },
});
