import { defineWords } from '../../words/word.js';

export const w = defineWords({
  amplitude: { en: 'amplitude', pt: 'amplitude', es: 'amplitud' },
  period: { en: 'period', pt: 'período', es: 'periodo' },
  midline: {
    en: 'midline|equation {of,for} the midline',
    pt: 'linha média',
    es: 'línea media|ecuación de la línea media',
  },
  phaseShift: {
    en: '{phase,horizontal} shift',
    pt: 'deslocamento {horizontal,de fase}',
    es: 'desplazamiento {horizontal,de fase}|desfase',
  },
  referenceAngle: {
    en: 'reference angle',
    pt: '{ângulo,arco} de referência',
    es: 'ángulo de referencia',
  },
  quadrant: {
    en: 'quadrant{, of the terminal side}',
    pt: 'quadrante',
    es: 'cuadrante{, del lado terminal}',
  },
  sine: { en: 'sine', pt: 'seno', es: 'seno' },
  cosine: { en: 'cosine', pt: 'co{,s}seno', es: 'coseno' },
  tangent: { en: 'tangent', pt: 'tangente', es: 'tangente' },
  angle: { en: 'angle{,s}', pt: 'ângulo{,s}|arco{,s}', es: 'ángulo{,s}' },
  acute: { en: 'acute', pt: 'agudo', es: 'agudo' },
  obtuse: { en: 'obtuse', pt: 'obtuso', es: 'obtuso' },
  coterminal: { en: 'coterminal {with,to}', pt: 'côngruo {a,ao}', es: 'coterminal {con,a,al}' },
  firstDetermination: { en: '', pt: '{primeira,menor} determinação positiva', es: '' },
  liesIn: {
    en: '{,is ,lies ,terminates ,terminating ,lying }in',
    pt: '{,está ,é ,sendo }{no,do}|{pertence,pertencente} ao',
    es: '{,está ,se encuentra ,es }{en,del}|{pertenece,perteneciente} al',
  },
  inInterval: {
    en: '{,which lie ,that lie ,that exist ,which are }{in,on,over}{, the interval}|restricting your attention to',
    pt: '{,que estão }{em,no intervalo}|pertencentes ao intervalo',
    es: '{,que existen ,que estén }{en,en el intervalo}|pertenecientes al intervalo',
  },
  angleSolutions: {
    en: '{,exact ,general }solution{,s}{, exactly}|angles',
    pt: 'soluções{, exatas}|solução geral',
    es: 'soluciones{, exactas, exactamente}|solución general',
  },
  solve: { en: 'solve', pt: 'resolv{a,e,er}', es: 'resuelv{e,a}|resolver' },
  giving: { en: 'giving', pt: 'dando', es: 'dando' },
  trigonometricEquation: {
    en: '{trigonometric,trig} equation{,s}',
    pt: 'equação trigonométrica|equações trigonométricas',
    es: 'ecuación trigonométrica|ecuaciones trigonométricas',
  },
  otherRatios: {
    en: '{other,remaining} {,five }{trigonometric,trig,circular} {functions,ratios}',
    pt: '{demais,outras} {razões,funções} trigonométricas',
    es: '{demás,restantes,otras,otras cinco} {razones,funciones} trigonométricas|{razones,funciones} trigonométricas restantes|resto de {,las }razones trigonométricas',
  },
  prove: {
    en: 'prove|verify|establish',
    pt: 'prove|demonstre|verifique|mostre',
    es: 'demuestr{e,a}|verifi{que,ca}|comprueb{e,a}|prueb{e,a}',
  },
  disprove: { en: 'disprove', pt: 'refute', es: 'refut{e,a}' },
  identity: {
    en: '{,trigonometric }identit{y,ies}',
    pt: 'identidade{,s}{, trigonométrica, trigonométricas}',
    es: 'identidad{,es}{, trigonométrica, trigonométricas}',
  },
  claim: { en: 'statement{,s}', pt: 'afirmaç{ão,ões}', es: 'enunciado{,s}|afirmaci{ón,ones}' },
  difference: { en: 'difference', pt: 'diferença', es: 'diferencia' },
  ofTwoFunctions: { en: 'of two functions', pt: 'de duas funções', es: 'de dos funciones' },
  inTermsOf: { en: 'in terms of', pt: 'em {termos,função} de', es: 'en {términos,función} de' },
  leave: { en: 'leave', pt: 'deixe', es: 'dej{e,a}|responda' },
  toOneTerm: { en: 'to {one,a single} term', pt: 'a um {,só }termo', es: 'a un {,solo }término' },
  reducePowers: {
    en: 'reduce the powers',
    pt: 'reduza as potências',
    es: 'redu{zca,ce} las potencias',
  },
  identities: {
    en: '{,fundamental ,trigonometric }identities',
    pt: 'identidades {fundamentais,trigonométricas}',
    es: 'identidades{, fundamentales, trigonométricas}',
  },
});
