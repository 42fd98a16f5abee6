import { defineWords } from '../../words/word.js';

export const w = defineWords({
  radicalForm: {
    en: 'radical{,s, expression, form, notation}',
    pt: 'radica{l,is}|raiz|raízes',
    es: 'radical{,es}|raíz|raíces|forma radical',
  },
  fractionalExponent: {
    en: '{rational,fractional} {exponent,index}{,s}',
    pt: 'expoente{ fracionário,s fracionários, racional,s racionais}',
    es: 'exponente{ fraccionario,s fraccionarios, racional,es racionales}',
  },
  power: { en: 'power|exponential form', pt: 'potência', es: 'potencia' },
  single: { en: 'single|one', pt: 'únic{o,a}|só', es: 'únic{o,a}|sol{o,a}' },
  bringIn: { en: 'bring|move|put', pt: 'introduz{,a,ir}', es: 'introdu{ce,zca,cir,cí}' },
  takeOut: {
    en: 'extract|take out|remove',
    pt: 'extra{i,ia,ir}|retir{a,e}',
    es: 'extra{e,iga,er}|sac{a,ar}',
  },
  factors: { en: 'factors|coefficient', pt: 'fatores|factores', es: 'factores' },
  possible: {
    en: 'that you can|possible',
    pt: 'possíveis|que puder{,es}',
    es: 'posibles|que {puedas,pueda,se pueda,se puedan}',
  },
  inside: { en: 'inside|under', pt: 'dentro d{o,a,os,as}', es: 'dentro {de,del}|bajo' },
  outside: { en: 'from|out of', pt: 'fora d{o,a,os,as}', es: 'fuera {de,del}' },
  estimate: { en: 'estimate|locate', pt: 'estim{e,a}|localiz{e,a}', es: 'estim{a,e}|sitú{a,e}' },
  consecutiveIntegers: {
    en: 'two consecutive {whole numbers,integers}',
    pt: 'dois {,números }inteiros consecutivos',
    es: 'dos {,números }enteros consecutivos',
  },
  lies: { en: 'lie|lies', pt: 'está|se encontra|fica', es: 'está|se encuentra' },
});
