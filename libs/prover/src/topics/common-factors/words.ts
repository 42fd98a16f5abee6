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
});
