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
});
