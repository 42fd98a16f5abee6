import { defineRules } from '../rules.js';

export const REGIONS = defineRules('sameSolutions', {
  whereDefined: {
    en: 'No denominator may be zero, no even root of a negative number, and no logarithm of zero or less',
    pt: 'Não pode haver denominador nulo, raiz par de número negativo, nem logaritmo de número não positivo',
    es: 'No puede haber denominador nulo, raíz par de un número negativo, ni logaritmo de un número no positivo',
  },
  definedEverywhere: {
    en: 'Nothing in the formula rules a value out',
    pt: 'Nada na fórmula exclui algum valor',
    es: 'Nada en la fórmula excluye ningún valor',
  },
  excludeRoots: {
    en: 'Leave out the solutions of {0}',
    pt: 'Exclua as soluções de {0}',
    es: 'Excluye las soluciones de {0}',
  },
  splitChain: {
    en: 'Write as two inequalities',
    pt: 'Escreva como duas inequações',
    es: 'Escribe como dos inecuaciones',
  },
  withinBounds: {
    en: 'A small absolute value lies between two bounds',
    pt: 'Um módulo pequeno fica entre dois limites',
    es: 'Un valor absoluto pequeño queda entre dos cotas',
  },
  beyondBounds: {
    en: 'A large absolute value lies beyond one of two bounds',
    pt: 'Um módulo grande fica além de um de dois limites',
    es: 'Un valor absoluto grande queda más allá de una de dos cotas',
  },
  neverNegative: {
    en: 'An absolute value is never negative',
    pt: 'Um módulo nunca é negativo',
    es: 'Un valor absoluto nunca es negativo',
  },
  criticalPoints: {
    en: 'Find where each factor is zero',
    pt: 'Determine onde cada fator se anula',
    es: 'Halla dónde se anula cada factor',
  },
  signTable: {
    en: 'Make a table of signs, and keep what meets the inequality',
    pt: 'Faça o quadro de sinais e tome o que satisfaz a inequação',
    es: 'Haz la tabla de signos y toma lo que cumple la inecuación',
  },
  intersection: {
    en: 'Keep what meets all the conditions',
    pt: 'Tome a interseção das condições',
    es: 'Toma la intersección de las condiciones',
  },
  union: {
    en: 'Keep what meets any of the conditions',
    pt: 'Tome a união das condições',
    es: 'Toma la unión de las condiciones',
  },
  conclude: { en: 'So', pt: 'Logo', es: 'Por tanto' },
});

export const SIGNS = defineRules('solutions', {
  signOnInterval: {
    en: 'For {0}, the signs are {1}',
    pt: 'Para {0}, os sinais são {1}',
    es: 'Para {0}, los signos son {1}',
  },
  signEverywhere: {
    en: 'It is never zero, so it has one sign',
    pt: 'Nunca se anula, logo tem sempre o mesmo sinal',
    es: 'Nunca se anula, así que tiene siempre el mismo signo',
  },
});
