import { defineWords } from '../../words/word.js';

export const w = defineWords({
  whatTime: {
    en: 'what time {is,is it,will it be,was it}',
    pt: 'que horas {são,serão,eram}',
    es: 'qué hora {es,será,era}',
  },
  am: { en: 'am|a.m{,.}', pt: '', es: 'am|a.m{,.}' },
  morning: { en: '', pt: 'da manhã', es: 'de la mañana' },
  pm: { en: 'pm|p.m{,.}', pt: 'da tarde', es: 'pm|p.m{,.}|de la tarde' },
  after: {
    en: 'after|past|later than',
    pt: '{depois,a partir} {de,das,da}|após{, as}',
    es: 'después de{, las, la}',
  },
  before: { en: 'before|earlier than', pt: 'antes {de,das,da}', es: 'antes de{, las, la}' },
  starts: {
    en: '{starts,begins,started,began} at',
    pt: '{começa,começou} às',
    es: '{empieza,comienza,empezó,comenzó} a las',
  },
  ends: {
    en: '{ends,finishes,ended,finished} at',
    pt: '{termina,terminou,acaba} às',
    es: '{termina,terminó,acaba} a las',
  },
  lasts: { en: 'lasts|lasted', pt: 'dura|durou', es: 'dura|duró' },
  it: { en: 'it', pt: 'ele|ela', es: '' },
  whenEnds: {
    en: '{what time,at what time,when} {does,did,will} it {end,finish}',
    pt: 'a que horas {termina,terminou,acaba}',
    es: 'a qué hora {termina,terminó,terminará,acaba}',
  },
  whenStarts: {
    en: '{what time,at what time,when} did it {start,begin}',
    pt: 'a que horas começou',
    es: 'a qué hora {empezó,comenzó}',
  },
  howLong: {
    en: 'how long {does,did} it last',
    pt: 'quanto tempo {dura,durou}',
    es: 'cuánto {,tiempo }{dura,duró}',
  },
  itIsNow: { en: 'it is{, now}', pt: 'são|agora são', es: 'son las|ahora son las' },
  willItBe: {
    en: 'what time will it be in',
    pt: 'que horas serão daqui a',
    es: 'qué hora será dentro de',
  },
});
