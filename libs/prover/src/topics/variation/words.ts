import { defineWords } from '../../words/word.js';

export const w = defineWords({
  varies: { en: 'varies|is', pt: 'varia|é', es: 'varía|es' },
  directly: {
    en: 'as|{directly,jointly} {as,with}|{,directly ,jointly }proportional to',
    pt: 'diretamente com|{,diretamente }proporcional {a,ao,à}',
    es: '{directamente,conjuntamente} {con,como}|{,directamente }proporcional a{,l}',
  },
  inversely: {
    en: 'inversely {as,with,proportional to}',
    pt: 'inversamente {com,proporcional a,proporcional ao,proporcional à}',
    es: 'inversamente {con,como,proporcional a,proporcional al}',
  },
  square: { en: 'square of', pt: 'quadrado de', es: 'cuadrado de' },
  cube: { en: 'cube of', pt: 'cubo de', es: 'cubo de' },
  root: { en: 'square root of', pt: 'raiz quadrada de', es: 'raíz cuadrada de' },
  constant: {
    en: 'constant of {variation,proportionality}',
    pt: 'constante de proporcionalidade',
    es: 'constante de {variación,proporcionalidad}',
  },
  equationRelating: {
    en: 'equation {that relates,relating}',
    pt: 'equação que relaciona',
    es: 'ecuación que relaciona',
  },
  describingThem: {
    en: 'equation describing the relationship of the given variables',
    pt: 'equação que descreva a relação entre as variáveis dadas',
    es: 'ecuación que describa la relación {de,entre} las variables dadas',
  },
  cubeRoot: { en: 'cube root of', pt: 'raiz cúbica de', es: 'raíz cúbica de' },
  fourthPower: { en: 'fourth power of', pt: 'quarta potência de', es: 'cuarta potencia de' },
});
