import type { Language } from '@quaestio/contracts';

/** Words by which an option points at other options. A false alarm only keeps the order. */
export const CROSS_REFERENCES: Record<Language, { words: string[]; conjunctions: string[] }> = {
  en: {
    words: [
      'above',
      'below',
      'previous',
      'preceding',
      'foregoing',
      'these',
      'both',
      'neither',
      'options?',
      'choices?',
      'alternatives?',
    ],
    conjunctions: ['and', 'or', 'nor'],
  },
  pt: {
    words: [
      'anterior(?:es)?',
      'acima',
      'abaixo',
      'amb[ao]s',
      'alternativas?',
      'opç(?:ão|ões)',
      'respostas',
      'letras?',
      'n\\.?[dr]\\.?a',
    ],
    conjunctions: ['e', 'ou', 'nem'],
  },
  es: {
    words: [
      'anterior(?:es)?',
      'arriba',
      'amb[ao]s',
      'alternativas?',
      'opci(?:ón|ones)',
      'respuestas',
      'incisos?',
    ],
    conjunctions: ['y', 'o', 'ni'],
  },
};
