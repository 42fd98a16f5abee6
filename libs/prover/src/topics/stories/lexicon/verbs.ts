import type { Language } from '@quaestio/contracts';
import { defineTable } from '../../../words/word.js';
import { conjugated, type Spelling, stressed, strong } from './conjugation.js';

/**
 * What a verb does to what is counted.
 * - `have`, `exist`, `contain`, `remain`, `startWith`, `endWith`: it says how many are there.
 * - `gain`, `lose`, `give`: its subject ends with more or fewer. `produce` gains only what was not there.
 * - `consume`, `take`, `put`: it may act on what is not the subject's own.
 * - `arrive`, `depart`: the things themselves come or go.
 * - `do`, `travel`: it changes no holding, and can only be added up.
 */
export type Role =
  | 'have'
  | 'exist'
  | 'contain'
  | 'remain'
  | 'startWith'
  | 'endWith'
  | 'gain'
  | 'produce'
  | 'lose'
  | 'give'
  | 'consume'
  | 'take'
  | 'put'
  | 'arrive'
  | 'depart'
  | 'do'
  | 'travel'
  | 'cost'
  | 'share'
  | 'need'
  | 'fill';

type Verb = { role: Role } & Record<Language, readonly Spelling[]>;

const verb = (role: Role, en: Spelling[], pt: Spelling[], es: Spelling[]): Verb => ({
  role,
  en,
  pt,
  es,
});

const TER: Spelling = [
  'ter',
  {
    present: 'tem',
    past: 'tinha',
    presentPlural: 'têm',
    pastPlural: 'tinham',
    presentFirst: 'tenho',
    pastFirst: '',
  },
];
const HAVER: Spelling = ['', { present: 'há', past: 'havia', future: 'haverá' }];
const DAR: Spelling = [
  'dar',
  {
    present: 'dá',
    past: 'deu|der',
    presentPlural: 'dão',
    pastPlural: 'deram',
    presentFirst: 'dou',
    gerund: 'dando',
    participle: '',
  },
];
const FAZER: Spelling = [
  'fazer',
  {
    present: 'faz',
    past: 'fez',
    future: 'fará|faria',
    pastPlural: 'fizeram',
    futurePlural: 'farão',
    presentFirst: 'faço',
    pastFirst: 'fiz',
    participle: 'feit{o,a}{,s}',
  },
];
const LER: Spelling = ['ler', { present: 'lê', presentPlural: 'leem', presentFirst: 'leio' }];
const TENER = stressed('tener', 'tiene', {
  future: 'tendrá|tendría',
  futurePlural: 'tendrán',
  past: 'tenía',
  pastPlural: 'tenían',
  presentFirst: 'tengo',
});
const HABER: Spelling = ['', { present: 'hay', past: 'había', future: 'habrá' }];
const DAR_ES: Spelling = [
  'dar',
  { past: 'dio', pastPlural: 'dieron', presentFirst: 'doy', pastFirst: 'di' },
];
const HACER: Spelling = [
  'hacer',
  {
    past: 'hizo',
    future: 'hará',
    pastPlural: 'hicieron',
    futurePlural: 'harán',
    participle: 'hecho',
  },
];
const PONER: Spelling = [
  'poner',
  { past: 'puso', future: 'pondrá', pastPlural: 'pusieron', participle: 'puesto' },
];
const LEER: Spelling = ['leer', { past: 'leyó', pastPlural: 'leyeron', gerund: 'leyendo' }];
const BE: Spelling = ['', { present: 'is|are', past: 'was|were', infinitive: 'be' }];
const SER: Spelling = ['', { present: 'é|são|estão', past: 'eram|estavam' }];
const SER_ES: Spelling = ['', { present: 'es|son|están', past: 'eran|estaban' }];
const PUT = strong('put', 'put', 'put', 'putting');

/** Words that share an entry are one deed: what was "purchased" counts as "bought". */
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
  buy: verb('gain', [strong('buy', 'bought'), 'purchase', 'order'], ['comprar'], ['comprar']),
  get: verb(
    'gain',
    [strong('get', 'got', 'gotten|got', 'getting'), 'receive'],
    ['receber'],
    ['recibir'],
  ),
  win: verb('gain', [strong('win', 'won', 'won', 'winning')], ['ganhar'], ['ganar']),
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
  bake: verb(
    'produce',
    ['bake', 'cook', 'prepare'],
    ['assar', 'preparar'],
    ['hornear', 'preparar'],
  ),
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
    [
      strong('give', 'gave', 'given'),
      'donate',
      'hand out',
      strong('give out', 'gave out', 'given out'),
    ],
    [DAR, 'doar'],
    [DAR_ES, 'regalar', 'donar'],
  ),
  sell: verb('give', [strong('sell', 'sold')], ['vender'], ['vender']),
  eat: verb('consume', [strong('eat', 'ate', 'eaten')], ['comer'], ['comer']),
  drink: verb('consume', [strong('drink', 'drank', 'drunk')], ['beber'], ['beber']),
  use: verb('consume', ['use'], ['usar'], ['usar', 'utilizar']),
  discard: verb(
    'consume',
    [
      strong('throw away', 'threw away', 'thrown away'),
      strong('throw out', 'threw out', 'thrown out'),
      strong('get rid of', 'got rid of', 'gotten rid of', 'getting rid of'),
      'delete',
      'recycle',
    ],
    ['jogar fora'],
    ['desechar'],
  ),
  take: verb(
    'take',
    [strong('take', 'took', 'taken'), 'remove', 'borrow', strong('steal', 'stole', 'stolen')],
    ['tirar', 'retirar', 'pegar'],
    ['sacar', 'quitar', 'retirar'],
  ),
  put: verb(
    'put',
    [PUT, strong('put in', 'put in', 'put in', 'putting in'), 'place', 'stack'],
    ['colocar', 'guardar'],
    [PONER, 'meter', 'colocar', 'guardar'],
  ),
  add: verb('put', ['add'], ['acrescentar'], ['añadir']),
  plant: verb('put', ['plant'], ['plantar'], ['plantar']),
  arrive: verb(
    'arrive',
    [
      'arrive',
      'join',
      'join in',
      strong('come to join', 'came to join'),
      strong('fly up', 'flew up'),
      strong('fly in', 'flew in'),
      'show up',
      strong('come', 'came', 'come'),
      strong('get on', 'got on'),
      strong('get in', 'got in'),
      'board',
      'land',
    ],
    ['chegar', 'entrar', ['subir', { presentPlural: 'sobem' }]],
    ['llegar', 'entrar', 'subir'],
  ),
  depart: verb(
    'depart',
    [
      strong('leave', 'left'),
      strong('get off', 'got off'),
      strong('fly away', 'flew away'),
      strong('swim away', 'swam away'),
      strong('run away', 'ran away'),
      strong('go home', 'went home'),
      strong('go away', 'went away'),
      'die',
    ],
    [
      ['sair', { presentPlural: 'saem' }],
      'descer',
      'morrer',
      ['', { pastPlural: 'voaram|foram embora' }],
    ],
    [
      'salir',
      'bajar',
      ['', { presentPlural: 'se {van,marchan}', pastPlural: 'se {fueron,marcharon}' }],
    ],
  ),
  read: verb('do', [strong('read', 'read')], [LER], [LEER]),
  write: verb(
    'do',
    [strong('write', 'wrote', 'written'), 'type'],
    ['escrever', 'digitar'],
    ['escribir'],
  ),
  score: verb('do', ['score', 'average'], ['marcar'], ['marcar', 'anotar']),
  see: verb('do', [strong('see', 'saw', 'seen')], [], []),
  watch: verb('do', ['watch'], [], []),
  play: verb('do', ['play'], ['jogar'], [stressed('jugar', 'juega')]),
  wash: verb('do', ['wash'], ['lavar'], ['lavar']),
  paint: verb('do', ['paint'], ['pintar'], ['pintar']),
  draw: verb('do', [strong('draw', 'drew', 'drawn')], ['desenhar'], ['dibujar']),
  print: verb('do', ['print'], ['imprimir'], ['imprimir']),
  solve: verb('do', ['solve'], ['resolver'], [stressed('resolver', 'resuelve')]),
  finish: verb('do', ['finish', 'complete'], [], []),
  serve: verb('do', ['serve'], [], []),
  send: verb('do', [strong('send', 'sent')], ['enviar'], ['enviar']),
  count: verb('do', ['count'], ['contar'], []),
  jump: verb('do', ['jump'], ['pular'], ['saltar']),
  learn: verb('do', ['learn'], ['aprender'], ['aprender']),
  grade: verb('do', ['grade'], ['corrigir'], []),
  invite: verb('do', ['invite'], ['convidar'], ['invitar']),
  visit: verb('do', ['visit'], ['visitar'], ['visitar']),
  build: verb(
    'do',
    [strong('build', 'built')],
    [['construir', { present: 'constrói', presentPlural: 'constroem' }]],
    [stressed('construir', 'construye')],
  ),
  clean: verb('do', ['clean'], ['limpar'], ['limpiar']),
  mow: verb('do', ['mow'], [], []),
  work: verb('do', ['work'], ['trabalhar'], ['trabajar']),
  study: verb('do', ['study'], ['estudar'], ['estudiar']),
  practise: verb('do', ['practice', 'practise'], ['treinar'], ['entrenar']),
  travel: verb(
    'travel',
    [
      ['travel', { past: 'travel{,l}ed', participle: 'travel{,l}ed', gerund: 'travel{,l}ing' }],
      strong('go', 'went', 'gone'),
      'cover',
    ],
    ['percorrer', 'viajar', 'andar'],
    ['recorrer', 'viajar', 'circular'],
  ),
  walk: verb('travel', ['walk', 'stroll', 'wander', 'hike'], ['caminhar'], ['caminar']),
  run: verb(
    'travel',
    [
      strong('run', 'ran', 'run', 'running'),
      strong('jog', 'jogged', 'jogged', 'jogging'),
      'sprint',
    ],
    ['correr'],
    ['correr'],
  ),
  ride: verb(
    'travel',
    [strong('ride', 'rode', 'ridden'), 'bike', 'cycle'],
    ['pedalar'],
    ['pedalear'],
  ),
  drive: verb('travel', [strong('drive', 'drove', 'driven')], ['dirigir'], ['conducir']),
  fly: verb('travel', [strong('fly', 'flew', 'flown')], ['voar'], [stressed('volar', 'vuela')]),
  swim: verb('travel', [strong('swim', 'swam', 'swum', 'swimming')], ['nadar'], ['nadar']),
  skate: verb('travel', ['skate'], ['patinar'], ['patinar']),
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
    ['need', 'require', 'need to buy', 'need to order'],
    ['precisar', 'precisar de'],
    ['necesitar'],
  ),
  beNeeded: verb(
    'need',
    [],
    [['', { present: '{são,serão} necessári{o,a}s' }]],
    [['', { present: 'se necesita{n,rán}|hacen falta' }]],
  ),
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
