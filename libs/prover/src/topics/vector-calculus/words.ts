import { defineWords } from '../../words/word.js';

export const w = defineWords({
  partialDerivative: { en: 'partial derivative', pt: 'derivada parcial', es: 'derivada parcial' },
  gradient: { en: 'gradient{, vector}', pt: '{,vetor }gradiente', es: '{,vector }gradiente' },
  laplacian: { en: 'laplacian', pt: 'laplaciano', es: 'laplaciano' },
  divergence: { en: 'divergence', pt: 'divergente|divergência', es: 'divergencia' },
  curl: { en: 'curl', pt: 'rotacional', es: 'rotacional|rotor' },
  directionalDerivative: {
    en: 'directional derivative',
    pt: 'derivada direcional',
    es: 'derivada direccional',
  },
  inDirection: {
    en: 'in the direction of{, the vector}',
    pt: 'na direção {de,do vetor}',
    es: 'en la dirección {de,del vector}',
  },
  tangentPlane: {
    en: '{,equation of the ,equation for the }{tangent plane,plane tangent} to{, the surface, the graph of}',
    pt: '{,equação do }plano tangente {a,à superfície,ao gráfico de}',
    es: '{,ecuación del }plano tangente a{, la superficie, la gráfica de}',
  },
  vectorField: { en: '{,vector }field', pt: 'campo{, vetorial}', es: 'campo{, vectorial}' },
  lineIntegral: { en: 'line integral', pt: 'integral de linha', es: 'integral de línea' },
  path: { en: 'curve', pt: 'curva', es: 'curva' },
  potential: {
    en: 'potential{, function}',
    pt: 'função potencial|potencial',
    es: 'función potencial|potencial',
  },
  localMaximum: { en: 'local maximum', pt: 'máximo local', es: 'máximo local' },
  localMinimum: { en: 'local minimum', pt: 'mínimo local', es: 'mínimo local' },
  saddle: { en: 'saddle point', pt: 'ponto de sela', es: 'punto de silla' },
  isThere: { en: 'is there', pt: 'existe', es: 'existe' },
  ifSoFind: {
    en: 'if so , find {one,it}',
    pt: 'se sim , encontre {um,uma}',
    es: 'si es así , halla {uno,una}',
  },
});
