import { type Spelling, stressed, strong } from './conjugation.js';

export const TER: Spelling = [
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
export const HAVER: Spelling = ['', { present: 'há', past: 'havia', future: 'haverá' }];
export const DAR: Spelling = [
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
export const FAZER: Spelling = [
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
export const LER: Spelling = [
  'ler',
  { present: 'lê', presentPlural: 'leem', presentFirst: 'leio' },
];
export const TENER = stressed('tener', 'tiene', {
  future: 'tendrá|tendría',
  futurePlural: 'tendrán',
  past: 'tenía',
  pastPlural: 'tenían',
  presentFirst: 'tengo',
});
export const HABER: Spelling = ['', { present: 'hay', past: 'había', future: 'habrá' }];
export const DAR_ES: Spelling = [
  'dar',
  { past: 'dio', pastPlural: 'dieron', presentFirst: 'doy', pastFirst: 'di' },
];
export const HACER: Spelling = [
  'hacer',
  {
    past: 'hizo',
    future: 'hará',
    pastPlural: 'hicieron',
    futurePlural: 'harán',
    participle: 'hecho',
  },
];
export const PONER: Spelling = [
  'poner',
  { past: 'puso', future: 'pondrá', pastPlural: 'pusieron', participle: 'puesto' },
];
export const LEER: Spelling = ['leer', { past: 'leyó', pastPlural: 'leyeron', gerund: 'leyendo' }];
export const BE: Spelling = ['', { present: 'is|are', past: 'was|were', infinitive: 'be' }];
export const SER: Spelling = ['', { present: 'é|são|estão', past: 'eram|estavam' }];
export const SER_ES: Spelling = ['', { present: 'es|son|están', past: 'eran|estaban' }];
export const PUT = strong('put', 'put', 'put', 'putting');
