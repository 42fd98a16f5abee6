import type { Lexicon } from './lexicon.js';

export const PT: Lexicon = {
  stemmer: 'portuguese',
  stopWords: `
    a ao aos apos aquela aquelas aquele aqueles aquilo as cada com como da das de dela delas
    dele deles depois dessa desse desta deste do e ela elas ele eles em entre eram essa essas
    esse esses esta estao estas estava este estes eu foi foram ha isso isto ja lhe lhes mais mas
    me mesmo meu minha muito na nao nas nem nessa nesse nesta neste no nos nossa nosso num numa
    o onde os ou para pela pelas por porque quais qual quando quanta quantas quanto quantos que
    quem sao se seja sejam sem sendo ser sera serao seu seus sido so sua suas tambem te tem ter
    tinha um uma umas uns voce`,
  ownStopWords: 'ate dos era pelo pelos sobre',
  taskWords: `
    afirmacao afirmar afirmativa alternativa assinale correta correto defina descreva explique
    incorreta marque opcao seguinte seguintes`,
  endings: [
    [/cao$|coes$/, 'ção'],
    [/(?<=..)oes$/, 'ão'],
    [/ao$/, 'ão'],
    [/aveis$|avel$/, 'ável'],
    [/iveis$|ivel$/, 'ível'],
    [/encia(s?)$/, 'ência$1'],
    [/ancia(s?)$/, 'ância$1'],
    [/(?<=..)([aeo])is$/, '$1l'],
    [/^([lr])eis$/, '$1ei'],
    [/om$|ons$/, 'on'],
    [/ns$/, 'm'],
  ],
  // "português" loses this, and "portugueses" keeps it.
  remnant: /(?<=...)es$/,
};
