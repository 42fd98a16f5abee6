import { defineWords } from '../../words/word.js';

export const w = defineWords({
  whatPercent: {
    en: 'what {percent,percentage,per cent}',
    pt: [
      'quantos por cento',
      '{que,qual,qual a,qual é a,qual o,qual é o} {porcentagem,percentagem,percentual}',
    ],
    es: 'qué {porcentaje,tanto por ciento}',
  },
  percentIncrease: {
    en: 'percent{,age} increase',
    pt: 'aumento percentual',
    es: 'aumento porcentual|porcentaje de aumento',
  },
  percentDecrease: {
    en: 'percent{,age} decrease',
    pt: '{redução,queda,diminuição} percentual',
    es: 'disminución porcentual',
  },
});
