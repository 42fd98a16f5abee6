import { plural } from '../../shell/format.js';
import { translated } from '../../shell/language.js';

export const words = translated({
  en: {
    question: 'Question',
    questionHint: 'Plain text such as x^2 or sqrt(2), or LaTeX between dollar signs.',
    preview: 'Preview',
    solve: 'Solve',
    tryOne: 'Or try',
    examples: ['Solve x^2 - 5x + 6 = 0', 'What is 15% of 240?', 'Simplify sqrt(50) + sqrt(18)'],
    fileHint: 'A photo, or a whole exam in PDF, Word or LaTeX',
    noQuestions: 'No question was found in that.',
    doubts: 'Doubts about what was read',
    tally: (proved: number, total: number) =>
      `${plural(total, 'question', 'questions')}, ${proved} proved`,
    answer: 'Answer',
    status: {
      verified: 'Proved',
      answered: 'Not proved',
      needs_review: 'No reliable answer',
      error: 'Failed',
    },
    meaning: {
      verified: 'The whole question was read, solved exactly, and checked by a second route.',
      answered: 'This answer has no proof, as when a model gave it or a photo was read. Check it.',
      needs_review: 'Quaestio does not guess. Try other words, or give the mathematics alone.',
      error: 'The question was invalid, or solving it failed.',
    },
    faults: {
      no_option_matches: 'The question was solved, but no option matches. Check how it was copied.',
      several_options_match:
        'The question was solved, but more than one option is right. Check how it was copied.',
      faulty_options: 'A question needs two or more different options, or none.',
    },
    notUnderstood: 'What stopped the proof',
    unread: (words: string) => `Could not read “${words}”.`,
    readAs: 'How it was read',
    steps: 'Steps',
    nextStep: 'Next step',
    allSteps: 'Show all',
    how: 'How',
    checks: 'How it was checked',
    explanation: 'Explanation',
    passages: 'From your materials',
    practise: 'Practise this',
    checkMine: 'Check my working',
  },
  pt: {
    question: 'Questão',
    questionHint: 'Texto simples, como x^2 ou sqrt(2), ou LaTeX entre cifrões.',
    preview: 'Prévia',
    solve: 'Resolver',
    tryOne: 'Ou experimente',
    examples: ['Resolva x^2 - 5x + 6 = 0', 'Quanto é 15% de 240?', 'Simplifique √50 + √18'],
    fileHint: 'Uma foto, ou uma prova inteira em PDF, Word ou LaTeX',
    noQuestions: 'Nenhuma questão foi encontrada.',
    doubts: 'Dúvidas sobre o que foi lido',
    tally: (proved, total) =>
      `${plural(total, 'questão', 'questões')}, ${plural(proved, 'provada', 'provadas')}`,
    answer: 'Resposta',
    status: {
      verified: 'Provada',
      answered: 'Sem prova',
      needs_review: 'Sem resposta confiável',
      error: 'Falhou',
    },
    meaning: {
      verified: 'A questão foi lida inteira, resolvida com exatidão e conferida por outro caminho.',
      answered:
        'Esta resposta não tem prova, como quando vem de um modelo ou de uma foto. Confira.',
      needs_review: 'O Quaestio não chuta. Tente outras palavras, ou escreva só a matemática.',
      error: 'A questão era inválida, ou a resolução falhou.',
    },
    faults: {
      no_option_matches:
        'A questão foi resolvida, mas nenhuma opção corresponde. Confira como ela foi copiada.',
      several_options_match:
        'A questão foi resolvida, mas há mais de uma opção certa. Confira como ela foi copiada.',
      faulty_options: 'Uma questão precisa de duas ou mais opções diferentes, ou de nenhuma.',
    },
    notUnderstood: 'O que impediu a prova',
    unread: (words) => `Não foi possível ler “${words}”.`,
    readAs: 'Como foi lida',
    steps: 'Passos',
    nextStep: 'Próximo passo',
    allSteps: 'Mostrar todos',
    how: 'Como',
    checks: 'Como foi conferida',
    explanation: 'Explicação',
    passages: 'Dos seus materiais',
    practise: 'Praticar com esta',
    checkMine: 'Conferir minha resolução',
  },
  es: {
    question: 'Pregunta',
    questionHint: 'Texto simple, como x^2 o sqrt(2), o LaTeX entre signos de dólar.',
    preview: 'Vista previa',
    solve: 'Resolver',
    tryOne: 'O prueba',
    examples: ['Resuelve x^2 - 5x + 6 = 0', '¿Cuánto es el 15% de 240?', 'Simplifica √50 + √18'],
    fileHint: 'Una foto, o un examen entero en PDF, Word o LaTeX',
    noQuestions: 'No se encontró ninguna pregunta.',
    doubts: 'Dudas sobre lo que se leyó',
    tally: (proved, total) =>
      `${plural(total, 'pregunta', 'preguntas')}, ${plural(proved, 'demostrada', 'demostradas')}`,
    answer: 'Respuesta',
    status: {
      verified: 'Demostrada',
      answered: 'Sin demostrar',
      needs_review: 'Sin respuesta fiable',
      error: 'Falló',
    },
    meaning: {
      verified:
        'La pregunta se leyó entera, se resolvió con exactitud y se comprobó por otro camino.',
      answered:
        'Esta respuesta no está demostrada, como cuando viene de un modelo o una foto. Revísala.',
      needs_review:
        'Quaestio no adivina. Prueba con otras palabras, o escribe solo las matemáticas.',
      error: 'La pregunta no era válida, o falló su resolución.',
    },
    faults: {
      no_option_matches:
        'La pregunta se resolvió, pero ninguna opción coincide. Revisa cómo se copió.',
      several_options_match:
        'La pregunta se resolvió, pero hay más de una opción correcta. Revisa cómo se copió.',
      faulty_options: 'Una pregunta necesita dos o más opciones distintas, o ninguna.',
    },
    notUnderstood: 'Qué impidió demostrarla',
    unread: (words) => `No se pudo leer «${words}».`,
    readAs: 'Cómo se leyó',
    steps: 'Pasos',
    nextStep: 'Siguiente paso',
    allSteps: 'Mostrar todos',
    how: 'Cómo',
    checks: 'Cómo se comprobó',
    explanation: 'Explicación',
    passages: 'De tus materiales',
    practise: 'Practicar con esta',
    checkMine: 'Revisar mis pasos',
  },
});
