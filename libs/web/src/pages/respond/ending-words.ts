import { translated } from '../../shell/language.js';

type Said = [title: string, advice: string];

export const endingWords = translated({
  en: {
    causes: {
      handedIn: ['Handed in', 'Your answers are safely stored.'] as Said,
      completed: ['Thank you', 'Your answers are safely stored.'] as Said,
      time: ['Time is up', 'The answers below were saved in time, and they count.'] as Said,
      expired: [
        'This attempt has expired',
        'It was left for too long, or the questions were changed. The answers below are kept.',
      ] as Said,
      blocked: [
        'We could not go on',
        'Too many answers in a row could not be read. Those below are kept.',
      ] as Said,
    },
    awaitsClosing: 'Come back to this link when the quiz closes, to see how you did.',
    points: 'Points',
    grade: 'Grade',
    pending: (points: string) =>
      `Your teacher has still to review some answers. Points that wait: ${points}.`,
    yourAnswers: 'Your answers',
    yourAnswer: 'Your answer',
    none: 'No answer',
    key: 'Right answer',
    steps: 'See the steps',
    firstSlip: 'First slip',
    someoneElse: 'Let someone else answer',
    leave: 'Leave these answers?',
    leaving: 'They stay stored, but this device will no longer show them or their marks.',
    startAgain: 'Start again',
  },
  pt: {
    causes: {
      handedIn: ['Entregue', 'As suas respostas estão guardadas.'],
      completed: ['Agradecemos', 'As suas respostas estão guardadas.'],
      time: ['O tempo acabou', 'As respostas abaixo foram salvas a tempo, e valem.'],
      expired: [
        'Esta tentativa expirou',
        'Ela ficou parada por muito tempo, ou as questões mudaram. As respostas abaixo estão guardadas.',
      ],
      blocked: [
        'Não foi possível continuar',
        'Muitas respostas seguidas não puderam ser lidas. As que estão abaixo foram guardadas.',
      ],
    },
    awaitsClosing: 'Volte a este link quando a prova for encerrada, para ver o resultado.',
    points: 'Pontos',
    grade: 'Nota',
    pending: (points) => `Algumas respostas ainda serão revisadas. Pontos à espera: ${points}.`,
    yourAnswers: 'Suas respostas',
    yourAnswer: 'Sua resposta',
    none: 'Sem resposta',
    key: 'Resposta certa',
    steps: 'Ver os passos',
    firstSlip: 'Primeiro erro',
    someoneElse: 'Passar para outra pessoa',
    leave: 'Sair destas respostas?',
    leaving: 'Elas continuam guardadas, mas este aparelho deixa de mostrá-las, assim como a nota.',
    startAgain: 'Começar de novo',
  },
  es: {
    causes: {
      handedIn: ['Entregado', 'Tus respuestas están guardadas.'],
      completed: ['Gracias', 'Tus respuestas están guardadas.'],
      time: ['Se acabó el tiempo', 'Las respuestas de abajo se guardaron a tiempo, y cuentan.'],
      expired: [
        'Este intento ha caducado',
        'Estuvo parado demasiado tiempo, o cambiaron las preguntas. Las respuestas de abajo se conservan.',
      ],
      blocked: [
        'No pudimos continuar',
        'No se pudieron leer muchas respuestas seguidas. Las de abajo se conservan.',
      ],
    },
    awaitsClosing: 'Vuelve a este enlace cuando se cierre el examen, para ver tu resultado.',
    points: 'Puntos',
    grade: 'Nota',
    pending: (points) => `Aún falta revisar algunas respuestas. Puntos pendientes: ${points}.`,
    yourAnswers: 'Tus respuestas',
    yourAnswer: 'Tu respuesta',
    none: 'Sin respuesta',
    key: 'Respuesta correcta',
    steps: 'Ver los pasos',
    firstSlip: 'Primer error',
    someoneElse: 'Que responda otra persona',
    leave: '¿Salir de estas respuestas?',
    leaving: 'Siguen guardadas, pero este dispositivo ya no las mostrará, ni tampoco su nota.',
    startAgain: 'Empezar de nuevo',
  },
});
