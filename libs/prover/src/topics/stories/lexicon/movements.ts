import { strong } from './conjugation.js';
import { type Verb, verb } from './verb.js';

/** Ways in which what is counted comes or goes. Those who went home did not fly away, so each has its entry. */
export const MOVEMENTS = {
  arrive: verb(
    'arrive',
    ['arrive', 'show up', strong('come', 'came', 'come')],
    ['chegar'],
    ['llegar'],
  ),
  join: verb('arrive', ['join', 'join in', strong('come to join', 'came to join')], [], []),
  enter: verb('arrive', ['enter', strong('get in', 'got in')], ['entrar'], ['entrar']),
  board: verb(
    'arrive',
    ['board', strong('get on', 'got on')],
    [['subir', { presentPlural: 'sobem' }]],
    ['subir'],
  ),
  flyIn: verb('arrive', [strong('fly in', 'flew in'), strong('fly up', 'flew up')], [], []),
  land: verb('arrive', ['land'], ['pousar'], []),
  depart: verb(
    'depart',
    [strong('leave', 'left'), strong('go away', 'went away')],
    [
      ['sair', { presentPlural: 'saem' }],
      ['', { pastPlural: 'foram embora' }],
    ],
    ['salir', ['', { presentPlural: 'se {van,marchan}', pastPlural: 'se {fueron,marcharon}' }]],
  ),
  getOff: verb('depart', [strong('get off', 'got off')], ['descer'], ['bajar']),
  flyAway: verb('depart', [strong('fly away', 'flew away')], [['', { pastPlural: 'voaram' }]], []),
  swimAway: verb('depart', [strong('swim away', 'swam away')], [], []),
  runAway: verb('depart', [strong('run away', 'ran away')], [], []),
  hopAway: verb('depart', [strong('hop away', 'hopped away')], [], []),
  goHome: verb('depart', [strong('go home', 'went home')], [], []),
  escape: verb('depart', ['escape'], [], ['escapar']),
  die: verb(
    'depart',
    ['die'],
    ['morrer'],
    [['', { presentPlural: '{,se }mueren', pastPlural: '{,se }murieron' }]],
  ),
  burst: verb(
    'depart',
    [strong('pop', 'popped'), strong('burst', 'burst')],
    ['estourar'],
    ['explotar'],
  ),
  melt: verb('depart', ['melt'], ['derreter'], []),
} satisfies Record<string, Verb>;
