import { defineWords } from '../../words/word.js';

export const w = defineWords({
  sines: {
    en: 'law of sines|sine {rule,law}',
    pt: 'lei dos senos',
    es: 'ley de {,los }senos|teorema del seno',
  },
  cosines: {
    en: 'law of cosines|cosine {rule,law}',
    pt: 'lei dos cossenos',
    es: 'ley de {,los }cosenos|teorema del coseno',
  },
  side: { en: 'side{,s}', pt: 'lado{,s}', es: 'lado{,s}' },
  thirdSide: { en: 'third side', pt: 'terceiro lado', es: 'tercer lado' },
  twoSides: { en: 'two sides', pt: 'dois lados', es: 'dos lados' },
  forming: {
    en: 'the {included angle,angle between them} {is,measures}|{,they }{form,make} an angle of|an included angle of',
    pt: 'formam {,entre si }um ângulo de|o ângulo entre eles {mede,é de,é}',
    es: 'forman {,entre sí }un ángulo de|el ángulo {comprendido,entre ellos} {mide,es de,es}',
  },
  triangles: { en: 'triangles', pt: 'triângulos', es: 'triángulos' },
  similar: { en: 'similar', pt: 'semelhante{,s}', es: 'semejante{,s}' },
  solveIt: {
    en: 'solve the triangle|solve each triangle',
    pt: ['resolva o triângulo', 'resolva {cada triângulo,os triângulos,os seguintes triângulos}'],
    es: [
      'res{uelve,uelva,olver} el triángulo',
      'res{uelve,uelva} {cada triángulo,los triángulos,los siguientes triángulos}',
    ],
  },
  opposite: {
    en: 'is opposite{, to}{, the}{, side}',
    pt: 'é oposto ao lado|se opõe ao lado',
    es: 'es opuesto al lado|se opone al lado|es el lado opuesto',
  },
  areaOf: {
    en: 'area of {the,each,a} triangle',
    pt: 'área {do,de cada,de um} triângulo',
    es: 'área {del,de cada,de un} triángulo',
  },
  withMeasures: {
    en: 'with the given measurements',
    pt: 'com as medidas dadas',
    es: 'con las medidas dadas',
  },
  missingSide: {
    en: '{solve for,find} the missing side{, of the oblique triangle, of each oblique triangle, for each oblique triangle}',
    pt: '{calcular,determinar,calcule,determine} o lado que falta',
    es: '{resolver,hallar,calcular,halla,calcula,halle} el lado que falta{, del triángulo oblicuo, en cada triángulo oblicuo}',
  },
  missingAngle: {
    en: '{solve for,find} the missing angle{, of the oblique triangle}',
    pt: '',
    es: '{resolver,hallar} el ángulo que falta{, del triángulo oblicuo}',
  },
  heron: { en: "heron's formula", pt: 'fórmula de herão|fórmula de heron', es: 'fórmula de herón' },
});
