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
});
