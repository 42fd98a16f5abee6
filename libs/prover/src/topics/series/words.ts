import { defineWords } from '../../words/word.js';

export const w = defineWords({
  series: {
    en: '{,infinite ,power }series',
    pt: 'série{, de potências}',
    es: 'serie{, de potencias}',
  },
  convergent: {
    en: 'converges|convergent|converge',
    pt: 'converge|convergente',
    es: 'converge|convergente',
  },
  divergent: {
    en: 'diverges|divergent|diverge',
    pt: 'diverge|divergente',
    es: 'diverge|divergente',
  },
  absolutely: {
    en: 'converges absolutely|absolutely convergent',
    pt: 'converge absolutamente|absolutamente convergente',
    es: 'converge absolutamente|absolutamente convergente',
  },
  conditionally: {
    en: 'converges conditionally|conditionally convergent',
    pt: 'converge condicionalmente|condicionalmente convergente',
    es: 'converge condicionalmente|condicionalmente convergente',
  },
  studyConvergence: {
    en: '{determine,test,discuss,investigate} the convergence {,or divergence }of',
    pt: '{estude,analise,determine} a convergência {de,da}',
    es: '{estudia,estudie,analiza,analice} {la convergencia,el carácter} de',
  },
  radiusOfConvergence: {
    en: 'radius of convergence',
    pt: 'raio de convergência',
    es: 'radio de convergencia',
  },
  intervalOfConvergence: {
    en: 'interval of convergence',
    pt: 'intervalo de convergência',
    es: 'intervalo de convergencia',
  },
  radiusAndInterval: {
    en: 'radius {,of convergence }and {,the }interval of convergence',
    pt: 'raio e {,o }intervalo de convergência',
    es: 'radio y {,el }intervalo de convergencia',
  },
  forSeries: { en: 'for', pt: 'para', es: 'para' },
  test: { en: 'test', pt: 'teste', es: 'estudi{a,e}' },
  forConvergence: { en: 'for convergence{, or divergence}', pt: 'quanto à convergência', es: '' },
});
