import { defineWords } from '../../words/word.js';

export const w = defineWords({
  points: { en: 'points', pt: 'pontos', es: 'puntos' },
  line: { en: 'line|straight line', pt: 'reta', es: 'recta' },
  midpoint: {
    en: 'midpoint{, of the segment, of the line segment}',
    pt: 'ponto médio{, do segmento}',
    es: 'punto medio{, del segmento}',
  },
  slope: { en: 'slope|gradient', pt: 'coeficiente angular', es: 'pendiente' },
  passingThrough: {
    en: '{,passing ,that passes }through|joining',
    pt: 'que passa {por,pelos}',
    es: 'que pasa por',
  },
  determinant: { en: 'determinant', pt: 'determinante', es: 'determinante' },
});
