import { defineWords } from '../../words/word.js';

export const w = defineWords({
  points: { en: 'points', pt: 'pontos', es: 'puntos' },
  line: { en: 'line|straight line', pt: 'reta', es: 'recta|línea' },
  midpoint: {
    en: [
      'midpoint{, of the segment, of the line segment}',
      'midpoint of the {,line }segment {joining,with endpoints}',
    ],
    pt: 'ponto médio{, do segmento}|ponto médio do segmento de {extremos,extremidades}',
    es: 'punto medio{, del segmento}|punto medio del segmento de extremos',
  },
  slope: { en: 'slope|gradient', pt: 'coeficiente angular', es: 'pendiente' },
  passingThrough: {
    en: '{,passing ,that passes }through|joining',
    pt: 'que passa {por,pelos}',
    es: 'que pasa por',
  },
  determinant: {
    en: 'determinant|determinants',
    pt: 'determinante|determinantes',
    es: 'determinante|determinantes',
  },
  pairOfPoints: {
    en: 'pair{,s} of points|two {,given }points',
    pt: 'par{,es} de pontos|dois pontos',
    es: 'par{,es} de puntos|dos puntos',
  },
  distance: { en: 'distance', pt: 'distância', es: 'distancia' },
  ofTheirSegment: {
    en: 'of the {,line }segment {which,that} {connects,joins} them',
    pt: 'do segmento que os une',
    es: 'del segmento que los une',
  },
  formula: { en: '{slope,distance,midpoint} formula', pt: '', es: '' },
  components: {
    en: 'components|coordinates',
    pt: 'coordenadas|componentes',
    es: 'coordenadas|componentes',
  },
  withSlope: {
    en: '{and,with} a slope of',
    pt: 'e o coeficiente angular',
    es: 'y {,la }pendiente',
  },
  hasSlope: { en: 'has {,a }slope{, of}', pt: 'tenha coeficiente angular', es: 'tenga pendiente' },
});
