import { plural } from '../../shell/format.js';
import { translated } from '../../shell/language.js';

export const words = translated({
  en: {
    none: 'Nothing to sum up yet',
    noneAdvice: 'The answers to each question are counted here. Your tests are left out.',
    answers: (count: number) => plural(count, 'answer', 'answers'),
    mean: (mean: string) => `mean ${mean}`,
    range: (least: string, most: string) => `from ${least} to ${most}`,
    seeAll: 'See them all in the results',
  },
  pt: {
    none: 'Ainda não há o que resumir',
    noneAdvice: 'As respostas de cada questão são contadas aqui. Os seus testes ficam de fora.',
    answers: (count) => plural(count, 'resposta', 'respostas'),
    mean: (mean) => `média ${mean}`,
    range: (least, most) => `de ${least} a ${most}`,
    seeAll: 'Ver todas nos resultados',
  },
  es: {
    none: 'Aún no hay nada que resumir',
    noneAdvice: 'Aquí se cuentan las respuestas a cada pregunta. Tus pruebas quedan fuera.',
    answers: (count) => plural(count, 'respuesta', 'respuestas'),
    mean: (mean) => `media ${mean}`,
    range: (least, most) => `de ${least} a ${most}`,
    seeAll: 'Verlas todas en los resultados',
  },
});
