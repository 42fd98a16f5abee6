import { defineWords } from '../words/word.js';

/** What an option or a proposal may say in place of a value. */
export const REPLY_WORDS = defineWords({
  yes: { en: 'yes', pt: 'sim', es: 'sí' },
  no: { en: 'no', pt: 'não', es: 'no' },
  noneOfThese: {
    en: [
      'none of {the above,these,them,the others,the other options,the options}',
      'none of the above {options,answers}',
    ],
    pt: [
      'nenhum{,a} d{o,a}s {anteriores,alternativas,opções,respostas}{, anteriores, acima}',
      'nenhuma delas|nda|n.d.a{,.}',
    ],
    es: [
      'ningun{o,a} de {las,los} {anteriores,opciones,respuestas}{, anteriores}',
      'ninguna de ellas',
    ],
  },
  allOfThese: {
    en: 'all of {the above,these,them}',
    pt: 'todas as {anteriores,alternativas}{, anteriores, acima}',
    es: 'todas las {anteriores,opciones}{, anteriores}',
  },
  noSolution: {
    en: '{,there is ,there are }no {,real }{solution,root}{,s}|{,the }empty set',
    pt: [
      '{sem,nenhuma,não há,não tem,não existe,não possui} {solução,raiz}{, real}',
      '{sem,não há,não tem,não existem,não possui} {soluções,raízes}{, reais}|conjunto vazio',
    ],
    es: [
      '{sin,ninguna,no hay,no tiene} solución{, real}',
      '{sin,no hay,no tiene} {soluciones,raíces}{, reales}|conjunto vacío',
    ],
  },
  allReals: {
    en: 'all real numbers|{any,every} real number',
    pt: 'todos os {,números }reais|qualquer número real',
    es: 'todos los {,números }reales|cualquier número real',
  },
  noValue: {
    en: 'undefined|does not exist|cannot be determined|not enough information',
    pt: 'indefinido|não existe|impossível determinar',
    es: 'indefinido|no existe|no se puede determinar',
  },
  infinitelyMany: {
    en: 'infinitely many{, solutions}|infinite',
    pt: 'infinit{a,o}s{, soluções}',
    es: 'infinit{a,o}s{, soluciones}',
  },
});
