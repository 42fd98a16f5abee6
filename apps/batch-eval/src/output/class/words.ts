import type { Language, Mark } from '@quaestio/contracts';

interface ClassFileWords {
  /** The headings of the list for review. `readDecisions` knows those that it needs. */
  review: Record<
    | 'code'
    | 'question'
    | 'words'
    | 'key'
    | 'answer'
    | 'count'
    | 'givenBy'
    | 'most'
    | 'decision'
    | 'points'
    | 'comment',
    string
  >;
  results: Record<Mark['result'], string>;
  feedback: Record<
    'yourAnswer' | 'total' | 'grade' | 'version' | 'pending' | 'steps' | 'wrongForm',
    string
  >;
}

export const CLASS_WORDS: Record<Language, ClassFileWords> = {
  en: {
    review: {
      code: 'Code',
      question: 'Question',
      words: 'Wording',
      key: 'Key',
      answer: 'Answer',
      count: 'Pupils',
      givenBy: 'Given by',
      most: 'Out of',
      decision: 'Decision (right or wrong)',
      points: 'Points',
      comment: 'Comment',
    },
    results: {
      right: 'Right',
      partial: 'Partly right',
      wrong: 'Wrong',
      blank: 'Blank',
      undecided: 'To be reviewed',
      annulled: 'Annulled',
    },
    feedback: {
      yourAnswer: 'Your answer',
      total: 'Points',
      grade: 'Grade',
      version: 'Version',
      pending: 'Points still to be reviewed',
      steps: 'Worked solution',
      wrongForm: 'The value is right, but not in the form, unit or rounding asked for.',
    },
  },
  pt: {
    review: {
      code: 'Código',
      question: 'Questão',
      words: 'Redação',
      key: 'Gabarito',
      answer: 'Resposta',
      count: 'Alunos',
      givenBy: 'Dada por',
      most: 'Máximo',
      decision: 'Decisão (certo ou errado)',
      points: 'Pontos',
      comment: 'Comentário',
    },
    results: {
      right: 'Certa',
      partial: 'Parcialmente certa',
      wrong: 'Errada',
      blank: 'Em branco',
      undecided: 'A rever',
      annulled: 'Anulada',
    },
    feedback: {
      yourAnswer: 'Sua resposta',
      total: 'Pontos',
      grade: 'Nota',
      version: 'Versão',
      pending: 'Pontos ainda a rever',
      steps: 'Resolução',
      wrongForm: 'O valor está certo, mas não na forma, na unidade ou no arredondamento pedidos.',
    },
  },
  es: {
    review: {
      code: 'Código',
      question: 'Pregunta',
      words: 'Redacción',
      key: 'Clave',
      answer: 'Respuesta',
      count: 'Alumnos',
      givenBy: 'Dada por',
      most: 'Máximo',
      decision: 'Decisión (correcto o incorrecto)',
      points: 'Puntos',
      comment: 'Comentario',
    },
    results: {
      right: 'Correcta',
      partial: 'Correcta en parte',
      wrong: 'Incorrecta',
      blank: 'En blanco',
      undecided: 'Por revisar',
      annulled: 'Anulada',
    },
    feedback: {
      yourAnswer: 'Tu respuesta',
      total: 'Puntos',
      grade: 'Nota',
      version: 'Versión',
      pending: 'Puntos aún por revisar',
      steps: 'Resolución',
      wrongForm: 'El valor es correcto, pero no tiene la forma, la unidad o el redondeo pedidos.',
    },
  },
};
