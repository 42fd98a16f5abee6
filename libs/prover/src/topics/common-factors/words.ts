import { defineWords } from '../../words/word.js';

export const w = defineWords({
  takeOut: {
    en: 'factor{, out}|take out',
    pt: 'coloque|ponha|põe|coloca',
    es: 'sac{a,ar}|saque|extra{e,iga,er}',
  },
  takingOut: {
    en: 'by taking out|by factoring out',
    pt: 'colocando|pondo',
    es: 'sacando|extrayendo',
  },
  commonFactor: {
    en: '{,greatest ,highest }common factor|gcf|hcf',
    pt: 'fator comum em evidência|em evidência o fator comum',
    es: '{,máximo }factor común',
  },
  toCommonDenominator: {
    en: '{write,rewrite} {,the fractions ,each fraction }with {the least,their least,the lowest} common denominator',
    pt: 'reduza {,as frações }ao {menor ,mínimo }denominador comum',
    es: 'redu{ce,zca,cir} {,las siguientes fracciones }a {,mínimo }común denominador{, las siguientes fracciones}',
  },
});
