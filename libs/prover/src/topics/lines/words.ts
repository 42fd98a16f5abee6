import { defineWords } from '../../words/word.js';

export const w = defineWords({
  equationOf: { en: 'equation {of,for}', pt: 'equação d{a,e}', es: 'ecuación de' },
  reducedEquationOf: {
    en: 'slope-intercept {equation,form} of',
    pt: 'equação reduzida d{a,e}',
    es: 'ecuación explícita de',
  },
  theEquation: { en: '{the,each,your} equation', pt: 'a equação', es: 'la ecuación' },
  slopeInterceptForm: {
    en: 'slope-intercept form',
    pt: 'forma reduzida',
    es: 'forma {explícita,pendiente-intersección}',
  },
  line: { en: 'line|straight line', pt: 'reta', es: 'recta|línea' },
  horizontal: { en: 'horizontal', pt: 'horizontal', es: 'horizontal' },
  vertical: { en: 'vertical', pt: 'vertical', es: 'vertical' },
  point: { en: 'point', pt: 'ponto', es: 'punto' },
  points: { en: 'points', pt: 'pontos', es: 'puntos' },
  through: {
    en: '{,passing ,that passes ,which passes ,passes ,that goes }through|containing|{,that }contains',
    pt: '{,que }passa {por,pelo,pelos}|passando {por,pelo,pelos}',
    es: '{,que }pasa por',
  },
  slope: { en: 'slope|gradient', pt: 'coeficiente angular|declive', es: 'pendiente' },
  parallelTo: { en: 'parallel to', pt: 'paralela {a,à}', es: 'paralela a' },
  perpendicularTo: { en: 'perpendicular to', pt: 'perpendicular {a,à}', es: 'perpendicular a' },
  xIntercept: {
    en: 'x-intercept',
    pt: 'interse{,c}ção com o eixo x',
    es: 'intersección {en,con el eje} x',
  },
  yIntercept: {
    en: 'y-intercept',
    pt: 'interse{,c}ção com o eixo y',
    es: 'intersección {en,con el eje} y',
  },
  constantTerm: {
    en: '',
    pt: 'coeficiente linear|ordenada na origem',
    es: 'ordenada {en el,al} origen',
  },
  intercepts: {
    en: 'intercepts|x- and y-intercepts',
    pt: 'interse{,c}ções com os eixos',
    es: 'intersecciones {con los ejes,en x y en y}|puntos de corte con los ejes',
  },
  ofOrFor: { en: 'of|for', pt: 'de|da', es: 'de' },
});
