import { stressed, strong } from './conjugation.js';
import { LEER, LER } from './irregular-verbs.js';
import { type Verb, verb } from './verb.js';

/** Verbs that change no holding. */
export const ACTIVITIES = {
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
} satisfies Record<string, Verb>;
