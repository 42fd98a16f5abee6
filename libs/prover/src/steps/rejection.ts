import type { Check, Rule } from './step.js';

/** The rule by which a candidate is ruled out. */
export const rejecting = (keeps: () => Check): Rule => ({
  name: 'reject',
  keeps,
  title: { en: 'Check', pt: 'Verifique', es: 'Comprueba' },
  line: {
    en: '{0} does not meet the conditions.',
    pt: '{0} não satisfaz as condições.',
    es: '{0} no cumple las condiciones.',
  },
});
