import { defineWords } from '../../words/word.js';

export const w = defineWords({
  plane: { en: 'plane', pt: 'plano', es: 'plano' },
  equationOf: {
    en: '{,general }equation {of,for}',
    pt: 'equação {,geral }{do,de}',
    es: 'ecuación {,general ,implícita }{del,de}',
  },
  normal: {
    en: '{with,having} {,the ,a }normal{, vector}|{perpendicular,normal} to the vector',
    pt: '{com,tem,de} vetor normal|{,é }{perpendicular,normal} ao vetor',
    es: '{con,tiene,tiene como,tiene por,de} vector normal|{,es }perpendicular al vector',
  },
  parallel: { en: '{,is }parallel to', pt: '{,é }paralelo ao', es: '{,es }paralelo al' },
  containing: {
    en: '{,that }contains|containing|determined by',
    pt: 'que contém|determinado {por,pelos}',
    es: 'que contiene{, a}|determinado por',
  },
  sphere: { en: 'sphere', pt: 'esfera|superfície esférica', es: 'esfera' },
  centreAndRadius: {
    en: '{center,centre} and {,the }radius|radius and {,the }{center,centre}',
    pt: 'centro e o raio',
    es: 'centro y {,el }radio',
  },
  parametric: {
    en: 'parametric equations {of,for}',
    pt: 'equações paramétricas {de,da}',
    es: 'ecuaciones paramétricas de',
  },
  along: {
    en: 'parallel to the vector|in the direction of{, the vector}',
    pt: '{paralela ao,na direção do} vetor',
    es: '{paralela al,en la dirección del} vector',
  },
});
