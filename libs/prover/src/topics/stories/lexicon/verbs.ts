import type { Language } from '@quaestio/contracts';
import { defineTable } from '../../../words/word.js';
import { ACTIVITIES } from './activities.js';
import { conjugated, stressed, strong } from './conjugation.js';
import {
  BE,
  DAR,
  DAR_ES,
  FAZER,
  HABER,
  HACER,
  HAVER,
  PONER,
  PUT,
  SER,
  SER_ES,
  TENER,
  TER,
} from './irregular-verbs.js';
import { MOVEMENTS } from './movements.js';
import { type Verb, verb } from './verb.js';

/** Words that share an entry are one deed, so they must mean the same: what was "purchased" counts as "bought". */
export const VERBS = {
  have: verb(
    'have',
    [['', { present: 'has|have', past: 'had', infinitive: 'have' }], 'own'],
    [TER, ['possuir', { present: 'possui' }]],
    [TENER],
  ),
  exist: verb('exist', [BE], [HAVER, SER, 'existir'], [HABER, SER_ES]),
  contain: verb(
    'contain',
    ['contain', strong('hold', 'held'), 'seat'],
    [['conter', { present: 'contém', past: 'continha' }]],
    [stressed('contener', 'contiene')],
  ),
  weigh: verb('contain', ['weigh'], ['pesar'], ['pesar']),
  remain: verb(
    'remain',
    ['remain'],
    ['restar', ['', { presentPlural: 'ficam', pastPlural: 'ficaram' }]],
    ['quedar'],
  ),
  beLeftOver: verb('remain', [], ['sobrar'], ['sobrar']),
  startWith: verb(
    'startWith',
    ['start with', 'start out with', strong('begin with', 'began with')],
    ['começar com'],
    [stressed('empezar con', 'empieza con')],
  ),
  endWith: verb(
    'endWith',
    ['end with', 'end up with'],
    ['ficar com', 'terminar com'],
    ['terminar con'],
  ),
  /** "Com quantas ficou?" */
  stay: verb('endWith', [], ['ficar'], []),
  buy: verb('gain', [strong('buy', 'bought'), 'purchase'], ['comprar'], ['comprar']),
  get: verb(
    'gain',
    [strong('get', 'got', 'gotten|got', 'getting'), 'receive'],
    ['receber'],
    ['recibir'],
  ),
  win: verb('gain', [strong('win', 'won', 'won', 'winning')], ['ganhar'], ['ganar']),
  gain: verb('gain', ['gain'], [], []),
  download: verb('gain', ['download'], [], ['descargar']),
  earn: verb('gain', ['earn'], [], []),
  find: verb(
    'gain',
    [strong('find', 'found')],
    ['achar', 'encontrar'],
    [stressed('encontrar', 'encuentra')],
  ),
  collect: verb('produce', ['collect', 'gather'], ['juntar', 'coletar'], ['reunir', 'juntar']),
  pick: verb('produce', ['pick', 'pick up', 'harvest'], ['colher'], ['recoger', 'cosechar']),
  catch: verb('produce', [strong('catch', 'caught')], ['pescar'], ['pescar']),
  save: verb('produce', ['save', 'save up'], ['economizar', 'poupar'], ['ahorrar']),
  make: verb(
    'produce',
    [strong('make', 'made'), 'produce', 'create'],
    [FAZER, 'fabricar', ['produzir', { present: 'produz' }], 'formar'],
    [HACER, 'fabricar', 'producir', 'formar'],
  ),
  bake: verb('produce', ['bake'], ['assar'], ['hornear']),
  prepare: verb('produce', ['prepare'], ['preparar'], ['preparar']),
  cook: verb('do', ['cook'], ['cozinhar'], ['cocinar']),
  knit: verb('produce', [strong('knit', 'knitted', 'knitted', 'knitting')], [], []),
  sew: verb('produce', [strong('sew', 'sewed', 'sewn|sewed')], ['costurar'], ['coser']),
  lay: verb('produce', [strong('lay', 'laid')], ['botar'], []),
  raise: verb('produce', ['raise'], ['arrecadar'], ['recaudar']),
  grow: verb('produce', [strong('grow', 'grew', 'grown')], ['cultivar'], ['cultivar']),
  lose: verb('lose', [strong('lose', 'lost')], ['perder'], [stressed('perder', 'pierde')]),
  spend: verb(
    'lose',
    [strong('spend', 'spent'), strong('pay', 'paid')],
    ['gastar', 'pagar'],
    ['gastar', 'pagar'],
  ),
  give: verb(
    'give',
    [strong('give', 'gave', 'given'), 'hand out', strong('give out', 'gave out', 'given out')],
    [DAR],
    [DAR_ES, 'regalar'],
  ),
  donate: verb('give', ['donate'], ['doar'], ['donar']),
  lend: verb('give', [strong('lend', 'lent')], [], ['prestar']),
  sell: verb('give', [strong('sell', 'sold')], ['vender'], ['vender']),
  eat: verb('consume', [strong('eat', 'ate', 'eaten')], ['comer'], ['comer']),
  drink: verb('consume', [strong('drink', 'drank', 'drunk')], ['beber'], ['beber']),
  use: verb('consume', ['use', 'use up'], ['usar', 'utilizar'], ['usar', 'utilizar']),
  consume: verb(
    'consume',
    ['consume', 'burn'],
    [['consumir', { present: 'consome', presentPlural: 'consomem' }]],
    ['consumir'],
  ),
  discard: verb(
    'consume',
    [
      strong('throw away', 'threw away', 'thrown away'),
      strong('throw out', 'threw out', 'thrown out'),
      strong('get rid of', 'got rid of', 'gotten rid of', 'getting rid of'),
    ],
    ['jogar fora'],
    ['desechar'],
  ),
  delete: verb('consume', ['delete'], ['apagar'], ['borrar']),
  recycle: verb('consume', ['recycle'], ['reciclar'], ['reciclar']),
  /** "Are broken" tells of a quality, and of no deed. */
  break: verb(
    'consume',
    [['', { present: 'break{,s}', past: 'broke', infinitive: 'break' }]],
    [],
    [],
  ),
  borrow: verb('take', ['borrow'], [], []),
  steal: verb('take', [strong('steal', 'stole', 'stolen')], [], []),
  take: verb(
    'take',
    [strong('take', 'took', 'taken'), 'remove'],
    ['tirar', 'retirar', 'pegar'],
    ['sacar', 'quitar', 'retirar'],
  ),
  put: verb(
    'put',
    [PUT, strong('put in', 'put in', 'put in', 'putting in'), 'place'],
    ['colocar', 'guardar'],
    [PONER, 'meter', 'colocar', 'guardar'],
  ),
  stack: verb('put', ['stack'], ['empilhar'], ['apilar']),
  add: verb('put', ['add'], ['acrescentar'], ['añadir']),
  plant: verb('put', ['plant'], ['plantar'], ['plantar']),
  ...MOVEMENTS,
  ...ACTIVITIES,
  cost: verb('cost', [strong('cost', 'cost')], ['custar'], [stressed('costar', 'cuesta'), 'valer']),
  share: verb(
    'share',
    [
      'share',
      'divide',
      strong('split', 'split', 'split', 'splitting'),
      'distribute',
      'organize',
      'sort',
      'arrange',
      'pack',
      'separate',
    ],
    [
      'dividir',
      'repartir',
      ['', { infinitive: '{dividi,reparti,distribuí} - l{o,a}s' }],
      ['distribuir', { present: 'distribui' }],
    ],
    [
      'repartir',
      'dividir',
      ['', { infinitive: '{repartir,dividir}l{o,a}s' }],
      stressed('distribuir', 'distribuye', { past: 'distribuyó' }),
    ],
  ),
  need: verb(
    'need',
    ['need', 'require', 'call for', 'need to buy', 'need to order'],
    ['precisar', 'precisar de'],
    ['necesitar'],
  ),
  beNeeded: verb(
    'need',
    [],
    [['', { present: '{são,serão} necessári{o,a}s' }]],
    [['', { present: 'se necesita{n,rán}|hacen falta' }]],
  ),
  last: verb('last', [], [], []),
  fill: verb('fill', ['fill', 'fill up'], ['encher'], ['llenar']),
} satisfies Record<string, Verb>;

export type VerbName = keyof typeof VERBS;

/** Each form of each verb, with the value "buy past". */
export const VERB_FORMS = defineTable('verbs', (language) => {
  const forms: Record<string, string[]> = {};
  for (const [name, spellings] of Object.entries(VERBS)) {
    for (const spelling of spellings[language]) {
      for (const [form, phrases] of Object.entries(conjugated(spelling, language))) {
        (forms[`${name} ${form}`] ??= []).push(phrases);
      }
    }
  }
  return forms;
});

/** A verb's infinitive, to name a quantity by. */
export function verbInWords(name: VerbName, language: Language): string {
  const [spelling = name] = VERBS[name][language];
  return typeof spelling === 'string' ? spelling : spelling[0];
}

const OWN_WORK: readonly VerbName[] = [
  'read',
  'write',
  'type',
  'draw',
  'solve',
  'answer',
  'finish',
  'score',
  'paint',
  'wash',
  'build',
  'fold',
  'cut',
  'peel',
  'wrap',
  'deliver',
  'send',
  'order',
];

/** Does what several each do add up? Two teams that each play a game may play the same one. */
export const addsUp = (name: VerbName): boolean =>
  OWN_WORK.includes(name) ||
  ['gain', 'produce', 'lose', 'give', 'consume', 'put', 'take'].includes(VERBS[name].role);
