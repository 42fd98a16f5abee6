import { defineWords } from '../../words/word.js';

export const w = defineWords({
  elapse: { en: 'elapse|pass', pt: 'se passam|passam|decorrem', es: 'pasan|transcurren' },
  per: { en: 'per', pt: 'por', es: 'por' },
  milesPerHour: { en: 'mph', pt: 'mph', es: 'mph' },
  half: { en: 'half', pt: 'metade', es: 'mitad' },
  unitless: { en: 'unit{,s}{, long}', pt: 'unidade{,s}', es: 'unidad{,es}' },
  squareUnit: {
    en: 'square|sq|squared',
    pt: 'quadrado{,s}|ao quadrado',
    es: 'cuadrado{,s}|al cuadrado',
  },
  cubicUnit: { en: 'cubic|cubed', pt: 'cúbico{,s}|ao cubo', es: 'cúbico{,s}|al cubo' },
  celsius: { en: 'celsius|centigrade', pt: 'celsius', es: 'celsius|centígrados' },
  fahrenheit: { en: 'fahrenheit', pt: 'fahrenheit', es: 'fahrenheit' },
  kelvin: { en: 'kelvin{,s}', pt: 'kelvin{,s}', es: 'kelvin{,s}' },
  temperatures: { en: 'temperature{,s}', pt: '', es: '' },
});
