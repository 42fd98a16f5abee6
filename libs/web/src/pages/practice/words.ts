import { translated } from '../../shell/language.js';

export const words = translated({
  en: {
    question: 'A question to vary',
    questionHint: 'Each variant has other numbers, and its own proved answer.',
    example: 'Solve 3x + 5 = 20',
    count: 'How many',
    kind: 'Kind',
    open: 'Open questions',
    choice: 'Multiple choice',
    make: 'Make questions',
    others: 'Other numbers',
    print: 'Print',
    refusals: {
      question:
        'No variants could be made. Give one question that Quaestio proves, with numbers that can change and no options.',
      options: 'This question has too few wrong answers for multiple choice. Try open questions.',
    },
    only: (found: number, asked: number) =>
      `Variants of the same kind and difficulty: only ${found} of ${asked}.`,
    sheet: 'Practice',
    name: 'Name',
    date: 'Date',
    key: 'Answer key',
    keyHint: 'While this is open, it is printed on a sheet of its own.',
  },
  pt: {
    question: 'Uma questão para variar',
    questionHint: 'Cada variante tem outros números, e sua própria resposta provada.',
    example: 'Resolva 3x + 5 = 20',
    count: 'Quantas',
    kind: 'Tipo',
    open: 'Questões abertas',
    choice: 'Múltipla escolha',
    make: 'Criar questões',
    others: 'Outros números',
    print: 'Imprimir',
    refusals: {
      question:
        'Não foi possível criar variantes. Dê uma questão que o Quaestio demonstre, com números que possam mudar e sem opções.',
      options:
        'Esta questão tem poucas respostas erradas para múltipla escolha. Tente questões abertas.',
    },
    only: (found, asked) => `Variantes do mesmo tipo e dificuldade: só ${found} de ${asked}.`,
    sheet: 'Exercícios',
    name: 'Nome',
    date: 'Data',
    key: 'Gabarito',
    keyHint: 'Enquanto estiver aberto, é impresso em uma folha à parte.',
  },
  es: {
    question: 'Una pregunta para variar',
    questionHint: 'Cada variante tiene otros números, y su propia respuesta demostrada.',
    example: 'Resuelve 3x + 5 = 20',
    count: 'Cuántas',
    kind: 'Tipo',
    open: 'Preguntas abiertas',
    choice: 'Opción múltiple',
    make: 'Crear preguntas',
    others: 'Otros números',
    print: 'Imprimir',
    refusals: {
      question:
        'No se pudieron crear variantes. Da una pregunta que Quaestio demuestre, con números que puedan cambiar y sin opciones.',
      options:
        'Esta pregunta tiene pocas respuestas erróneas para opción múltiple. Prueba con preguntas abiertas.',
    },
    only: (found, asked) => `Variantes del mismo tipo y dificultad: solo ${found} de ${asked}.`,
    sheet: 'Ejercicios',
    name: 'Nombre',
    date: 'Fecha',
    key: 'Soluciones',
    keyHint: 'Mientras esté abierto, se imprime en una hoja aparte.',
  },
});
