import { defineWords } from '../../words/word.js';

export const w = defineWords({
  powerRule: { en: 'power rule', pt: 'regra da potência', es: 'regla de la potencia' },
  productRule: { en: 'product rule', pt: 'regra do produto', es: 'regla del producto' },
  quotientRule: { en: 'quotient rule', pt: 'regra do quociente', es: 'regla del cociente' },
  chainRule: { en: 'chain rule', pt: 'regra da cadeia', es: 'regla de la cadena' },
  byParts: {
    en: 'integration by parts|parts',
    pt: 'integração por partes|partes',
    es: 'integración por partes|partes',
  },
  changeOfVariable: {
    en: 'u-substitution|{,a }change of variable{,s}',
    pt: '{,uma }mudança de variável',
    es: '{,un }cambio de variable',
  },
  definitionOfDerivative: {
    en: '{,limit }definition of {,a ,the }derivative|first principles',
    pt: 'definição de derivada',
    es: 'definición de {,la }derivada',
  },
  rulesOfDerivatives: {
    en: '{rules of differentiation,differentiation rules,derivative rules}',
    pt: 'regras de derivação',
    es: 'reglas de derivación',
  },
  logarithmicDifferentiation: {
    en: 'logarithmic differentiation',
    pt: 'derivação logarítmica',
    es: 'derivación logarítmica',
  },
  lHopital: {
    en: "l'h{o,os}pital's rule",
    pt: "{,regra de }l'h{o,os}pital",
    es: "{,regla de }l'hôpital",
  },
  limitLaws: {
    en: 'limit laws|properties of limits',
    pt: 'propriedades dos limites',
    es: 'propiedades de los límites',
  },
  fundamentalTheorem: {
    en: 'fundamental theorem of calculus',
    pt: 'teorema fundamental do cálculo',
    es: 'regla de Barrow|teorema fundamental del cálculo',
  },
  partialFractions: {
    en: 'partial fractions|partial fraction decomposition',
    pt: 'frações parciais',
    es: '{,descomposición en }fracciones {simples,parciales}',
  },
  trigonometricSubstitution: {
    en: 'trig{onometric,} substitution',
    pt: 'substituição trigonométrica',
    es: 'sustitución trigonométrica',
  },
  undeterminedCoefficients: {
    en: 'undetermined coefficients',
    pt: 'coeficientes a determinar',
    es: 'coeficientes indeterminados',
  },
  variationOfParameters: {
    en: 'variation of parameters',
    pt: 'variação d{e,os} parâmetros',
    es: 'variación de {,los }parámetros',
  },
  separation: {
    en: 'separation of variables',
    pt: 'separação de variáveis',
    es: 'separación de variables',
  },
  integratingFactor: {
    en: 'integrating factor{,s}',
    pt: 'fator integrante',
    es: 'factor integrante',
  },
  byLaplace: {
    en: 'laplace transform{,s}',
    pt: 'transformada de laplace',
    es: 'transformada de laplace',
  },
  cofactors: {
    en: 'cofactor expansion|expansion by {cofactors,minors}|laplace expansion',
    pt: 'teorema de laplace|cofatores',
    es: 'adjuntos|cofactores|desarrollo por {adjuntos,cofactores}',
  },
  sarrus: {
    en: "rule of Sarrus|sarrus's rule",
    pt: 'regra de Sarrus|sarrus',
    es: 'regla de Sarrus|sarrus',
  },
  rowOperations: {
    en: '{elementary ,}row operations|elementary operations',
    pt: 'operações elementares',
    es: '{operaciones,transformaciones} elementales',
  },
  inverseMatrix: {
    en: [
      'matrix inverse{,s}|inverse matri{x,ces}|inverse of {a,the} {,coefficient }matrix',
      'inverse of a {2 * 2,3 * 3} matrix|one matrix inverse',
    ],
    pt: 'matriz inversa',
    es: [
      'matriz inversa|inversa de {una,la} matriz',
      'inversas de matrices|inversa de una matriz {,de }{2 * 2,3 * 3}',
    ],
  },
  sumFormulas: {
    en: [
      '{sum and difference,sum or difference,addition} {formula,identity,formulas,identities}',
      'angle {sum,difference} {identity,formula}',
    ],
    pt: 'fórmulas de adição{, de arcos}',
    es: 'fórmulas de {,la }suma y {,la }{diferencia,resta}',
  },
  doubleAngle: {
    en: 'double{-, }angle {formula,identity,formulas,identities}',
    pt: 'fórmulas do arco duplo',
    es: 'fórmulas {de,del} ángulo doble',
  },
  firstQuadrant: {
    en: 'reference angle{,s}',
    pt: 'redução ao {primeiro,1°} quadrante',
    es: 'reducción al primer cuadrante',
  },
  reducingAngle: {
    en: '',
    pt: 'reduzindo ao {primeiro,1°} quadrante',
    es: 'reduciendo{,los,las} {al,a un ángulo del} primer cuadrante',
  },
  unitCircle: {
    en: 'unit circle',
    pt: '{ciclo,círculo} trigonométrico',
    es: 'circunferencia goniométrica|círculo unitario',
  },
  binomialFormula: {
    en: "binomial {theorem,formula}|pascal's triangle",
    pt: 'binômio de Newton|triângulo de pascal',
    es: 'binomio de Newton|triángulo de {pascal,tartaglia}',
  },
  withoutDividing: {
    en: 'without {dividing,performing the division,doing the division}',
    pt: 'sem {efetuar,fazer} a divisão',
    es: 'sin {hacer,efectuar,realizar} {la división,las divisiones}|sin {dividir,efectuarla,efectuarlas,hacerla,hacerlas}',
  },
  remainderTheorem: {
    en: 'remainder theorem',
    pt: 'teorema do resto',
    es: 'teorema del {resto,residuo}',
  },
  withoutFormula: {
    en: 'without {,using }the {,quadratic }formula',
    pt: 'sem {usar,utilizar} a fórmula{, de bhaskara, resolvente}',
    es: 'sin {usar,utilizar,aplicar,emplear} la fórmula{, general}',
  },
  factoringFirst: {
    en: 'by factoring first',
    pt: 'fatorando {antes,primeiro,previamente}',
    es: [
      '{factorizando,descomponiendo} {previamente,antes,primero}{, el numerador y el denominador}',
      'recuerda que {antes,primero} hay que factorizar',
      'descomponiendo {en factores,en factores primos,el radicando}',
    ],
  },
  respectingOrder: {
    en: 'following the order of operations',
    pt: 'respeitando a ordem das operações',
    es: '{respetando,teniendo en cuenta} {la jerarquía,la prioridad,el orden} de {,las }operaciones',
  },
  theDefinition: { en: 'definition', pt: 'definição', es: 'definición' },
  theProperties: { en: 'properties', pt: 'propriedades', es: 'propiedades' },
  signTable: {
    en: 'sign {chart,diagram,table}',
    pt: '{quadro,tabela} de sinais',
    es: '{tabla,cuadro} de signos',
  },
  derivativeTest: {
    en: '{first,second} derivative test',
    pt: 'teste da {primeira,segunda} derivada',
    es: 'criterio de la {primera,segunda} derivada',
  },
});
