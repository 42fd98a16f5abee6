import { translated } from '../../shell/language.js';

export const words = translated({
  en: {
    title: 'Import an exam',
    lead: 'Its questions open in the editor, each with any doubt about how it was read. Nothing is saved until you have looked.',
    fileHint: 'PDF, Word, LaTeX, Moodle XML, GIFT, Aiken, text or a photo',
    paste: 'Or paste the questions',
    example: '1. What is 15% of 240?\nA) 24\nB) 36\nAnswer: B\n\n2. Solve 2x + 3 = 11.',
    read: 'Read them',
    none: 'No question was found in that.',
    tooMany: (found: number, most: number) =>
      `It holds ${found} questions, and a form takes ${most}. Split it, and import each part.`,
  },
  pt: {
    title: 'Importar uma prova',
    lead: 'As questões abrem no editor, cada uma com as dúvidas sobre a sua leitura. Nada é salvo antes de você conferir.',
    fileHint: 'PDF, Word, LaTeX, Moodle XML, GIFT, Aiken, texto ou foto',
    paste: 'Ou cole as questões',
    example: '1. Quanto é 15% de 240?\nA) 24\nB) 36\nResposta: B\n\n2. Resolva 2x + 3 = 11.',
    read: 'Ler as questões',
    none: 'Nenhuma questão foi encontrada.',
    tooMany: (found, most) =>
      `Há ${found} questões, e um formulário aceita ${most}. Divida e importe cada parte.`,
  },
  es: {
    title: 'Importar un examen',
    lead: 'Sus preguntas se abren en el editor, cada una con las dudas sobre su lectura. Nada se guarda hasta que lo revises.',
    fileHint: 'PDF, Word, LaTeX, Moodle XML, GIFT, Aiken, texto o foto',
    paste: 'O pega las preguntas',
    example: '1. ¿Cuánto es el 15% de 240?\nA) 24\nB) 36\nRespuesta: B\n\n2. Resuelve 2x + 3 = 11.',
    read: 'Leerlas',
    none: 'No se encontró ninguna pregunta.',
    tooMany: (found, most) =>
      `Hay ${found} preguntas, y un formulario admite ${most}. Divídelo e importa cada parte.`,
  },
});
