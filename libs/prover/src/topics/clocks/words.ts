import { defineWords } from '../../words/word.js';

export const w = defineWords({
  whatTime: {
    en: 'what time {is,is it,will it be,was it}',
    pt: 'que horas {são,serão,eram}',
    es: 'qué hora {es,será,era}',
  },
  am: { en: 'am|a.m{,.}', pt: 'da manhã', es: 'am|a.m{,.}|de la mañana' },
  pm: { en: 'pm|p.m{,.}', pt: 'da tarde', es: 'pm|p.m{,.}|de la tarde' },
  after: {
    en: 'after|past|later than',
    pt: '{depois,a partir} {de,das,da}|após{, as}',
    es: 'después de{, las, la}',
  },
  before: { en: 'before|earlier than', pt: 'antes {de,das,da}', es: 'antes de{, las, la}' },
});
