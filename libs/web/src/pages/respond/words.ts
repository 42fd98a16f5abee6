import { plural } from '../../shell/format.js';
import { translated } from '../../shell/language.js';

type Said = [title: string, advice: string];

export const words = translated({
  en: {
    name: 'Your full name',
    lacksName: 'Write your name to begin.',
    start: 'Begin',
    questionCount: (count: number) => plural(count, 'question', 'questions'),
    timeLimit: (minutes: number) => `${plural(minutes, 'minute', 'minutes')}, from when you begin`,
    closes: 'Closes on',
    mayChange: 'You can change your answers until you hand in',
    oneAtATime: 'One at a time, and an answer that is sent is final',
    states: {
      scheduled: ['It is not open yet', 'Keep this link, and come back on'] as Said,
      full: [
        'All the places are taken',
        'Thank you for coming. If you were asked to answer, tell whoever sent you the link.',
      ] as Said,
      closed: [
        'This form has closed',
        'It takes no more answers. If you still need to answer, tell whoever sent you the link.',
      ] as Said,
      missing: [
        'This form is not available',
        'Check the link, or ask whoever sent it whether the form is published.',
      ] as Said,
    },
    isTest: 'This is a test. It takes no place, and does not count in the results.',
    progress: (done: string, total: string) => `${done} of ${total} answered`,
    questions: 'Go to a question',
    answered: ', answered',
    timeLeft: 'Time left',
    offline: 'No connection. Your answers are kept on this device, and go as soon as it is back.',
    savedAsYouGo: 'Your answers are saved as you go.',
    handIn: 'Hand in',
    confirm: 'Hand in your answers?',
    blank: 'Questions left blank: no.',
    noChanges: 'You will not be able to change them afterwards.',
    goBack: 'Go back',
  },
  pt: {
    name: 'Seu nome completo',
    lacksName: 'Escreva o seu nome para começar.',
    start: 'Começar',
    questionCount: (count) => plural(count, 'questão', 'questões'),
    timeLimit: (minutes) =>
      `${plural(minutes, 'minuto', 'minutos')}, a partir de quando você começar`,
    closes: 'Encerra em',
    mayChange: 'Você pode mudar as respostas até entregar',
    oneAtATime: 'Uma de cada vez, e a resposta enviada é definitiva',
    states: {
      scheduled: ['Ainda não abriu', 'Guarde este link e volte em'],
      full: [
        'Todas as vagas foram preenchidas',
        'Agradecemos a visita. Se pediram a sua resposta, avise quem enviou o link.',
      ],
      closed: [
        'Este formulário foi encerrado',
        'Ele não recebe mais respostas. Se você ainda precisa responder, avise quem enviou o link.',
      ],
      missing: [
        'Este formulário não está disponível',
        'Confira o link, ou pergunte a quem o enviou se o formulário está publicado.',
      ],
    },
    isTest: 'Isto é um teste. Não ocupa vaga nem conta nos resultados.',
    progress: (done, total) => `${done} de ${total} respondidas`,
    questions: 'Ir para uma questão',
    answered: ', respondida',
    timeLeft: 'Tempo restante',
    offline: 'Sem conexão. As respostas ficam neste aparelho e seguem assim que ela voltar.',
    savedAsYouGo: 'As respostas são salvas à medida que você responde.',
    handIn: 'Entregar',
    confirm: 'Entregar as respostas?',
    blank: 'Questões em branco: nº',
    noChanges: 'Depois não será possível mudá-las.',
    goBack: 'Voltar',
  },
  es: {
    name: 'Tu nombre completo',
    lacksName: 'Escribe tu nombre para empezar.',
    start: 'Empezar',
    questionCount: (count) => plural(count, 'pregunta', 'preguntas'),
    timeLimit: (minutes) => `${plural(minutes, 'minuto', 'minutos')}, desde que empieces`,
    closes: 'Se cierra el',
    mayChange: 'Puedes cambiar tus respuestas hasta que entregues',
    oneAtATime: 'De una en una, y la respuesta enviada es definitiva',
    states: {
      scheduled: ['Todavía no está abierto', 'Guarda este enlace y vuelve el'],
      full: [
        'Ya no quedan plazas',
        'Gracias por venir. Si te pidieron responder, avisa a quien te envió el enlace.',
      ],
      closed: [
        'Este formulario se ha cerrado',
        'Ya no recibe respuestas. Si aún necesitas responder, avisa a quien te envió el enlace.',
      ],
      missing: [
        'Este formulario no está disponible',
        'Revisa el enlace, o pregunta a quien lo envió si el formulario está publicado.',
      ],
    },
    isTest: 'Esto es una prueba. No ocupa plaza ni cuenta en los resultados.',
    progress: (done, total) => `${done} de ${total} respondidas`,
    questions: 'Ir a una pregunta',
    answered: ', respondida',
    timeLeft: 'Tiempo restante',
    offline:
      'Sin conexión. Tus respuestas quedan en este dispositivo y se envían en cuanto vuelva.',
    savedAsYouGo: 'Tus respuestas se guardan a medida que avanzas.',
    handIn: 'Entregar',
    confirm: '¿Entregar tus respuestas?',
    blank: 'Preguntas en blanco: n.º',
    noChanges: 'Después no podrás cambiarlas.',
    goBack: 'Volver',
  },
});
