import { defineWords } from '../../words/word.js';

export const w = defineWords({
  parabola: { en: 'parabola', pt: 'parábola', es: 'parábola' },
  expansion: {
    en: 'expansion|expanded form',
    pt: 'desenvolvimento|expansão|forma {desenvolvida,expandida}',
    es: 'desarrollo|expansión|forma desarrollada',
  },
  coefficient: { en: 'coefficient', pt: 'coeficiente', es: 'coeficiente' },
  leadingCoefficient: {
    en: 'leading coefficient',
    pt: 'coeficiente {líder,dominante}',
    es: 'coeficiente principal',
  },
  degree: { en: 'degree', pt: 'grau', es: 'grado' },
  discriminant: { en: 'discriminant', pt: 'discriminante|delta', es: 'discriminante' },
  coefficientSum: {
    en: 'sum of {,the }coefficients',
    pt: 'soma dos coeficientes',
    es: 'suma de los coeficientes',
  },
  constantTerm: {
    en: 'constant term',
    pt: 'termo {independente,constante}',
    es: 'término {independiente,constante}',
  },
  vertex: { en: 'vertex', pt: 'vértice', es: 'vértice' },
  maximum: {
    en: '{maximum,greatest,largest} {,possible }value|maximum',
    pt: 'valor máximo',
    es: 'valor máximo',
  },
  minimum: {
    en: '{minimum,least,smallest} {,possible }value|minimum',
    pt: 'valor mínimo',
    es: 'valor mínimo',
  },
});
