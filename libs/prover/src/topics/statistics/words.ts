import { defineWords } from '../../words/word.js';

export const w = defineWords({
  variance: { en: 'variance', pt: 'variância', es: 'varianza' },
  deviation: {
    en: 'standard deviation',
    pt: 'desvio{ ,-}padrão',
    es: 'desviación {típica,estándar}',
  },
  meanDeviation: {
    en: 'mean absolute deviation',
    pt: 'desvio médio{, absoluto}',
    es: 'desviación media{, absoluta}',
  },
  population: {
    en: 'population',
    pt: 'populacional|da população',
    es: 'poblacional|de la población',
  },
  sample: { en: 'sample', pt: 'amostral', es: 'muestral' },
  lowerQuartile: {
    en: '{first,lower} quartile',
    pt: 'primeiro quartil|quartil inferior',
    es: 'primer cuartil|cuartil inferior',
  },
  middleQuartile: { en: 'second quartile', pt: 'segundo quartil', es: 'segundo cuartil' },
  upperQuartile: {
    en: '{third,upper} quartile',
    pt: 'terceiro quartil|quartil superior',
    es: 'tercer cuartil|cuartil superior',
  },
  interquartile: {
    en: 'interquartile range|iqr',
    pt: '{amplitude,intervalo} interquart{il,ílico,ílica}',
    es: '{rango,recorrido} intercuart{il,ílico}',
  },
  withFrequencies: {
    en: 'with {,respective }frequencies',
    pt: 'com {,as }frequências{, absolutas}',
    es: 'con {,las }frecuencias{, absolutas}',
  },
  respectively: { en: 'respectively', pt: 'respectivamente', es: 'respectivamente' },
  frequencies: { en: 'frequenc{y,ies}', pt: 'frequência{,s}', es: 'frecuencia{,s}' },
  table: {
    en: 'frequency {table,distribution}',
    pt: '{tabela,distribuição} de frequência{,s}',
    es: '{tabla,distribución} de frecuencias',
  },
});
