import { defineWords } from '../../words/word.js';

export const w = defineWords({
  image: { en: 'image', pt: 'imagem', es: 'imagen' },
  under: { en: 'under', pt: 'pela|na|por', es: 'por|bajo|en|mediante' },
  domain: { en: 'domain', pt: 'domínio', es: 'dominio' },
  inverseFunction: { en: 'inverse{, function}', pt: '{,função }inversa', es: '{,función }inversa' },
  range: {
    en: 'range',
    pt: 'imagem|conjunto imagem|conjunto-imagem',
    es: 'recorrido|rango|imagen',
  },
  everyAsymptote: { en: 'asymptotes', pt: 'assíntotas', es: 'asíntotas' },
  verticalAsymptotes: {
    en: 'vertical asymptote{s,}',
    pt: 'assíntotas verticais|assíntota vertical',
    es: 'asíntotas verticales|asíntota vertical',
  },
  horizontalAsymptotes: {
    en: 'horizontal asymptote{s,}',
    pt: 'assíntotas horizontais|assíntota horizontal',
    es: 'asíntotas horizontales|asíntota horizontal',
  },
  slantAsymptotes: {
    en: '{slant,oblique} asymptote{s,}',
    pt: 'assíntotas oblíquas|assíntota oblíqua',
    es: 'asíntotas oblicuas|asíntota {oblicua,inclinada}',
  },
  uprightAsymptotes: {
    en: '{vertical and horizontal,horizontal and vertical} asymptotes',
    pt: 'assíntotas {verticais e horizontais,horizontais e verticais}',
    es: 'asíntotas {verticales y horizontales,horizontales y verticales}',
  },
  increasing: {
    en: 'intervals of increase',
    pt: 'intervalos de crescimento',
    es: 'intervalos de crecimiento',
  },
  decreasing: {
    en: 'intervals of decrease',
    pt: 'intervalos de decrescimento',
    es: 'intervalos de decrecimiento',
  },
  localMaxima: {
    en: '{local,relative} maxim{a,um}',
    pt: 'máximos {locais,relativos}|ponto{,s} de máximo {local,relativo}',
    es: 'máximos {locales,relativos}|máximo {local,relativo}',
  },
  localMinima: {
    en: '{local,relative} minim{a,um}',
    pt: 'mínimos {locais,relativos}|ponto{,s} de mínimo {local,relativo}',
    es: 'mínimos {locales,relativos}|mínimo {local,relativo}',
  },
  localExtrema: {
    en: '{local,relative} {extrema,maxima and minima,maximum and minimum points}',
    pt: '{extremos,máximos e mínimos} {locais,relativos}',
    es: '{extremos,máximos y mínimos} {locales,relativos}',
  },
  monotony: {
    en: 'intervals of increase and decrease',
    pt: 'intervalos de {crescimento e decrescimento,crescimento e de decrescimento,monotonia}',
    es: 'intervalos de {crecimiento y decrecimiento,crecimiento y de decrecimiento,monotonía}',
  },
  xIntercepts: {
    en: '{x-,horizontal }intercepts',
    pt: 'interse{,c}ções com o eixo x',
    es: 'intersecciones {en x,con el eje x,horizontales}',
  },
  yIntercept: {
    en: '{y-,vertical }intercept',
    pt: 'interse{,c}ção com o eixo y',
    es: 'intersección {en y,con el eje y,vertical}',
  },
  bothIntercepts: {
    en: 'intercepts|x- and y-intercepts',
    pt: 'interse{,c}ções com os eixos',
    es: 'intersecciones{, con los ejes, en x y en y}|puntos de corte con los ejes',
  },
  multiplicities: {
    en: '{zeros,roots} and {their multiplicities,give the multiplicity of each,state the multiplicity of each}',
    pt: '{zeros,raízes} e {,as }suas multiplicidades',
    es: '{ceros,raíces} {y sus multiplicidades,y su multiplicidad}|ceros {y dé,e indique} la multiplicidad de cada uno',
  },
  possibleRationalZeros: {
    en: 'possible rational {zeros,roots}',
    pt: 'possíveis raízes racionais',
    es: 'posibles {ceros,raíces} racionales',
  },
  averageRate: {
    en: 'average rate of change',
    pt: 'taxa {de variação média,média de variação}',
    es: 'tasa {de variación media,media de cambio,de cambio promedio,promedio de cambio,de cambio media}',
  },
  differenceQuotient: {
    en: 'difference quotient',
    pt: 'razão incremental|quociente de diferenças',
    es: 'cociente {incremental,de diferencias}',
  },
  onInterval: {
    en: '{on,over,in}{, the interval}',
    pt: 'em|no intervalo',
    es: 'en{, el intervalo}',
  },
  specified: {
    en: 'specified{, for real numbers b or h}',
    pt: 'indicado',
    es: 'especificado{, para los números reales b o h}',
  },
  tangentLine: {
    en: '{,equation of the }{tangent,tangent line,line tangent} to',
    pt: '{,equação da }reta tangente {a,à,ao}',
    es: '{,ecuación de la }{recta,línea} tangente a',
  },
  curve: { en: 'curve|graph of', pt: 'curva|gráfico {de,da}', es: 'curva|gráfica de' },
  atPoint: { en: 'at{, the point}', pt: 'em|no ponto', es: 'en{, el punto}' },
  even: { en: 'even', pt: 'par', es: 'par' },
  odd: { en: 'odd', pt: 'ímpar', es: 'impar' },
  neither: {
    en: 'neither',
    pt: 'nem par nem ímpar|nenhum{,a} d{o,a}s {dois,duas}',
    es: 'ni par ni impar|ningun{o,a}{, de las dos, de los dos}',
  },
  parity: { en: 'parity', pt: 'paridade', es: 'paridad' },
  yes: { en: 'yes', pt: 'sim', es: 'sí' },
  no: { en: 'no', pt: 'não', es: 'no' },
  isFunction: { en: 'function', pt: 'função', es: 'función' },
  isNoFunction: { en: 'not a function', pt: 'não é uma função', es: 'no es una función' },
  functions: { en: 'function{,s}', pt: 'funç{ão,ões}', es: 'funci{ón,ones}' },
  groupOf: { en: '{pair,set} of', pt: '{par,conjunto} de', es: '{par,conjunto} de' },
  inverses: {
    en: 'inverses{, of each other}|inverse functions',
    pt: '{,funções }inversas',
    es: '{,funciones }inversas',
  },
  relation: { en: 'relation|equation', pt: 'relação|equação', es: 'relación|ecuación' },
  represents: {
    en: 'represents|defines|is',
    pt: 'representa|define|é',
    es: 'representa|define|es',
  },
  yOfX: {
    en: 'y as a function of x',
    pt: 'y {como,em} função de x',
    es: '{,a }y {como,en} función de x',
  },
  whetherOrNot: { en: 'determine whether or not', pt: '', es: 'determine si' },
  atValues: {
    en: 'at the {,indicated }values',
    pt: 'nos valores{, indicados}',
    es: '{a,en} los valores{, indicados}',
  },
  composite: {
    en: 'composite function|composition',
    pt: 'função composta|composta',
    es: 'función compuesta|composición',
  },
  asIndicated: { en: 'as indicated', pt: 'como indicado', es: 'como se indica' },
  forEach: { en: 'for|of', pt: 'para|de', es: 'para|por|de' },
  simplifyAnswers: {
    en: 'simplify your answers',
    pt: 'simplifique as respostas',
    es: 'simplifique sus respuestas',
  },
});
