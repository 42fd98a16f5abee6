import { type ClassWords, listed } from './class-words.js';

export const esClasses: ClassWords = {
  columns: {
    name: listed(
      'nombre, alumno, alumna, estudiante, nombre completo, nombre del alumno, nombre del estudiante',
      'nombre y apellido, nombre y apellidos, apellido y nombre, apellidos y nombre, apellidos y nombres',
    ),
    first_name: listed('nombres, nombre de pila'),
    last_name: listed('apellido, apellidos'),
    pupil_id: listed('número de id, dni, legajo, nro, número de lista'),
    username: listed('nombre de usuario, usuario'),
    email: listed(
      'correo, correo electrónico, dirección de correo, dirección de correo electrónico',
      'dirección email',
    ),
    group: listed('grupo, curso, clase, sección, grado'),
    version: listed('versión, tipo de examen, modelo de examen, forma, tema'),
    state: ['estado'],
    earlier_marks: listed(
      'puntuación, puntuación total, total de puntos, puntos totales, puntos, puntaje, calificación',
      'aciertos, comentarios del cuestionario',
    ),
    time: listed(
      'marca temporal, marca de tiempo, hora de inicio, hora de finalización',
      'hora de la última modificación, hora de publicación de la calificación, comenzado el',
      'comenzado, finalizado, tiempo requerido, tiempo empleado, duración, fecha',
    ),
    note: listed('institución, escuela, centro, profesor, observaciones, intento'),
  },
  decisionColumns: {
    code: ['código'],
    verdict: ['decisión'],
    comment: listed('comentario, comentarios'),
  },
  forms: {
    any: ['cualquiera'],
    worked: ['calculada'],
    simplest: listed('simplificada, irreducible, fracción irreducible'),
    factored: ['factorizada'],
    expanded: ['desarrollada'],
    decimal: ['decimal'],
    fraction: ['fracción'],
    mixed: listed('mixta, número mixto'),
    percent: ['porcentaje'],
    scientific: listed('científica, notación científica'),
  },
  asking: listed('cuál, es, tu, tus, su, sus, escribe, escriba, indica'),
  answerTo: ['respuesta'],
  aboutQuestion: listed('puntuación, puntos, comentarios, respuesta correcta, clave'),
  beforeVersion: listed('versión, modelo, forma, tema, examen, clave'),
  markStems: listed('punt, ponder, calific, bonific, descuent, retras, margen, acept, clave'),
  anonymous: listed('anónimo, anónima'),
  finished: listed('finalizado, terminado, terminados'),
  right: listed('correcto, correcta, bien, sí'),
  wrong: listed('incorrecto, incorrecta, mal'),
  or: ['o'],
  and: ['y'],
};
