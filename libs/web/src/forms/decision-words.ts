import { translated } from '../shell/language.js';

export const decisionWords = translated({
  en: {
    right: 'Mark right',
    wrong: 'Mark wrong',
    other: 'Points or a comment',
    points: 'Points',
    comment: 'Comment for the pupil',
    toEqual: 'Also for every equal answer',
    save: 'Save',
    undo: 'Take my decision back',
    yours: 'Your decision',
  },
  pt: {
    right: 'Dar como certa',
    wrong: 'Dar como errada',
    other: 'Pontos ou comentário',
    points: 'Pontos',
    comment: 'Comentário para o aluno',
    toEqual: 'Também para todas as respostas iguais',
    save: 'Salvar',
    undo: 'Desfazer minha decisão',
    yours: 'Decisão sua',
  },
  es: {
    right: 'Dar por buena',
    wrong: 'Dar por mala',
    other: 'Puntos o comentario',
    points: 'Puntos',
    comment: 'Comentario para el alumno',
    toEqual: 'También para todas las respuestas iguales',
    save: 'Guardar',
    undo: 'Deshacer mi decisión',
    yours: 'Decisión tuya',
  },
});
