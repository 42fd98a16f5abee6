import { defineWords } from '../../words/word.js';

export const w = defineWords({
  polar: { en: 'polar', pt: 'polar{,es}', es: 'polar{,es}' },
  rectangular: {
    en: 'rectangular|cartesian',
    pt: 'cartesian{a,as}|retangular{,es}',
    es: 'cartesian{a,as}|rectangular{,es}',
  },
  coordinates: {
    en: 'coordinates|point{,s}|equation{,s}',
    pt: 'coordenadas|ponto{,s}|equaç{ão,ões}',
    es: 'coordenadas|punto{,s}|ecuaci{ón,ones}',
  },
  polarForm: {
    en: '{polar,trigonometric} form|polar',
    pt: 'forma {polar,trigonométrica}',
    es: 'forma {polar,trigonométrica}|polar',
  },
  rectangularForm: {
    en: 'rectangular form',
    pt: 'forma {algébrica,retangular}',
    es: 'forma {rectangular,binómica}|rectangular',
  },
  argument: {
    en: '{,principal }argument',
    pt: 'argumento{, principal}',
    es: 'argumento{, principal}',
  },
  vector: { en: 'vector{,s}', pt: 've{,c}tor{,es}', es: 'vector{,es}' },
  directionAngle: { en: 'direction angle', pt: 'ângulo de direção', es: 'ángulo de dirección' },
  lengthAndDirection: {
    en: 'magnitude and direction',
    pt: 'módulo e {,a }direção',
    es: 'magnitud y {,la }dirección',
  },
  inStandardPosition: {
    en: 'in standard position',
    pt: 'na posição padrão',
    es: 'en posición estándar',
  },
  componentForm: { en: 'component form', pt: 'componentes', es: 'forma de componente{,s}' },
  powers: { en: 'powers', pt: 'potências', es: 'potencias' },
  complexNumber: {
    en: 'complex number{,s}',
    pt: '{,número }complexo|números complexos',
    es: 'número complejo|números complejos',
  },
  eliminate: {
    en: 'eliminate the parameter{, t}',
    pt: 'elimine o parâmetro{, t}',
    es: 'elimin{e,a} el parámetro{, t}',
  },
  parametric: {
    en: 'parametric equation{,s}',
    pt: 'equação paramétrica|equações paramétricas',
    es: 'ecuación paramétrica|ecuaciones paramétricas',
  },
  remember: {
    en: 'remember {,to consider }',
    pt: 'lembre-se {de considerar,do}',
    es: 'recuerde{, considerar}|recuerde tener en cuenta',
  },
  quadrant: { en: 'quadrant', pt: 'quadrante', es: 'cuadrante' },
  whereLocated: {
    en: 'in which|where',
    pt: 'em que {,está ,se encontra }',
    es: '{donde,en el que} se {encuentra,localiza}',
  },
  isLocated: { en: 'is located|lies', pt: '', es: '' },
  whenFinding: {
    en: 'when determining θ for the point',
    pt: '',
    es: 'cuando determine θ para el punto|al determinar θ para el punto',
  },
  squareRoots: { en: '{,complex }square roots', pt: 'raízes quadradas', es: 'raíces cuadradas' },
  cubeRoots: { en: '{,complex }cube roots', pt: 'raízes cúbicas', es: 'raíces cúbicas' },
  fourthRoots: { en: '{,complex }fourth roots', pt: 'raízes quartas', es: 'raíces cuartas' },
  sixthRoots: { en: '{,complex }sixth roots', pt: 'raízes sextas', es: 'raíces sextas' },
});
