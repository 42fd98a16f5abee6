import { defineWords } from '../../words/word.js';

export const w = defineWords({
  ratio: { en: 'ratio', pt: 'razão', es: 'razón' },
  inRatio: {
    en: 'in {the,a} ratio{, of}',
    pt: 'na {razão,proporção}{, de}',
    es: 'en {,la }{razón,proporción}{, de}',
  },
  proportional: {
    en: '{,directly }proportional{,ly} to|in proportion to',
    pt: '{,diretamente }{proporcionais,proporcionalmente} a',
    es: '{,directamente }{proporcionales,proporcionalmente} a|de forma directamente proporcional a',
  },
  inverselyProportional: {
    en: 'inversely proportional to',
    pt: 'inversamente proporcionais a',
    es: 'inversamente proporcionales a|de forma inversamente proporcional a',
  },
  share: { en: 'share|split', pt: 'reparta|repartir', es: 'repart{e,a,ir}' },
  parts: { en: 'parts', pt: 'partes', es: 'partes' },
  fourthProportional: {
    en: 'fourth proportional {of,to}',
    pt: 'quarta proporcional {de,entre}',
    es: 'cuart{o,a} proporcional {de,a}',
  },
});
