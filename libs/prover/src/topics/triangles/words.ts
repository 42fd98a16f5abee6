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
    en: 'solve the triangle',
    pt: 'resolva o triângulo',
    es: 'res{uelve,uelva,olver} el triángulo',
  },
});
