import { countingWords, scaleWords } from '@quaestio/math/words';
import { type Lexicon, words } from './lexicon.js';

export const ES: Lexicon = {
  markers: words(`el la los las del es y un una su cual cuales cuanto cuantos cuantas cuando donde
    quien tienes tiene usted nombre edad fecha en con`),
  isDayFirst: true,
  yes: [...words('si s claro verdadero v cierto correcto vale'), 'claro que si', 'por supuesto'],
  no: [...words('no n falso nunca'), 'claro que no', 'para nada', 'no gracias'],
  yesNoOptions: ['Sí', 'No'],
  numbers: countingWords('es'),
  falseFriends: ['once'],
  percent: words('porcentaje porcentual ciento'),
  magnitudes: [
    ...scaleWords('es').map(({ word }) => word),
    ...words('docena docenas cientos miles medios tercios cuartos'),
  ],
  impliedUnits: { edad: 'anos' },
  months: words(`enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre
    diciembre`),
  dateFillers: words('de del el o ro'),
  optionWords: words('la el opcion letra respuesta inciso numero'),
  and: ['y', 'e'],
  ofOtherOptions: words('anterior anteriores todas todos ninguna ninguno ambas ambos otra otro'),
  asksForm: words(`simplif irreduc factor desarroll racionaliz fraccion decimal redonde
    significativ notacion convier convert ortograf tilde acent simbolo mayuscul minuscul genotip
    conjug`),
};
