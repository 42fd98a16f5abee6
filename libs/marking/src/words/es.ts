import type { Words } from './wording.js';

export const es: Words = {
  totals: 'La media es {mean} de {most} puntos, y la mediana es {median}. Alumnos: {pupils}.',
  deviation: 'La desviación típica de los totales es {deviation}.',
  undecided: 'Respuestas aún por revisar: {undecided}. No puntúan en estas cifras.',
  tooSmall:
    'Este grupo es demasiado pequeño para juzgar las preguntas o la clave. Hacen falta al menos {fewest} alumnos en el mismo examen.',
  smallVersion: 'Una versión con menos de {fewest} alumnos es demasiado pequeña, y no se juzga.',
  rough: 'Con menos de {many} alumnos, estas cifras son aproximadas.',
  reliability: {
    high: 'El examen ordena a los alumnos de forma consistente (alfa {alpha}).',
    fair: 'El examen ordena a los alumnos con consistencia suficiente para el aula (alfa {alpha}).',
    low: 'El examen no ordena a los alumnos de forma consistente (alfa {alpha}). Puede ser corto, o mezclar varias destrezas.',
  },
  error: 'En un examen parecido, el total de un alumno suele variar hasta {error} puntos.',
  noFindings: 'Ninguna pregunta llama la atención.',
  caution: 'Son indicios, nunca pruebas: lea la pregunta antes de cambiar su clave.',
  findings: {
    likely_key:
      'Pregunta {id}: revise la clave. Indica {key}, pero el {rivalShare} de los mejores alumnos eligió {rival}, y el {keyShare} eligió {key}.',
    reversed:
      'Pregunta {id}: los alumnos con notas bajas acertaron más que los de notas altas. La clave puede estar mal, o el enunciado ser confuso.',
    weak: 'La pregunta {id} apenas distingue a los alumnos con notas altas de los de notas bajas.',
    very_hard: 'La pregunta {id} fue muy difícil: el grupo obtuvo el {share} de sus puntos.',
    very_easy: 'La pregunta {id} fue muy fácil: el grupo obtuvo el {share} de sus puntos.',
  },
  plots: {
    spread: 'Distribución de los totales',
    items: 'Preguntas por facilidad y discriminación',
    options: 'Pregunta {id}',
    points: 'Puntos',
    pupils: 'Alumnos',
    difficulty: 'Parte de los puntos obtenida',
    itemRest: 'Correlación con el resto',
    strong: 'Notas altas',
    weak: 'Notas bajas',
    key: 'clave',
  },
  columns: {
    name: 'Alumno',
    first_name: 'Nombre',
    last_name: 'Apellidos',
    id: 'Número de ID',
    other_id: 'Otro número',
    username: 'Nombre de usuario',
    email: 'Dirección de correo',
    group: 'Grupo',
    version: 'Versión',
    total: 'Total',
    most: 'Máximo',
    pending: 'Puntos por revisar',
    grade: 'Nota',
  },
};
