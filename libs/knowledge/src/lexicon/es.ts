import type { Lexicon } from './lexicon.js';

export const ES: Lexicon = {
  stemmer: 'spanish',
  stopWords: `
    a al algo algun alguna algunas algunos aquel aquella cada como con cual cuales cuando cuanta
    cuantas cuanto cuantos de del desde donde durante e el ella ellas ello ellos en entre eran
    es esa esas ese eso esos esta estaba estaban estan estas este esto estos fue fueron ha habia
    han hasta la las le les lo los mas me mi muy ni no nos nuestra nuestro o otra otras otro
    otros para pero por porque que quien quienes se ser sera si sido su sus tambien te tenia
    tiene tienen tu un una unas unos y ya yo`,
  ownStopWords: 'era hay sea sin sobre son',
  taskWords: `
    afirmacion correcta correcto define describe elige explica incorrecta opcion senala
    siguiente siguientes`,
  endings: [
    [/cion$|ciones$/, 'ción'],
    [/z$/, 'ces'],
  ],
  // "estudio" and "estudió", or "energia" and "energía", differ by this.
  remnant: /(?<=...)i$/,
};
