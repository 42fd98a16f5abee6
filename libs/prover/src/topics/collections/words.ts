import { defineWords } from '../../words/word.js';

export const w = defineWords({
  weightedMean: {
    en: 'weighted {mean,average}',
    pt: 'média {,aritmética }ponderada',
    es: '{media,promedio} ponderad{a,o}',
  },
  withWeights: { en: 'with weights', pt: 'com pesos', es: 'con pesos' },
  sort: {
    en: 'sort|order|arrange|put|list|write',
    pt: 'orden{e,ar}|coloque|organize|escreva',
    es: 'orden{a,e,ar}|coloca|escribe',
  },
  sortUpwards: { en: 'sort', pt: '', es: '' },
  whatSum: { en: '', pt: 'quanto somam', es: 'cuánto suman' },
  addsUpTo: { en: 'add up to|sum to', pt: '', es: '' },
  largest: {
    en: 'largest|biggest|greatest|highest|maximum|larger|bigger|greater|greater one|larger one',
    pt: 'maior|máximo',
    es: 'mayor|más grande|máximo',
  },
  smallest: {
    en: 'smallest|least|lowest|minimum|smaller|lesser|less',
    pt: 'menor|mínimo',
    es: 'menor|más pequeñ{o,a}|mínimo',
  },
  mean: {
    en: 'mean|average|arithmetic mean|mean value|mean average|average value',
    pt: 'média|média aritmética{, simples}|valor médio',
    es: 'media|promedio|media aritmética|valor medio',
  },
  geometricMean: { en: 'geometric mean', pt: 'média geométrica', es: 'media geométrica' },
  median: { en: 'median', pt: 'mediana', es: 'mediana' },
  mode: { en: 'mode', pt: 'moda', es: 'moda' },
  range: { en: 'range', pt: 'amplitude', es: 'rango' },
  squares: { en: '{,the }squares', pt: 'quadrados', es: 'los cuadrados' },
  cubes: { en: '{,the }cubes', pt: 'cubos', es: 'los cubos' },
  ascending: {
    en: [
      'in {ascending,increasing} order',
      '{,in order }from {least,smallest,lowest} to {greatest,largest,biggest,highest}',
    ],
    pt: 'em ordem crescente|do menor {para o,ao} maior|de forma crescente',
    es: 'en orden {ascendente,creciente}|de menor a mayor|de forma {ascendente,creciente}',
  },
  descending: {
    en: [
      'in {descending,decreasing} order',
      '{,in order }from {greatest,largest,biggest,highest} to {least,smallest,lowest}',
    ],
    pt: 'em ordem decrescente|do maior {para o,ao} menor|de forma decrescente',
    es: 'en orden {descendente,decreciente}|de mayor a menor|de forma {descendente,decreciente}',
  },
});
