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
  derivative: {
    en: 'derivative|derivatives',
    pt: 'derivada|derivadas|função derivada',
    es: 'derivada|derivadas|función derivada|funciones derivadas',
  },
  integral: {
    en: 'integral|{,most general ,general }antiderivative{,s}|integrals',
    pt: 'integral|primitiva{,s}|antiderivada|integrais{, imediatas}',
    es: [
      'integral|primitiva{,s}|antiderivada',
      'integrales{, inmediatas, racionales, trigonométricas}',
    ],
  },
  definiteIntegral: {
    en: 'definite integral|definite integrals',
    pt: 'integral definida|integrais definidas',
    es: 'integral definida|integrales definidas',
  },
  indefiniteIntegral: {
    en: 'indefinite integral|indefinite integrals',
    pt: 'integral indefinida|integrais indefinidas',
    es: 'integral indefinida|integrales indefinidas',
  },
  doubleIntegral: { en: 'double integral', pt: 'integral dupla', es: 'integral doble' },
  tripleIntegral: { en: 'triple integral', pt: 'integral tripla', es: 'integral triple' },
  limit: {
    en: 'limit{,s}',
    pt: 'limite{,s}|limites de {sequências,sucessões,funções}',
    es: 'límite{,s}|límites de {sucesiones,funciones}',
  },
  differentiate: { en: 'differentiate', pt: 'deriv{e,ar}', es: 'deriv{a,e,ar}' },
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
  curve: { en: 'curve|graph of', pt: 'curva|gráfico {de,da}', es: 'curva|gráfica de' },
  atPoint: { en: 'at{, the point, the point where}|when', pt: 'em|no ponto', es: 'en{, el punto}' },
  atGivenPoint: {
    en: 'at the given point{, x}{, on the curve}',
    pt: 'no ponto dado',
    es: 'en el punto{, x} dado{, x}{, en la curva, de la curva}',
  },
  atAbscissa: {
    en: 'at the point with abscissa',
    pt: 'no ponto de abscissa',
    es: 'en el punto de abscisa',
  },
  tangentLine: {
    en: 'tangent line|tangent|line tangent',
    pt: 're{,c}ta tangente',
    es: '{recta,línea} tangente',
  },
  normalLine: {
    en: 'normal line|normal|line normal',
    pt: 're{,c}ta normal',
    es: '{recta,línea} normal',
  },
  equationOf: { en: 'equation {of,for}', pt: 'equação da', es: 'ecuación de' },
  slopeOf: {
    en: 'slope of',
    pt: '{inclinação,coeficiente angular} da|declive da',
    es: 'pendiente de',
  },
  improperIntegral: { en: 'improper integral', pt: 'integral imprópria', es: 'integral impropia' },
  fromAbove: { en: 'from {the right,above}', pt: 'pela direita', es: 'por la derecha' },
  fromBelow: { en: 'from {the left,below}', pt: 'pela esquerda', es: 'por la izquierda' },
  formulaFor: { en: 'formula for', pt: 'fórmula para', es: 'fórmula para' },
  ifNoLimit: {
    en: 'if {a,the} limit does not exist , {explain why,say so}',
    pt: 'se o limite não existir , {explique por quê,justifique}',
    es: 'si el límite no existe , {explique,explica} por qué',
  },
  areaBetween: {
    en: 'area {,of the region }{between,bounded by,enclosed by,enclosed between}',
    pt: 'área {,da região }{entre,compreendida entre,limitada por,limitada pel{a,as,o,os},delimitada pel{a,as}}',
    es: 'área {,de la región }{entre,comprendida entre,limitada por,encerrada {por,entre}}|área del recinto limitado por',
  },
  areaUnder: { en: 'area {under,below}', pt: 'área {sob,abaixo de,abaixo da}', es: 'área bajo' },
  curves: { en: 'curves|graphs of', pt: 'curvas|gráficos de', es: 'curvas|gráficas de' },
  xAxis: { en: 'x-axis', pt: 'eixo {x,das abscissas}', es: 'eje {x,ox,de abscisas}' },
  averageValue: {
    en: '{average,mean} value of|average height of',
    pt: 'valor médio {de,da}',
    es: 'valor {medio,promedio} de',
  },
  arcLength: {
    en: '{arc length,arclength,length of the arc} of',
    pt: 'comprimento {de,do} arco {de,da,do}',
    es: 'longitud {de,del} arco de',
  },
  taylor: { en: 'taylor polynomial', pt: 'polinômio de taylor', es: 'polinomio de taylor' },
  maclaurin: {
    en: 'maclaurin polynomial',
    pt: 'polinômio de maclaurin',
    es: 'polinomio de {maclaurin,mclaurin}',
  },
  ofDegree: { en: 'of {degree,order}', pt: 'de {grau,ordem}', es: 'de {grado,orden}' },
  centredAt: {
    en: 'at|about|around|cent{ered,red} at',
    pt: 'em|em torno de|centrado em',
    es: 'en|alrededor de|centrado en',
  },
  linearisation: {
    en: 'linear approximation|lineari{z,s}ation',
    pt: 'aproximação linear|linearização',
    es: 'aproximación lineal|linealización',
  },
  converges: {
    en: 'converges{, or diverges}|is convergent{, or divergent}|converge{, or diverge}',
    pt: 'converge{, ou diverge}|é convergente{, ou divergente}',
    es: 'converge{, o diverge}|es convergente{, o divergente}',
  },
  ifSoEvaluate: {
    en: [
      'if {it converges,it does,so} , {evaluate it,find its value,compute its value,compute the value}',
      'if {it converges,so} , find the value',
    ],
    pt: 'se convergir , calcule {o ,}seu valor',
    es: 'si converge , calcul{a,e} su valor',
  },
  revolvedVolume: {
    en: ['volume {,of the solid }{obtained,generated,formed} by {rotating,revolving}'],
    pt: 'volume do sólido {obtido,gerado} pela rotação {de,da,do}',
    es: 'volumen {,del sólido ,del cuerpo }{generado,engendrado,obtenido} al girar',
  },
  regionUnder: { en: 'region {under,below}', pt: 'região {sob,abaixo de}', es: 'región bajo' },
  about: { en: 'about|around', pt: 'em torno do', es: 'alrededor del' },
  meanValueTheorem: {
    en: '{,conclusion of the }mean value theorem',
    pt: 'teorema do valor médio',
    es: 'teorema del valor medio',
  },
  sequence: {
    en: 'sequence{,s}',
    pt: 'sequência{,s}|sucess{ão,ões}',
    es: 'sucesi{ón,ones}|secuencia{,s}',
  },
  ifSoLimit: {
    en: [
      'if it {converges,does} , find {the,its} limit',
      'if it {converges,does} , compute {the,its} limit',
    ],
    pt: 'se convergir , {calcule,determine} o limite',
    es: 'si converge , {calcula,calcule,halla,halle} {el,su} límite',
  },
  curveLength: {
    en: 'length of the curve',
    pt: 'comprimento da curva',
    es: 'longitud de la curva',
  },
  degreeNoun: { en: 'degree|order', pt: 'grau|ordem', es: 'grado|orden' },
});
