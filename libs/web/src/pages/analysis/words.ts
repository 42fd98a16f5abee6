import { translated } from '../../shell/language.js';

export const words = translated({
  en: {
    none: 'Nothing to analyse yet',
    noneAdvice:
      'Once pupils have handed in, this shows how the class did, and which questions deserve a second look.',
    pupils: 'Pupils',
    mean: 'Mean',
    deviation: 'Standard deviation',
    alpha: 'Reliability (α)',
    inWords: 'In plain words',
    look: 'See the question',
    byQuestion: 'Question by question',
    earned: 'Points earned',
    itemRest: 'Agreement with the other questions',
    options: 'How the options were chosen',
    answers: 'See the answers',
  },
  pt: {
    none: 'Ainda não há o que analisar',
    noneAdvice:
      'Quando os alunos entregarem, você verá como a turma foi, e quais questões merecem outro olhar.',
    pupils: 'Alunos',
    mean: 'Média',
    deviation: 'Desvio padrão',
    alpha: 'Confiabilidade (α)',
    inWords: 'Em poucas palavras',
    look: 'Ver a questão',
    byQuestion: 'Questão por questão',
    earned: 'Pontos obtidos',
    itemRest: 'Concordância com as outras questões',
    options: 'Como as opções foram escolhidas',
    answers: 'Ver as respostas',
  },
  es: {
    none: 'Aún no hay nada que analizar',
    noneAdvice:
      'Cuando los alumnos entreguen, verás cómo le fue a la clase, y qué preguntas merecen otra mirada.',
    pupils: 'Alumnos',
    mean: 'Media',
    deviation: 'Desviación típica',
    alpha: 'Fiabilidad (α)',
    inWords: 'En pocas palabras',
    look: 'Ver la pregunta',
    byQuestion: 'Pregunta por pregunta',
    earned: 'Puntos obtenidos',
    itemRest: 'Concordancia con las demás preguntas',
    options: 'Cómo se eligieron las opciones',
    answers: 'Ver las respuestas',
  },
});
