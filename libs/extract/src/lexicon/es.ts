import type { Lexicon } from './lexicon.js';

export const es: Lexicon = {
  fields: {
    id: ['número', 'nro', 'número de pregunta'],
    question: ['pregunta', 'preguntas', 'cuestión', 'reactivo'],
    statement: ['enunciado'],
    options: ['opciones'],
    key: [
      'clave',
      'respuesta correcta',
      'opción correcta',
      'alternativa correcta',
      'respuesta esperada',
    ],
    answer: ['respuesta', 'correcta', 'solución'],
    response: ['respuesta del alumno', 'respuesta dada'],
    responses: ['respuestas'],
    respondent: [
      'alumno',
      'alumna',
      'nombre del alumno',
      'estudiante',
      'nombre',
      'nombre completo',
    ],
    confidence: ['confianza'],
    language: ['idioma', 'lengua'],
    difficulty: ['dificultad'],
    subject: ['asignatura'],
  },
  option: ['opción', 'alternativa', 'respuesta', 'letra', 'inciso'],
  questionNumber: ['pregunta', 'reactivo', 'p'],
  annulled: ['anulada', 'anulado'],
  summary: ['total', 'promedio'],
};
