import { defineWords } from '../../words/word.js';

export const w = defineWords({
  graphOf: {
    en: '{graph,graphs} of',
    pt: 'gráfico{,s} {de,do,da,dos,das}',
    es: 'gráfic{a,o}{,s} {de,del}',
  },
  forThing: { en: 'for', pt: 'para', es: 'para|por' },
  spelledOut: {
    en: '{coordinates,equation,equations} {of,for} {the,its}',
    pt: '{coordenadas,equação,equações} {do,da,dos,das}',
    es: '{coordenadas,ecuación,ecuaciones} {del,de la,de los,de las}',
  },
  any: { en: 'any', pt: 'eventuais', es: 'cualquier' },
  ifAny: {
    en: 'if any|if {it exists,they exist}|where they exist',
    pt: 'se {houver,existir,existirem}|caso exista{,m}',
    es: 'si {,la ,lo ,las ,los }hay|si existe{,n}',
  },
  state: {
    en: 'specify|name|describe|study|analy{z,s}e|discuss|note',
    pt: 'especifique|estud{e,a,ar}|analis{e,a,ar}|descreva',
    es: [
      'especifi{ca,que}|identifique|enuncie|enumere|escriba|dé',
      'estudi{a,e,ar}|anali{za,ce,zar}',
      'establezca',
      'describ{a,e}|observe',
    ],
  },
  someEquation: { en: 'equation{,s}', pt: 'equaç{ão,ões}', es: 'ecuaci{ón,ones}' },
  provided: {
    en: 'provided|indicated',
    pt: 'dad{o,os}|indicad{o,a,os,as}',
    es: 'dad{o,os}|{indicad,proporcionad}{o,a,os,as}',
  },
  wholePeriods: {
    en: '{one,two} {,full }{period,cycle}{,s} of',
    pt: '{um período,dois períodos} de',
    es: '{un periodo,dos periodos}{, completo, completos} de',
  },
  asWellAs: { en: 'as well as', pt: 'assim como|bem como', es: 'así como' },
  marking: {
    en: 'labe{l,ll}ing|noting|marking|identifying|and label',
    pt: 'indicando|destacando|determinando',
    es: 'señalando|indicando|hallando|calculando|marcando|y marque',
  },
  representing: { en: 'that represents', pt: 'que representa', es: 'que representa' },
  draw: { en: '', pt: 'represent{e,a}|esbo{ce,ça}', es: 'represent{a,e}|dibuj{a,e}' },
});
