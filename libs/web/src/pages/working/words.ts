import { translated } from '../../shell/language.js';

export const words = translated({
  en: {
    question: 'Question (optional)',
    lines: 'Your working',
    linesHint: 'One step on each line.',
    check: 'Check it',
    correct: 'Every line follows.',
    unfinished: 'Every line follows so far, but it is not finished.',
    incorrect: (line: number) => `The first slip is in line ${line}.`,
    undecided: 'Not every line could be checked.',
    status: { follows: 'Follows', wrong: 'Wrong', unread: 'Not read' },
  },
  pt: {
    question: 'Questão (opcional)',
    lines: 'Sua resolução',
    linesHint: 'Um passo em cada linha.',
    check: 'Conferir',
    correct: 'Todas as linhas estão certas.',
    unfinished: 'Até aqui está tudo certo, mas falta terminar.',
    incorrect: (line) => `O primeiro erro está na linha ${line}.`,
    undecided: 'Nem todas as linhas puderam ser conferidas.',
    status: { follows: 'Certa', wrong: 'Errada', unread: 'Não lida' },
  },
  es: {
    question: 'Pregunta (opcional)',
    lines: 'Tus pasos',
    linesHint: 'Un paso en cada línea.',
    check: 'Revisar',
    correct: 'Todas las líneas son correctas.',
    unfinished: 'Hasta aquí todo es correcto, pero falta terminar.',
    incorrect: (line) => `El primer error está en la línea ${line}.`,
    undecided: 'No se pudieron revisar todas las líneas.',
    status: { follows: 'Correcta', wrong: 'Errónea', unread: 'Sin leer' },
  },
});
